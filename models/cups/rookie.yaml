version: 1
name: Rookie Cup
about: Wide roads, fine weather, and rivals who are learning too.
level: easy
rivals: [Encore, Bollard, Fuse, Magpie, Silk]
rewards: {livery: stripes, rims: white, smoke: blue}
events:
  - {name: Warm-up, track: playground, mode: race, laps: 3, goal: full_boosts, amount: 2}
  - {name: Container Yard, track: docks, mode: drift, goal: link, amount: 3}
  - {name: Coast Road, track: archipelago, mode: trial, time: day, goal: start}
  - {name: Lake Day, id: lake, track: playground, mode: race, vehicle: hover, goal: rings, amount: 1}
  - {name: Magpie's Dare, id: duel, track: docks, mode: race, laps: 2, duel: Magpie, goal: speed, amount: 160}
