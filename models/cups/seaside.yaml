version: 1
name: Seaside Cup
about: A day out along the coast, with your first elimination and your first long stage.
cup_class: street
at: [0.19, 0.84]
after: milkround
podiums: 1
level: easy
rivals: [Silk, Peacock, Encore, Fuse, Bollard]
rewards: {rims: body}
events:
  - {name: Promenade, track: corniche, mode: race, vehicle: minnow, laps: 3, goal: full_boosts, amount: 8, reward: rim_style.dish,
     about: "Through the white village and down the hairpins to the sea. Hold a drift until all three bars are full."}
  - {name: Low Tide, track: sands, mode: drift, vehicle: minnow, goal: slide, amount: 70, reward: paint.mint,
     about: "Wet sand, wide bends and nothing to hit. Be back before the sea is."}
  - {name: Musical Chairs, track: archipelago, mode: elimination, vehicle: minnow, time: day, goal: speed, amount: 145, reward: shape.heart, reward_for: bronze,
     about: "Every 20 seconds, whoever is last goes home. You need not lead until the very end."}
  - {name: Late Post, track: lanterns, mode: trial, vehicle: parcel, goal: start, reward: paint.coral, reward_for: bronze,
     about: "One lap through the night market. It is narrow, which suits a van better than you would think."}
  - {name: Ferry Dash, track: docks, mode: race, vehicle: parcel, reverse: true, time: dawn, laps: 3, goal: slipstream, amount: 12, reward: wing.lip,
     about: "The boat leaves at six, and has room for one more. The docks run the other way round this morning."}
  - {name: Sunday Drive, track: pass, mode: race, vehicle: minnow, time: day, goal: speed, amount: 150, reward: paint.apricot, reward_for: bronze,
     about: "Home by the scenic route. The hairpins all lead downhill, so brake earlier than feels brave."}
  - {name: The Long Way Home, id: duel, track: skyway, mode: race, vehicle: minnow, duel: Silk, goal: full_boosts, amount: 6, reward: vehicle.liner,
     about: "Four kilometres of expressway at sunset, with Silk's Liner at stake. There is no second lap. An arrow calls each corner."}
