version: 1
name: Playground
about: A skid pad, a small loop, and something to try for every vehicle.
theme: playground
seed: 4
land: {relief: 4, rise: 42, reach: 420, water: -0.9}
main:
  points:
    - {at: [0, 128], width: 13, barrier: none}
    - {at: [-125, 128], radius: 30}
    - {at: [-105, 55], radius: 30}
    - {at: [-150, -10], radius: 32}
    - {at: [-100, -95], radius: 34}
    - {at: [30, -62], radius: 60}
    - {at: [185, -95], radius: 38}
    - {at: [200, 20], radius: 40}
    - {at: [165, 128], radius: 36}
water:
  points:
    - {at: [0, -165], width: 28}
    - {at: [-215, -165], radius: 50}
    - {at: [-220, -415], radius: 46}
    - {at: [-90, -420], radius: 42}
    - {at: [-65, -275], radius: 42}
    - {at: [70, -275], radius: 42}
    - {at: [90, -420], radius: 42}
    - {at: [225, -415], radius: 44}
    - {at: [215, -165], radius: 50}
  pieces:
    - {kind: ring, at: [-95, -170]}
    - {kind: sandbank, at: [-110, -155], width: 10}
    - {kind: slalom, at: [-217, -292], count: 3}
    - {kind: ring, at: [2, -270]}
    - {kind: swell, at: [220, -292], count: 4, height: 1.2}
    - {kind: ramp, at: [115, -165], width: 12}
spawn: {at: [-14, -8]}
pads:
  - {at: [0, 62], size: [112, 112], marking: rings}
  - {at: [0, -6], size: [42, 36], round: 0.3, marking: bays}
  - {at: [0, 119], size: [26, 14], round: 0.2}
  - {at: [106, 50], size: [88, 120], round: 0.3}
  - {at: [58, 62], size: [14, 26], round: 0.2}
lakes:
  - {at: [92, -42], size: [84, 34], heading: -6, depth: 3.5, shore: 9}
  - {at: [0, -290], size: [560, 360], round: 0.6, depth: 6, shore: 22}
  - {at: [-80, 5], size: [26, 34], depth: 0.7, shore: 8}
ramps:
  - {at: [74, 20], width: 8, height: 1.3, angle: 11}
  - {at: [90, 62], width: 9, height: 2.4, angle: 13, deck: 10, down: 10}
  - {at: [110, 4], width: 9, height: 4.2, angle: 27, step: 0.35, deck: 7, down: 20}
  - {at: [128, 4], width: 9, height: 5, angle: 35, deck: 7, down: 35}
boulders:
  - {at: [-76, -48], size: [44, 28], heights: [0.55, 1.15]}
props:
  - {kind: cone, at: [0, 62], ring: 5, count: 10}
  - {kind: cone, at: [-36, 34], count: 6, spacing: 11}
  - {kind: crate, at: [71, 98], heading: -90, count: 4, tiers: 3}
  - {kind: seesaw, at: [110, 62]}
  - {kind: platform, at: [132, 52], lift: 0.02, size: [9, 9, 0.18], travel: [0, 22, 0], period: 16}
  - {kind: platform, at: [118, 94], lift: 0.02, size: [11, 11, 0.18], spin: 20}
parked:
  - {vehicle: coupe, at: [0, -8]}
  - {vehicle: walker, at: [-7, -4]}
  - {vehicle: hover, at: [7, -5]}
landmarks:
  - {name: windmill, at: [-58, 185], heading: 15, scale: 1.3}
  - {name: balloon, at: [70, 260]}
  - {name: pagoda, at: [232, -60], heading: 20}
