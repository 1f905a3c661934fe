version: 1
name: Champions' Cup
about: The best of the cast in sport cars, at their best.
cup_class: sport
at: [0.83, 0.22]
after: midnight
podiums: 13
level: hard
rivals: [Halo, Silk, Anchor, Peacock, Deadbolt, Metronome, Eleventh]
rewards: {livery: nose, rims: gold, smoke: red}
events:
  - {name: The Pass, track: pass, mode: drift, reverse: true, time: night, goal: link, amount: 8,
     about: "Up the hairpins at night, for points. Eight in a row, without a breath between them."}
  - {name: Icefall, track: glacier, mode: trial, vehicle: runner, reverse: true, time: dusk, goal: leaps, amount: 8,
     about: "Down the icefall on two legs, as the light goes."}
  - {name: Island Hop, track: archipelago, mode: relay, vehicle: muscle, time: dawn, weather: fog, goal: speed, amount: 135,
     about: "A relay in sea fog. You will hear the others before you see them."}
  - {name: Grand Prix, track: canyon, mode: race, vehicle: muscle, laps: 3, goal: full_boosts, amount: 8,
     about: "Three laps of the canyon against the seven best. Spend every boost on a straight."}
  - {name: Halo, id: duel, track: city, mode: tandem, weather: rain, duel: Halo, goal: chase, amount: 80,
     about: "A tandem with the champion, in the rain. Halo will not wait for you, so stay close."}
