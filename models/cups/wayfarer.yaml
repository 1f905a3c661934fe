version: 1
name: Wayfarer Cup
about: Every kind of seat, and a first tandem.
cup_class: sport
at: [0.2, 0.4]
after: rookie
podiums: 2
level: easy
rivals: [Peacock, Gravel, Anchor, Metronome, Encore]
rewards: {livery: sash, rims: red, smoke: amber}
events:
  - {name: Mesa Run, track: canyon, mode: race, vehicle: muscle, laps: 2, goal: slipstream, amount: 3, reward: livery.flames,
     about: "Long sweepers and a big engine. Sit in a rival's slipstream on the straight, and pass at the end of it."}
  - {name: Stepping Out, track: canyon, mode: trial, vehicle: walker, time: dawn, goal: leaps, amount: 4,
     about: "A walker, across the mesa. Jump at the last moment, on the green arrows, and you land with a boost."}
  - {name: Neon Lines, track: city, mode: drift, vehicle: hatch, goal: clips, amount: 3, reward: shape.chequer,
     about: "A drift run under the neon. The marked clipping points pay extra, if you slide right past them."}
  - {name: Three Seats, track: archipelago, mode: relay, goal: full_boosts, amount: 2,
     about: "Your first relay: a car on the coast road, a walker on the ridge, and a hover craft home."}
  - {name: Encore's Show, id: duel, track: docks, mode: tandem, time: day, duel: Encore, goal: chase, amount: 55,
     about: "A tandem. Lead once with a clean, wide drift, then chase as close to Encore as you dare."}
