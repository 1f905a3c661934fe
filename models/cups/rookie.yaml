version: 1
name: Rookie Cup
about: Your first sport car, wide roads, and rivals who are learning too.
cup_class: sport
at: [0.08, 0.34]
level: easy
rivals: [Encore, Bollard, Fuse, Magpie, Silk]
rewards: {livery: stripes, rims: white, smoke: blue}
events:
  - {name: Warm-up, track: playground, mode: race, laps: 3, goal: full_boosts, amount: 2, reward: paint.silver,
     about: "Three short laps with room to spare. Hold a drift until all three bars are full, then straighten up for the boost."}
  - {name: Container Yard, track: docks, mode: drift, goal: link, amount: 3,
     about: "Points for sliding, among the containers. Drift one corner after another, and each is worth more."}
  - {name: Coast Road, track: archipelago, mode: trial, time: day, goal: start, reward: rim_style.star, reward_for: bronze,
     about: "One lap from island to island, against the clock. Open the throttle just as the lights go green."}
  - {name: Lake Day, id: lake, track: playground, mode: race, vehicle: hover, goal: rings, amount: 1,
     about: "A hover craft, on the lake. It slides wide, so turn early, and steer through a ring for a boost."}
  - {name: Magpie's Dare, id: duel, track: docks, mode: race, laps: 2, duel: Magpie, goal: speed, amount: 160,
     about: "Magpie says that you cannot keep a lead for two laps. Guard the way into the hairpins."}
