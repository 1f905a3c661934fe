version: 1
name: Midnight Cup
about: After dark, the wrong way round, against the quick ones.
cup_class: sport
at: [0.71, 0.36]
after: summit
podiums: 11
level: hard
rivals: [Eleventh, Fuse, Encore, Deadbolt, Metronome, Magpie, Silk]
rewards: {livery: tiger, rims: lime, smoke: violet}
events:
  - {name: Rush Hour, track: city, mode: race, vehicle: hatch, laps: 3, level: medium, goal: slipstream, amount: 20,
     about: "A full grid on the flyover. There is always somebody to follow, so use them."}
  - {name: Back Alleys, track: city, mode: trial, vehicle: climber, reverse: true, level: medium, goal: no_stumble,
     about: "A walker through the alleys, the wrong way round. One stumble costs half your speed."}
  - {name: Moonlit Mesa, track: canyon, mode: drift, vehicle: muscle, reverse: true, time: night, goal: slide, amount: 150,
     about: "The canyon's sweepers by moonlight. One of them is long enough for the slide of your life."}
  - {name: Dark Water, track: archipelago, mode: race, vehicle: dart, time: night, laps: 2, level: medium, goal: rings, amount: 3,
     about: "Open sea at night. The rings are the only lights out there."}
  - {name: Silk in the Rain, id: duel, track: city, mode: race, reverse: true, weather: rain, laps: 2, duel: Silk, goal: full_boosts, amount: 8, reward: paint.any, reward_for: win,
     about: "Two wet laps against Silk, who will not slip. You will have to be quicker."}
