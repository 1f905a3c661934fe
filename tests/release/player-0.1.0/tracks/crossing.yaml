name: Crossing
theme: archipelago
land: {relief: 1, rise: 0, water: -1}
main:
  points:
    - {at: [0, 0, 0], width: 14}
    - {at: [150, 0, 0], radius: 28}
    - {at: [150, 70, 0], radius: 28}
    - {at: [-70, 70, 0], radius: 28}
    - {at: [-70, 0, 0], radius: 28}
relay:
  points:
    - {at: [85, 0], width: 14}
    - {at: [120, -18, 0], radius: 30}
    - {at: [145, -40, 0], vehicle: walker}
    - {at: [160, -53, 0], rubble: 0.4}
    - {at: [175, -66, 0], rubble: 0}
    - {at: [193, -82, 0], vehicle: hover}
    - {at: [215, -102, -1], surface: water, width: 20}
    - {at: [265, -146, -1]}
lakes:
  - {at: [255, -137], size: [110, 110], shore: 8}
pads:
  - {at: [20, 35], size: [70, 36], round: 0.2}
spawn: {at: [0, 35], heading: -90}
props:
  - {kind: cone, at: [22, 35], heading: -90, count: 3, spacing: 3}
parked:
  - {vehicle: skiff, at: [0, 38.2], heading: -90}
