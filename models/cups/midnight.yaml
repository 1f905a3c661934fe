version: 1
name: Midnight Cup
about: After dark, the wrong way round, against the quick ones.
after: summit
level: hard
rivals: [Eleventh, Fuse, Encore, Deadbolt, Metronome, Magpie, Silk]
rewards: {livery: tiger, rims: lime, smoke: violet}
events:
  - {name: Rush Hour, track: city, mode: race, vehicle: hatch, laps: 3, level: medium, goal: slipstream, amount: 20}
  - {name: Back Alleys, track: city, mode: trial, vehicle: climber, reverse: true, level: medium, goal: no_stumble}
  - {name: Moonlit Mesa, track: canyon, mode: drift, vehicle: muscle, reverse: true, time: night, goal: slide, amount: 150}
  - {name: Dark Water, track: archipelago, mode: race, vehicle: dart, time: night, laps: 2, level: medium, goal: rings, amount: 3}
  - {name: Silk in the Rain, id: duel, track: city, mode: race, reverse: true, weather: rain, laps: 2, duel: Silk, goal: full_boosts, amount: 8}
