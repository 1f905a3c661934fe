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
    - {at: [430, 320, 18], radius: 54}
    - {at: [280, 370, 15], radius: 48, surface: gravel, width: 16}
    - {at: [190, 280, 10], radius: 48}
    - {at: [70, 380, 7], radius: 52}
    - {at: [-90, 380, 4], jump: 1.5}
    - {at: [-290, 380, 0], radius: 48, surface: tarmac, width: 15}
    - {at: [-330, 240, -3], radius: 46}
    - {at: [-190, 170, -4], radius: 40}
    - {at: [-310, 50, -3], radius: 42}
    - {at: [-210, -40, -1], radius: 56}
    - {at: [-110, 0, 0], radius: 120}
rough:
  points:
    - {at: [20, 80, 2], width: 11}
    - {at: [120, 75, 4], radius: 22, rubble: 0.8}
    - {at: [160, 150, 16], radius: 20, rubble: 0}
    - {at: [90, 170, 27], radius: 18}
    - {at: [75, 240, 22], radius: 20, rubble: 0.9}
    - {at: [-10, 270, 12], radius: 22, rubble: 0}
    - {at: [-40, 200, 6], radius: 20, jump: 0.8}
    - {at: [-100, 150, 3], radius: 20, rubble: 0.7}
    - {at: [-70, 80, 2], radius: 20, rubble: 0}
landmarks:
  - {name: arch, at: [95, 0], heading: 90}
  - {name: butte, at: [340, 250], scale: 1.2}
  - {name: butte, at: [-420, 430], heading: 70, scale: 1.5}
  - {name: water_tower, at: [-262, 160]}
