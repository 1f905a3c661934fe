# What the endless season's cups are made of. Players' results stand on the cups that this gives, so keep
# every list as it is, and in its order.
rivals: [Anchor, Peacock, Deadbolt, Silk, Fuse, Magpie, Encore, Bollard, Metronome, Gravel, Eleventh, Halo]
turns:
  - {class: pro, rounds: [race, trial, drift, elimination, stage], about: "The quickest cars, and nobody is learning any more."}
  - {class: walker, rounds: [walk, walk_trial, walk_elimination, walk_duel], about: "On legs, against rivals who never miss a step."}
  - {class: sport, rounds: [race, drift, relay, tandem], about: "A little of everything, and all of it hard."}
  - {class: street, rounds: [race, trial, elimination, stage], about: "Slow cars leave nowhere to hide a bad line."}
  - {class: hover, rounds: [float, float_trial, float_elimination, float_duel], about: "On the water, against rivals who waste none of it."}
  - {class: pro, rounds: [race, drift, relay, tandem], about: "Fast cars, mostly sideways."}
  - {class: sport, rounds: [race, trial, elimination, stage], about: "The cars that you know best. So do they."}
rounds:
  race: {name: The Race, mode: race, laps: 3, roads: loops, skies: any, goal: full_boosts, amount: 4, about: "Three laps against a full field of experts."}
  trial: {name: The Clock, mode: trial, roads: loops, skies: dry, goal: start, about: "One lap alone. Every tenth has a rival's name on it."}
  drift: {name: The Show, mode: drift, roads: loops, skies: dry, goal: link, amount: 4, about: "One lap for points. Keep the chain alive."}
  elimination: {name: The Cut, mode: elimination, roads: loops, skies: any, goal: start, about: "Whoever is last goes home, every 20 seconds."}
  relay: {name: The Relay, mode: relay, reverse: false, roads: relays, skies: any, goal: start, about: "Car, walker and hover craft, with no rest between them."}
  stage: {name: The Long Duel, mode: race, roads: stages, skies: any, goal: start, about: "One rival, one long road, and no second lap."}
  tandem: {name: The Battle, mode: tandem, roads: arenas, skies: dry, goal: lead, amount: 70, about: "Lead once and chase once. The judges have seen it all."}
  walk: {name: The Scramble, mode: race, laps: 2, roads: rough, skies: any, goal: leaps, amount: 8, about: "Two laps of hurdles, gaps and elbows."}
  walk_trial: {name: The Clock, mode: trial, roads: rough, skies: dry, goal: leaps, amount: 5, about: "One lap alone. Leap late, and leap often."}
  walk_elimination: {name: The Cut, mode: elimination, roads: rough, skies: any, goal: start, about: "One stumble may be one too many."}
  walk_duel: {name: The Duel, mode: race, laps: 3, roads: rough, skies: any, goal: start, about: "One rival, stride for stride."}
  float: {name: The Regatta, mode: race, laps: 3, roads: water, skies: any, goal: full_boosts, amount: 4, about: "Three laps in everybody's spray."}
  float_trial: {name: The Clock, mode: trial, roads: water, skies: dry, goal: start, about: "One lap alone, on flat water."}
  float_elimination: {name: The Cut, mode: elimination, roads: water, skies: any, goal: start, about: "The last one round the buoys goes ashore."}
  float_duel: {name: The Duel, mode: race, laps: 3, roads: water, skies: any, goal: start, about: "One rival, carve for carve."}
roads:
  loops: [toybox, docks, sidings, harvest, canyon, copper, city, oldtown, archipelago, corniche, sands, glacier, fjord, carpark, rooftops, paddies, lanterns, volcano, steamworks]
  stages: [moonfall, gulch, skyway, col, bamboo, cinder, pass]
  arenas: [bigtop, stacks, afterhours]
  relays: [sidings, archipelago, glacier, lanterns, steamworks]
  rough: [harvest, canyon, city, archipelago, glacier, rooftops, paddies, steamworks]
  water: [playground, docks, pass, copper, oldtown, archipelago, fjord, lanterns]
skies:
  dry: [{}, {time: dawn}, {time: day}, {time: dusk}, {time: night}]
  any: [{}, {time: dawn}, {time: day}, {time: dusk}, {time: night}, {weather: rain}, {time: dawn, weather: fog}, {time: night, weather: rain}]
