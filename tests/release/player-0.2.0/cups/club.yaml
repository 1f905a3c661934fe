name: Club night
after: rookie
level: easy
rivals: [Fuse, Silk]
rewards: {livery: tiger, rims: gold, smoke: pink}
events:
  - {track: sprint, mode: trial, goal: start}
  - {name: The decider, track: sprint, mode: race, vehicle: mule, duel: Silk, goal: no_contact}
