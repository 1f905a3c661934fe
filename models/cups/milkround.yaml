version: 1
name: Milk Round
about: Small cars, quiet roads, and a van to be won. Encore has left you the keys to a Minnow.
cup_class: street
at: [0.06, 0.72]
level: easy
rivals: [Magpie, Encore, Bollard, Anchor]
rewards: {rims: silver}
events:
  - {name: First Delivery, track: harvest, mode: race, vehicle: minnow, laps: 2, goal: speed, amount: 120, reward: rim_style.steel,
     about: "Two laps of the orchards. Lift off as you turn in, and the tail comes round by itself. The train has right of way."}
  - {name: Toy Time, track: toybox, mode: trial, vehicle: minnow, goal: start, reward: paint.butter, reward_for: bronze,
     about: "One lap alone, round the bowl and over the lake. The leap is shorter than it looks, but only at speed."}
  - {name: Sawdust, track: bigtop, mode: drift, vehicle: minnow, goal: link, amount: 4, reward: shape.star,
     about: "Here the clock does not matter, and sliding does. Drift one corner after another, and each is worth more."}
  - {name: Market Day, track: oldtown, mode: race, vehicle: minnow, time: day, laps: 2, goal: slipstream, amount: 10, reward: paint.sky,
     about: "Up to the town hall and down to the canal. Tuck in behind a rival, and they push the air out of your way."}
  - {name: Signed For, id: duel, track: sidings, mode: race, vehicle: minnow, laps: 2, duel: Magpie, goal: full_boosts, amount: 4, reward: vehicle.parcel,
     about: "Magpie has bet the van. It corners well and stops badly, so watch for it to run wide at the pier's head."}
