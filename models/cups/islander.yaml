version: 1
name: Islander Cup
about: The Island's roads, closed for the day. What you see from them, you can come back and find.
cup_class: sport
at: [0.635, 0.885]
after: carnival
podiums: 10
level: medium
rivals: [Gravel, Anchor, Magpie]
rewards: {smoke: yellow}
events:
  - {name: Off the Ferry, track: island, mode: race, laps: 2, goal: full_boosts, amount: 5, reward: paint.denim,
     about: "Through the harbour town and along the cliffs. The locals have shut the side roads, and brought chairs."}
  - {name: The Stairs, track: island-summit, mode: trial, vehicle: hatch, goal: no_wall, reward: paint.ice, reward_for: silver,
     about: "Five hairpins up to the snow, and then down to the sea. The view is best where you can least afford to look."}
  - {name: Crosswind, track: island-airfield, mode: drift, vehicle: muscle, goal: slide, amount: 80, reward: shape.diamond,
     about: "A runway, a hangar and all the room in the world. No flights are expected but yours."}
  - {name: Amber Wood, track: island-forest, mode: race, vehicle: rally, goal: start, reward: paint.cocoa, reward_for: bronze,
     about: "Over the viaduct, on to the gravel and past the quarry. Something is parked on its top bench."}
  - {name: Air Traffic, track: island-airfield, mode: race, vehicle: muscle, reverse: true, time: night, laps: 4, duel: Anchor, goal: speed, amount: 170,
     about: "Anchor has found a road with a braking zone as long as a runway, and still means to miss it."}
  - {name: Local Knowledge, id: duel, track: island, mode: race, reverse: true, time: dusk, laps: 4, level: hard, duel: Gravel, goal: full_boosts, amount: 8,
     about: "Four laps of the coast as the sun goes down. Gravel grew up here, and has hit every one of these walls before."}
