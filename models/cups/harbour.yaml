version: 1
name: Harbour Cup
about: Salt water, wet tarmac, and rivals who fight back.
after: wayfarer
level: medium
rivals: [Deadbolt, Eleventh, Peacock, Fuse, Metronome]
rewards: {livery: two_tone, rims: black, smoke: green}
events:
  - {name: Night Shift, track: docks, mode: race, vehicle: hatch, reverse: true, time: night, laps: 2, level: easy, goal: start}
  - {name: Slack Water, track: docks, mode: trial, vehicle: hover, time: dawn, goal: no_stumble}
  - {name: Squall, track: archipelago, mode: drift, reverse: true, weather: rain, goal: clips, amount: 5}
  - {name: Rock Hop, id: rock-hop, track: archipelago, mode: race, vehicle: runner, goal: leaps, amount: 6}
  - {name: Past Deadbolt, id: duel, track: archipelago, mode: race, vehicle: muscle, time: dusk, laps: 3, duel: Deadbolt, goal: full_boosts, amount: 6}
