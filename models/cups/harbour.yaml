version: 1
name: Harbour Cup
about: Salt water, wet tarmac, and rivals who fight back.
cup_class: sport
at: [0.36, 0.46]
after: wayfarer
podiums: 5
level: medium
rivals: [Deadbolt, Eleventh, Peacock, Fuse, Metronome]
rewards: {livery: two_tone, rims: black, smoke: green}
events:
  - {name: Night Shift, track: docks, mode: race, vehicle: hatch, reverse: true, time: night, laps: 2, level: easy, goal: start,
     about: "The docks backward, in the dark. Every corner that you learned is now a stranger."}
  - {name: Slack Water, track: docks, mode: trial, vehicle: hover, time: dawn, goal: no_stumble,
     about: "A hover craft in the harbour at dawn. Keep off the sandbanks, and pass each buoy on its open side."}
  - {name: Squall, track: archipelago, mode: drift, reverse: true, weather: rain, goal: clips, amount: 5, reward: paint.graphite,
     about: "A drift run in the rain. The slides come easily, and the trouble is ending them."}
  - {name: Rock Hop, id: rock-hop, track: archipelago, mode: race, vehicle: runner, goal: leaps, amount: 6,
     about: "A foot race along the boulder ridge. A bound to the side gets you past a rival."}
  - {name: Past Deadbolt, id: duel, track: archipelago, mode: race, vehicle: muscle, time: dusk, laps: 3, duel: Deadbolt, goal: full_boosts, amount: 6,
     about: "Three laps behind the widest car on the island. Deadbolt covers the straights, so pass in a corner."}
