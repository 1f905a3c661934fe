version: 1
name: The Baton
about: Relays, and the practice that they take. A car, a walker and a hover craft are only as quick as the worst of them.
cup_class: relay
at: [0.6, 0.12]
after: summit
podiums: 9
level: medium
rivals: [Anchor, Silk, Deadbolt, Encore]
rewards: {rims: blue}
events:
  - {name: All Change, track: sidings, mode: relay, goal: start, reward: paint.brick, reward_for: bronze,
     about: "Drive to the gate, and the game changes your seat. Then come the yard on foot and the harbour by water."}
  - {name: Leg Work, track: archipelago, mode: race, vehicle: runner, reverse: true, time: dawn, laps: 4, duel: Silk, goal: leaps, amount: 28, reward: shape.chevron,
     about: "Relays are lost on the walker's leg. Here are four laps of the boulder ridge with Silk, to see that yours are not."}
  - {name: Night Market, track: lanterns, mode: relay, vehicle: hatch, time: night, goal: slipstream, amount: 3, reward: paint.blush, reward_for: silver,
     about: "Between the stalls, over the steps and down the river. Nobody has time to eat."}
  - {name: Sea Legs, track: playground, mode: race, vehicle: dart, reverse: true, time: dusk, laps: 3, goal: rings, amount: 4, reward: paint.indigo,
     about: "The last leg is always on water, and always close. Practise finishing first."}
  - {name: Full Steam, track: steamworks, mode: relay, vehicle: rally, goal: speed, amount: 120, reward: rim_style.split, reward_for: silver,
     about: "Through the lava tube, over the pipes and out to sea. The vents keep their own timetable."}
  - {name: Road Work, track: harvest, mode: race, reverse: true, time: dusk, weather: rain, laps: 3, goal: full_boosts, amount: 15,
     about: "The forecast for the final is bad. Three wet laps of the valley will get you used to it."}
  - {name: The Storm, id: storm, track: archipelago, mode: relay, vehicle: rally, time: night, weather: rain, goal: start, reward: shape.bolt, reward_for: bronze,
     about: "Coast road, ridge and open sea, at night, through a storm. The ferries are cancelled. The relay is not."}
