version: 1
name: Champions' Cup
about: The best of the cast, at their best.
after: midnight
level: hard
rivals: [Halo, Silk, Anchor, Peacock, Deadbolt, Metronome, Eleventh]
rewards: {livery: nose, rims: gold, smoke: red}
events:
  - {name: The Pass, track: pass, mode: drift, reverse: true, time: night, goal: link, amount: 8}
  - {name: Icefall, track: glacier, mode: trial, vehicle: runner, reverse: true, time: dusk, goal: leaps, amount: 8}
  - {name: Island Hop, track: archipelago, mode: relay, vehicle: muscle, time: dawn, weather: fog, goal: speed, amount: 135}
  - {name: Grand Prix, track: canyon, mode: race, vehicle: muscle, laps: 3, goal: full_boosts, amount: 8}
  - {name: Halo, id: duel, track: city, mode: tandem, weather: rain, duel: Halo, goal: chase, amount: 80}
