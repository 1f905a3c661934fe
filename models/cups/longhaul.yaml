version: 1
name: The Long Haul
about: Nothing but stages, from one end to the other. No corner comes round twice.
cup_class: pro
at: [0.885, 0.62]
after: redline
podiums: 14
level: hard
rivals: [Eleventh, Anchor, Silk, Gravel]
rewards: {rims: copper}
events:
  - {name: Ghost Town, track: gulch, mode: race, vehicle: squall, level: medium, goal: slide, amount: 100, reward: shape.bars, reward_for: bronze,
     about: "Gravel from the ghost town to the diner. Whoever leads has clean air, and everyone else has breakfast early."}
  - {name: Brushwork, track: bamboo, mode: drift, vehicle: squall, goal: link, amount: 6, reward: livery.comet,
     about: "Four kilometres of mud, for points. One long chain is worth more than all the short ones together."}
  - {name: Thin Air, track: col, mode: trial, vehicle: squall, time: day, goal: start,
     about: "Up to the radar station against the clock. The crevasse has no bridge, and needs none."}
  - {name: Eruption, track: cinder, mode: race, vehicle: squall, time: dusk, level: medium, goal: full_boosts, amount: 4, reward: wing.none,
     about: "From the beach to the summit as the light fails. What glows ahead is not the sunset."}
  - {name: Red Eye, track: skyway, mode: race, vehicle: static, reverse: true, time: night, weather: rain, level: medium, goal: slipstream, amount: 10, reward: livery.works, reward_for: bronze,
     about: "The expressway backward, wet, at three in the morning. The lights are beautiful. Do not look at them."}
  - {name: Last Call, track: gulch, mode: trial, vehicle: squall, reverse: true, time: night, goal: speed, amount: 150,
     about: "From the diner back to the ghost town, by your headlights. Nobody is waiting up."}
  - {name: Nocturne, track: moonfall, mode: drift, vehicle: static, goal: link, amount: 8,
     about: "Nearly seven kilometres downhill, for points. Learn it well: the Tour ends on this road."}
  - {name: Avalanche, track: col, mode: race, vehicle: squall, reverse: true, weather: snow, goal: full_boosts, amount: 10,
     about: "Down from the col in falling snow, five abreast where there is room for two."}
  - {name: The Eleventh Hour, id: duel, track: moonfall, mode: race, vehicle: shard, one_make: true, reverse: true, time: dusk, duel: Eleventh, goal: full_boosts, amount: 15, reward: vehicle.shard,
     about: "The whole mountain, from the lake to the summit, in a pair of Shards. Eleventh brakes too late for every hairpin. Win, and keep yours."}
