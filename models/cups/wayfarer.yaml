version: 1
name: Wayfarer Cup
about: Every kind of seat, and a first tandem.
after: rookie
level: easy
rivals: [Peacock, Gravel, Anchor, Metronome, Encore]
rewards: {livery: sash, rims: red, smoke: amber}
events:
  - {name: Mesa Run, track: canyon, mode: race, vehicle: muscle, laps: 2, goal: slipstream, amount: 3}
  - {name: Stepping Out, track: canyon, mode: trial, vehicle: walker, time: dawn, goal: leaps, amount: 4}
  - {name: Neon Lines, track: city, mode: drift, vehicle: hatch, goal: clips, amount: 3}
  - {name: Three Seats, track: archipelago, mode: relay, goal: full_boosts, amount: 2}
  - {name: Encore's Show, id: duel, track: docks, mode: tandem, time: day, duel: Encore, goal: chase, amount: 55}
