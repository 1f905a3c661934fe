version: 1
name: Stilts Cup
about: No wheels at all. Hurdles, gaps and rooftops, and a first game of tag.
cup_class: walker
at: [0.29, 0.14]
after: wayfarer
podiums: 4
level: medium
rivals: [Gravel, Metronome, Magpie, Peacock]
rewards: {rims: graphite}
events:
  - {name: Over the Hedge, track: harvest, mode: race, vehicle: walker, laps: 2, level: easy, goal: leaps, amount: 10, reward: paint.mustard,
     about: "Across the farm, by no road at all. Jump at the last moment, on the green arrows, and you land with a boost."}
  - {name: Mind the Gap, track: rooftops, mode: trial, vehicle: runner, goal: no_stumble, reward: shape.arrow, reward_for: silver,
     about: "Five roofs, and a lot of air between them. Look at where you will land, not at the street."}
  - {name: Stepping Stones, track: paddies, mode: race, vehicle: climber, laps: 4, duel: Magpie, goal: leaps, amount: 24,
     about: "Up the terraces one wall at a time, with Magpie at your elbow. A bound to the side gets you past a rival as well as a gate."}
  - {name: You're It, track: playground, mode: tag, vehicle: runner, level: easy, goal: start, reward: shape.cross, reward_for: win,
     about: "Whoever holds the flag scores, and a touch takes it. Run away, and change direction more often than they do."}
  - {name: Last Orders, track: city, mode: elimination, vehicle: walker, goal: start, reward: paint.plum, reward_for: bronze,
     about: "Through the back alleys, with the last one sent home every 20 seconds. A stumble at the wrong time ends the evening."}
  - {name: Hot Foot, track: steamworks, mode: race, vehicle: climber, laps: 3, goal: leaps, amount: 18, reward: shape.gear,
     about: "Over the lava field and among the vents. Nobody stands still here for long."}
  - {name: Eight Legs Good, id: duel, track: canyon, mode: race, vehicle: walker, time: night, laps: 4, duel: Gravel, goal: leaps, amount: 26, reward: vehicle.scuttler,
     about: "Four laps of the mesa by moonlight, for Gravel's Scuttler. It is quick off the mark, but Gravel trips over things."}
