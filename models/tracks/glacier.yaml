version: 1
name: Glacier
about: Snow and ice, with an icefall and a meltwater lake.
theme: glacier
seed: 5
land: {surface: snow, relief: 9, rise: 95, reach: 480, water: -1.5}
main:
  points:
    - {at: [0, 0, 1], width: 15, bank: 6}
    - {at: [160, 0, 3], radius: 40}
    - {at: [190, 110, 9], radius: 40, surface: snow}
    - {at: [310, 150, 15], radius: 36}
    - {at: [300, 290, 21], radius: 42, name: Observatory}
    - {at: [170, 300, 22], radius: 44}
    - {at: [90, 400, 19], radius: 40}
    - {at: [-50, 370, 13], radius: 70, surface: tarmac}
    - {at: [-190, 410, 7], radius: 36}
    - {at: [-280, 300, 2], radius: 60, surface: ice, width: 19, name: The Rink}
    - {at: [-250, 170, 0.5], radius: 70, surface: snow, width: 16}
    - {at: [-300, 50, 0.5], radius: 38}
    - {at: [-190, -35, 0.5], radius: 46, surface: tarmac, width: 15}
    - {at: [-100, 0, 1], radius: 100}
relay:
  points:
    - {at: [230, 296], width: 14, surface: snow}
    - {at: [165, 266, 21], radius: 40, width: 18}
    - {at: [135, 268, 21], vehicle: walker}
    - {at: [20, 290, 19], radius: 20}
    - {at: [10, 205, 15], radius: 20}
    - {at: [145, 180, 8], radius: 18}
    - {at: [125, 105, 3], radius: 20}
    - {at: [65, 112, 0.5], vehicle: hover}
    - {at: [20, 112, -1.3], surface: water, width: 26}
    - {at: [-60, 90, -1.5], radius: 50}
    - {at: [-185, 80, -1.5], radius: 42}
    - {at: [-190, 190, -1.5], radius: 46}
    - {at: [-185, 295, -1.5], radius: 40}
    - {at: [-80, 295, -1.5], radius: 40}
    - {at: [-85, 135, -1.5]}
  pieces:
    - {kind: gap, at: [74, 280]}
    - {kind: gate, at: [15, 247]}
    - {kind: fork, at: [76, 193]}
    - {kind: hurdle, at: [135, 142]}
    - {kind: ring, at: [-30, 103]}
    - {kind: sandbank, at: [-105, 93], width: 10}
    - {kind: slalom, at: [-189, 188], count: 2}
    - {kind: ring, at: [-132, 299]}
rough:
  points:
    - {at: [0, -75, 4], width: 14, surface: snow}
    - {at: [135, -75, 5], radius: 18}
    - {at: [115, -225, 9], radius: 16}
    - {at: [15, -175, 13], radius: 24}
    - {at: [-65, -250, 11], radius: 18, width: 18}
    - {at: [-150, -130, 6], radius: 22, width: 18}
    - {at: [-105, -75, 4], radius: 24, width: 14}
  pieces:
    - {kind: gate, at: [85, -75]}
    - {kind: stones, at: [125, -148], count: 5}
    - {kind: gap, at: [60, -198]}
    - {kind: hurdle, at: [-24, -212], count: 2}
    - {kind: fork, at: [-110, -187], side: right}
    - {kind: sweeper, at: [-72, -75], side: right}
lakes:
  - {at: [-125, 185], size: [200, 270], round: 0.8, depth: 6, shore: 16}
hills:
  - {at: [120, 800], size: [900, 600], height: 210}
  - {at: [720, 150], size: [520, 700], height: 170}
landmarks:
  - {name: observatory, at: [350, 320], heading: -40}
  - {name: ice_arch, at: [250, 130], heading: -72}
  - {name: chalet, at: [40, -28], heading: 180}
  - {name: chalet, at: [-330, 20], heading: 120}
