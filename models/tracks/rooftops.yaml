version: 1
name: Rooftop Run
about: Five roofs at dusk, joined by bridges and one long leap.
theme: carpark
time: dusk
seed: 11
land: {surface: tarmac, relief: 0, rise: 22, reach: 700}
main:
  points:
    # The east arm, on the car park's top deck.
    - {at: [112, -34, 21], width: 15, span: ramp, surface: concrete}
    - {at: [228, -34, 21], radius: 30}
    - {at: [228, 62, 21], radius: 30, name: Sundial}
    - {at: [160, 62, 21], radius: 28}
    - {at: [160, 8, 21], radius: 24}
    # Up to the north arm, round the water tanks.
    - {at: [34, 8, 21], radius: 30, surface: tarmac}
    - {at: [34, 114, 28]}
    - {at: [34, 228, 28], radius: 30}
    - {at: [-62, 228, 28], radius: 30, name: Water Tanks}
    - {at: [-62, 160, 28], radius: 28}
    - {at: [-8, 160, 28], radius: 24}
    - {at: [-8, 116, 28]}
    # Down across the middle, and the leap to the west arm.
    - {at: [-8, 36, 21]}
    - {at: [-8, 0, 21], radius: 34}
    - {at: [-60, 0, 21], span: bridge}
    - {at: [-140, 0, 21], span: ramp}
    - {at: [-282, 0, 21], radius: 30, name: Last Gasp}
    - {at: [-282, -84, 21], radius: 30}
    - {at: [-214, -84, 21], radius: 34}
    - {at: [-178, -48, 21], radius: 34}
    - {at: [-124, -48, 21]}
    # A long bridge to the low roofs of the south arm.
    - {at: [-46, -48], radius: 36}
    - {at: [-46, -124, 14]}
    - {at: [-46, -232, 14], radius: 30}
    - {at: [50, -232, 14], radius: 30, name: Chimney Sweep}
    - {at: [50, -160, 14], radius: 40}
    - {at: [24, -124, 14], radius: 40}
    - {at: [24, -62, 20]}
    - {at: [24, -34, 21], radius: 26, surface: concrete}
rough:
  points:
    # From the service yard, over two more roofs and down again.
    - {at: [172, -100, 0], width: 14, surface: tarmac}
    - {at: [300, -100, 0], radius: 16}
    - {at: [300, -118, 0], span: ramp}
    - {at: [300, -156, 7], width: 18}
    - {at: [300, -296, 7], radius: 16, width: 18}
    - {at: [238, -296, 7], width: 14}
    - {at: [194, -296, 14]}
    - {at: [115, -296, 14], radius: 16}
    - {at: [115, -178, 14]}
    - {at: [115, -118, 0], span: ground}
    - {at: [115, -100, 0], radius: 16}
  pieces:
    - {kind: gate, at: [255, -100], count: 2, period: 5}
    - {kind: hurdle, at: [300, -138]}
    - {kind: fork, at: [300, -226], side: right}
    - {kind: sweeper, at: [266, -296], period: 4}
    - {kind: hurdle, at: [216, -296]}
    - {kind: gate, at: [156, -296], side: right}
    - {kind: stones, at: [115, -238]}
    - {kind: hurdle, at: [115, -160]}
buildings:
  - {at: [176, 14], size: [160, 144], floors: 3, round: 0.25}
  - {at: [-14, 186], size: [144, 136], kind: block, floors: 4}
  - {at: [-218, -40], size: [176, 136], kind: block, floors: 3}
  - {at: [2, -192], size: [144, 128], kind: block, floors: 2}
  - {at: [-22, 14], size: [176, 72], kind: block, floors: 3}
  - {at: [280, -244], size: [88, 152], kind: block, floors: 1}
  - {at: [136, -256], size: [88, 128], kind: block, floors: 2}
landmarks:
  - {name: parking_sign, at: [194, 22], heading: 30}
  - {name: downtown, at: [470, 20], heading: 80}
  - {name: downtown, at: [-60, 480], scale: 1.1}
  - {name: clock_tower, at: [-340, 4], scale: 1.1}
  - {name: gasholder, at: [-50, -310], scale: 1.2}
  - {name: mall, at: [362, -100], heading: -90}
