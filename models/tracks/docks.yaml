version: 1
name: Dusk Docks
about: Tight and technical, among containers and cranes.
theme: docks
seed: 3
land: {surface: gravel, relief: 0, rise: 0, water: -2.1}
main:
  points:
    - {at: [10, 0], width: 13, barrier: wall}
    - {at: [115, 0], radius: 24}
    - {at: [115, 70], radius: 22}
    - {at: [45, 70], radius: 22}
    - {at: [45, 135], radius: 24}
    - {at: [180, 135], radius: 26}
    - {at: [180, 45], radius: 22, name: The Shackle}
    - {at: [245, 45], radius: 22}
    - {at: [245, 215], radius: 30, name: Crane Corner}
    - {at: [20, 215], radius: 34}
    - {at: [-35, 165], radius: 26}
    - {at: [-90, 215], radius: 28}
    - {at: [-170, 215], radius: 26}
    - {at: [-170, 135], radius: 26}
    - {at: [-75, 95], radius: 21, name: The Pinch}
    - {at: [-170, 35], radius: 24}
    - {at: [-160, -45], radius: 26}
    - {at: [-90, -45], radius: 34}
    - {at: [-60, 0], radius: 34}
water:
  points:
    - {at: [-20, 335], width: 26}
    - {at: [250, 335], radius: 42}
    - {at: [290, 460], radius: 38}
    - {at: [170, 530], radius: 38}
    - {at: [135, 420], radius: 34}
    - {at: [25, 425], radius: 34}
    - {at: [10, 570], radius: 40}
    - {at: [-275, 550], radius: 44}
    - {at: [-280, 335], radius: 44}
  pieces:
    - {kind: slalom, at: [122, 335], count: 3}
    - {kind: ring, at: [232, 498]}
    - {kind: sandbank, at: [9, 500], width: 10}
    - {kind: swell, at: [-130, 560], count: 4}
    - {kind: slalom, at: [-277, 443], count: 2, side: right}
    - {kind: ramp, at: [-170, 330]}
    - {kind: ring, at: [-100, 330]}
lakes:
  - {at: [30, 1750], size: [3000, 2990], round: 0, depth: 8, quay: true}
landmarks:
  - {name: crane, at: [160, 242]}
  - {name: crane, at: [95, 242]}
  - {name: crane, at: [-110, 242]}
  - {name: crane, at: [235, 246]}
  - {name: ship, at: [120, 282], heading: 90}
  - {name: ship, at: [-150, 400], heading: 70}
  - {name: tanks, at: [-225, 80]}
  - {name: tanks, at: [290, 20], heading: 60}
  - {name: lighthouse, at: [-230, 246]}
