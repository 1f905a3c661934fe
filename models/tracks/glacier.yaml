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
    - {at: [300, 290, 21], radius: 42}
    - {at: [170, 300, 22], radius: 44}
    - {at: [90, 400, 19], radius: 40}
    - {at: [-50, 370, 13], radius: 70, surface: tarmac}
    - {at: [-190, 410, 7], radius: 36}
    - {at: [-280, 300, 2], radius: 60, surface: ice, width: 19}
    - {at: [-250, 170, 0.5], radius: 70, surface: snow, width: 16}
    - {at: [-300, 50, 0.5], radius: 38}
    - {at: [-190, -35, 0.5], radius: 46, surface: tarmac, width: 15}
    - {at: [-100, 0, 1], radius: 100}
relay:
  points:
    - {at: [230, 296], width: 14, surface: snow}
    - {at: [160, 268, 21], radius: 40}
    - {at: [125, 250, 21], vehicle: walker}
    - {at: [100, 236, 22], rubble: 0.9}
    - {at: [55, 270, 30], radius: 24}
    - {at: [15, 225, 20], radius: 24}
    - {at: [70, 180, 6], radius: 24, rubble: 0}
    - {at: [60, 130, 0.5], radius: 24, vehicle: hover}
    - {at: [20, 118, -1.3], surface: water, width: 20}
    - {at: [-60, 95, -1.5], radius: 50}
    - {at: [-180, 85, -1.5], radius: 42}
    - {at: [-190, 190, -1.5], radius: 46}
    - {at: [-185, 290, -1.5], radius: 42}
    - {at: [-85, 285, -1.5], radius: 42}
    - {at: [-85, 150, -1.5]}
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
