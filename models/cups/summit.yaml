version: 1
name: Summit Cup
about: Hairpins, snow and thin air.
after: harbour
level: medium
rivals: [Gravel, Bollard, Silk, Anchor, Peacock, Magpie]
rewards: {livery: chevrons, rims: cyan, smoke: pink}
events:
  - {name: Dawn Patrol, track: pass, mode: trial, time: dawn, weather: fog, goal: no_wall}
  - {name: Whiteout, track: glacier, mode: race, vehicle: rally, weather: snow, laps: 3, goal: full_boosts, amount: 6}
  - {name: Tarn Sprint, track: pass, mode: race, vehicle: dart, reverse: true, laps: 2, goal: rings, amount: 2}
  - {name: Ice Relay, track: glacier, mode: relay, vehicle: rally, goal: start}
  - {name: Peacock's Parade, id: duel, track: pass, mode: tandem, time: dusk, duel: Peacock, goal: lead, amount: 70}
