version: 1
name: The Carnival
about: Arenas, crowds and party games, a first taste of a pro car, and a knock-out to end the night.
cup_class: sport
at: [0.6, 0.6]
after: summit
podiums: 8
level: medium
rivals: [Encore, Peacock, Metronome, Magpie, Bollard, Fuse, Gravel]
rewards: {rims: pink}
events:
  - {name: Dodgems, track: playground, mode: tag, time: night, goal: speed, amount: 60, reward: shape.dots, reward_for: win,
     about: "Eight cars and one flag. Hold it to score, and drift while you hold it to score double."}
  - {name: Level Two, track: afterhours, mode: drift, vehicle: hatch, goal: link, amount: 4, reward: arches.wide,
     about: "A clover of corners round the pillars. It is over in half a minute, so make it one long slide."}
  - {name: Last One Out, track: sands, mode: elimination, vehicle: hatch, time: night, level: easy, goal: slipstream, amount: 3, reward: paint.lilac, reward_for: bronze,
     about: "A beach party with one towel too few. There is room to pass everywhere, and somebody still has to be last."}
  - {name: Helter Skelter, track: toybox, mode: race, time: dusk, laps: 4, duel: Encore, goal: full_boosts, amount: 6, reward: rim_style.fan,
     about: "The bowl, the wall and the leap, four times over. Encore wants a rematch, mostly for the photographs."}
  - {name: Silent Running, id: static, track: carpark, mode: race, vehicle: static, one_make: true, time: night, laps: 3, duel: Metronome, goal: full_boosts, amount: 14, reward: vehicle.static,
     about: "Metronome has brought two Statics, to make it fair. A pro car arrives sooner than you expect. Win, and you keep yours."}
  - {name: The Big Top, id: knockout, track: bigtop, mode: tandem, knockout: true, goal: lead, amount: 65, reward: finish.pearl, reward_for: bronze,
     about: "Eight drivers, three rounds, one ring. Lead once and chase once in each battle, and the judges say who stays."}
