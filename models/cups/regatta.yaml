version: 1
name: The Regatta
about: Hover craft only, and two of them to be won. Carve the turn, then let go.
cup_class: hover
at: [0.47, 0.86]
after: harbour
podiums: 6
level: medium
rivals: [Fuse, Bollard, Anchor, Eleventh]
rewards: {smoke: teal}
events:
  - {name: Canal Boats, track: oldtown, mode: race, vehicle: hover, laps: 3, level: easy, goal: rings, amount: 6, reward: paint.navy,
     about: "Under the bridges of the old town. Steering slows a hover craft down, and a carve does not."}
  - {name: Tailings, track: copper, mode: trial, vehicle: dart, goal: no_stumble,
     about: "One lap of the flooded pit. Keep off the sandbanks, and pass each buoy on its open side."}
  - {name: Harbour Master, id: tug, track: docks, mode: race, vehicle: hover, laps: 3, duel: Bollard, goal: full_boosts, amount: 6, reward: vehicle.tug,
     about: "Bollard has moored the Tug across the fairway, and calls it racing. Get round it, and it is yours."}
  - {name: Paper Lanterns, track: lanterns, mode: race, vehicle: tug, time: night, laps: 3, goal: rings, amount: 5, reward: paint.magenta, reward_for: bronze,
     about: "Down the river, between the limestone towers. Each ring is a free boost, and they are never quite on the line."}
  - {name: Thin Ice, track: fjord, mode: elimination, vehicle: hover, goal: start,
     about: "Round the frozen ship until one is left. The others can wait on the ice."}
  - {name: Upstream, track: pass, mode: race, vehicle: dart, time: dawn, weather: fog, laps: 4, duel: Eleventh, goal: full_boosts, amount: 8, reward: shape.swoosh,
     about: "The tarn in fog, against Eleventh. Swing out before a gentle bend, and even that one fills your bars."}
  - {name: Close Shave, id: duel, track: archipelago, mode: race, vehicle: dart, time: dusk, weather: rain, laps: 4, duel: Fuse, goal: rings, amount: 4, reward: vehicle.razor,
     about: "Four laps of open sea in a squall, for the Razor. Fuse is quicker than you for three corners. Be there for the fourth."}
