version: 1
name: Summit Cup
about: Hairpins, snow and thin air.
cup_class: sport
at: [0.49, 0.34]
after: harbour
podiums: 7
level: medium
rivals: [Gravel, Bollard, Silk, Anchor, Peacock, Magpie]
rewards: {livery: chevrons, rims: cyan, smoke: pink}
events:
  - {name: Dawn Patrol, track: pass, mode: trial, time: dawn, weather: fog, goal: no_wall,
     about: "Down the pass in fog, against the clock. The walls are where they always were."}
  - {name: Whiteout, track: glacier, mode: race, vehicle: rally, weather: snow, laps: 3, goal: full_boosts, amount: 6,
     about: "Three laps of snow on ice. Drifts last longer here, and so does braking."}
  - {name: Tarn Sprint, track: pass, mode: race, vehicle: dart, reverse: true, laps: 2, goal: rings, amount: 2,
     about: "Hover craft on a mountain lake. The rings are worth the detour."}
  - {name: Ice Relay, track: glacier, mode: relay, vehicle: rally, goal: start,
     about: "A relay over the snow, up the icefall and across the meltwater."}
  - {name: Peacock's Parade, id: duel, track: pass, mode: tandem, time: dusk, duel: Peacock, goal: lead, amount: 70, reward: paint.wine, reward_for: win,
     about: "A tandem down Peacock's own hairpins. As the leader, hold your angle and your line."}
