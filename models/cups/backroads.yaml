version: 1
name: Backroads Cup
about: Gravel, mud and ice. The road gives less grip, so ask for less.
cup_class: street
at: [0.33, 0.74]
after: seaside
podiums: 3
level: easy
rivals: [Deadbolt, Gravel, Anchor, Metronome]
rewards: {rims: bronze}
events:
  - {name: Pit Stop, track: copper, mode: race, vehicle: minnow, laps: 3, goal: full_boosts, amount: 5, reward: paint.copper,
     about: "Down the benches of the mine and round its bowl. The banking holds you up, if you trust it."}
  - {name: Green Tunnel, track: bamboo, mode: trial, vehicle: parcel, goal: start, reward: shape.drop, reward_for: bronze,
     about: "A stage of mud and fords in the mist. You cannot see the corners coming, so believe the arrow."}
  - {name: Wet Feet, track: paddies, mode: drift, vehicle: minnow, goal: link, amount: 6, reward: paint.pistachio,
     about: "Rain on the terraces. The car wants to slide already, and all you need do is agree."}
  - {name: Cold Start, track: fjord, mode: race, vehicle: minnow, laps: 2, goal: slide, amount: 100, reward: finish.matte,
     about: "Down a bob run and round a frozen ship, in the dark. On ice, do everything a second early."}
  - {name: Cows Come Home, track: harvest, mode: race, vehicle: minnow, time: dusk, laps: 3, duel: Anchor, goal: full_boosts, amount: 8, reward: paint.slate, reward_for: win,
     about: "Three laps of the valley with Anchor, who says that the ford is deeper in the evening. It is not, so keep your foot down."}
  - {name: Ski Lift, track: col, mode: race, vehicle: minnow, goal: speed, amount: 135, reward: paint.cream, reward_for: bronze,
     about: "From the larches to the radar station, uphill all the way. Speed that you lose here stays lost."}
  - {name: Heavy Load, id: duel, track: cinder, mode: race, vehicle: minnow, duel: Deadbolt, goal: full_boosts, amount: 4, reward: vehicle.hauler,
     about: "From the black beach to the summit, for the Hauler. Deadbolt will use all of its width. Pass in a corner, not on a straight."}
