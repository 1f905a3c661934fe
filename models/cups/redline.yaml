version: 1
name: Redline Cup
about: The pro cars. Roads that you know are suddenly much shorter.
cup_class: pro
at: [0.74, 0.78]
after: carnival
podiums: 12
level: medium
rivals: [Gravel, Fuse, Magpie, Peacock]
rewards: {rims: violet}
events:
  - {name: Flat Out, track: canyon, mode: race, vehicle: static, one_make: true, time: dusk, laps: 3, goal: speed, amount: 220, reward: wing.tall,
     about: "Everyone in a Static, on the widest road there is. Brake where you used to, and you will meet the scenery."}
  - {name: Fast Lane, track: skyway, mode: trial, vehicle: static, time: night, goal: no_wall, reward: finish.metallic, reward_for: silver,
     about: "Three loops, a tunnel and the harbour bridge, with the expressway closed for you alone."}
  - {name: Ring of Fire, track: volcano, mode: drift, vehicle: static, goal: link, amount: 5, reward: shape.flame,
     about: "Round the rim and down to the lava lake. For once, your tyres are not the hottest thing here."}
  - {name: Skyline, track: rooftops, mode: race, vehicle: static, laps: 5, duel: Magpie, goal: full_boosts, amount: 28, reward: bumpers.splitter,
     about: "Five roofs and one long leap, against Magpie. At this speed the leap is the easy part."}
  - {name: Curfew, track: oldtown, mode: elimination, vehicle: static, reverse: true, time: night, goal: start, reward: shape.crescent, reward_for: silver,
     about: "The town gates shut on one driver every 20 seconds. These streets were laid out for donkeys."}
  - {name: Paint Swap, track: stacks, mode: tandem, vehicle: static, time: dusk, duel: Peacock, goal: chase, amount: 72, reward: shape.hexagon, reward_for: win,
     about: "A tandem in pro cars, between steel walls. Peacock asks that you stay close, and admire."}
  - {name: Spring Tide, id: duel, track: sands, mode: race, vehicle: static, time: dusk, laps: 4, duel: Gravel, goal: full_boosts, amount: 24, reward: vehicle.squall,
     about: "Four laps of sand against a car that was built for it. Gravel takes the dunes as a suggestion. Take the Squall."}
