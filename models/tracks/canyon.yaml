version: 1
name: Red Canyon
about: Fast sweepers, a gravel wash and a jump.
theme: canyon
seed: 2
land: {surface: gravel, relief: 14, scale: 130, rise: 52, reach: 150, terraces: 19}
main:
  points:
    - {at: [0, 0, 0], width: 15, bank: 6}
    - {at: [200, 0, 3], radius: 62}
    - {at: [270, 130, 9], radius: 56}
    - {at: [420, 150, 14], radius: 50}
    - {at: [430, 320, 18], radius: 54, name: Butte Bend}
    - {at: [280, 370, 15], radius: 48, surface: gravel, width: 16}
    - {at: [190, 280, 10], radius: 48, name: The Wash}
    - {at: [70, 380, 7], radius: 52}
    - {at: [-90, 380, 4], jump: 1.5}
    - {at: [-290, 380, 0], radius: 48, surface: tarmac, width: 15}
    - {at: [-330, 240, -3], radius: 46}
    - {at: [-190, 170, -4], radius: 40, name: Water Stop}
    - {at: [-310, 50, -3], radius: 42}
    - {at: [-210, -40, -1], radius: 56}
    - {at: [-110, 0, 0], radius: 120}
rough:
  points:
    - {at: [20, 70, 2], width: 14}
    - {at: [135, 70, 4], radius: 20}
    - {at: [150, 185, 10], radius: 20}
    - {at: [60, 200, 14], radius: 22}
    - {at: [-10, 295, 12], radius: 18, width: 18}
    - {at: [-115, 200, 6], radius: 20, width: 18}
    - {at: [-90, 70, 2], radius: 20, width: 14}
  pieces:
    - {kind: hurdle, at: [95, 70]}
    - {kind: gap, at: [142, 127]}
    - {kind: gate, at: [102, 193], count: 2}
    - {kind: stones, at: [27, 245]}
    - {kind: fork, at: [-63, 247]}
    - {kind: hurdle, at: [-103, 137], count: 3}
    - {kind: sweeper, at: [-48, 70]}
landmarks:
  - {name: arch, at: [95, 0], heading: 90}
  - {name: butte, at: [340, 250], scale: 1.2}
  - {name: butte, at: [-420, 430], heading: 70, scale: 1.5}
  - {name: water_tower, at: [-262, 160]}
