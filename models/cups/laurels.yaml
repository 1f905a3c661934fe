version: 1
name: The Laurels
about: All that you have learned, in the fastest cars, and Halo at the end of it.
cup_class: pro
at: [0.95, 0.42]
after: longhaul
podiums: 15
level: hard
rivals: [Halo, Silk, Eleventh, Metronome, Deadbolt, Peacock, Anchor]
rewards: {smoke: black}
events:
  - {name: Opening Night, track: skyway, mode: race, vehicle: shard, time: night, level: medium, duel: Metronome, goal: speed, amount: 210, reward: shape.frame, reward_for: bronze,
     about: "The expressway over Halo's own streets, with the whole city watching. Metronome has been sent to see whether you are worth the champion's time."}
  - {name: Mirror Finish, track: paddies, mode: trial, vehicle: squall, reverse: true, time: dusk, goal: no_wall,
     about: "One wet lap of the terraces. The times to beat were set by people who meant it."}
  - {name: Survivors, track: canyon, mode: elimination, vehicle: shard, time: night, level: medium, goal: start, reward: shape.wedge, reward_for: bronze,
     about: "Eight start, in the desert at night. Two minutes and twenty seconds later, one is still driving."}
  - {name: Cliffhanger, track: corniche, mode: race, vehicle: shard, reverse: true, time: dawn, laps: 5, duel: Silk, goal: full_boosts, amount: 22, reward: rim_style.mesh, reward_for: win,
     about: "Five laps against Silk, who has not forgotten the Liner, and who will not make a single mistake."}
  - {name: Closing Time, id: knockout, track: afterhours, mode: tandem, vehicle: static, knockout: true, goal: chase, amount: 70, reward: livery.chequer, reward_for: silver,
     about: "A knock-out of eight among the pillars. Three battles, and each of them would be a final anywhere else."}
  - {name: Crater Grand Prix, track: volcano, mode: race, vehicle: shard, time: night, laps: 5, level: medium, goal: full_boosts, amount: 10, reward: shape.crown, reward_for: bronze,
     about: "Five laps of the rim, lit from below. The longest race of the Tour, and the last with a crowd round you."}
  - {name: Moonfall, id: duel, track: moonfall, mode: race, vehicle: shard, duel: Halo, goal: speed, amount: 180, reward: vehicle.gyre,
     about: "From the summit to the lake, by night, against the champion. Halo has put up the Gyre, and has never had to hand it over."}
