version: 1
name: Long Stay
about: Up one spiral, between the pillars, over the roof and down another.
theme: carpark
seed: 5
land: {surface: tarmac, relief: 0, rise: 0}
main:
  points:
    # The street, and the way in.
    - {at: [-70, 94, 0], width: 14, barrier: wall}
    - {at: [-172, 94, 0], radius: 34}
    - {at: [-172, 36, 0], span: ramp, surface: concrete}
    # Two and a quarter turns up, to level 3.
    - {at: [-172, -26], radius: 26}
    - {at: [-120, -26], radius: 26}
    - {at: [-120, 26], radius: 26}
    - {at: [-172, 26], radius: 26, name: The Corkscrew}
    - {at: [-172, -26], radius: 26}
    - {at: [-120, -26], radius: 26}
    - {at: [-120, 26], radius: 26}
    - {at: [-172, 26], radius: 26}
    - {at: [-172, -26], radius: 26}
    # Level 3: between the pillars, and round to the ramp.
    - {at: [-132, -26, 21], barrier: auto}
    - {at: [-66, -26, 21], radius: 40, width: 16}
    - {at: [-24, 0, 21], radius: 34}
    - {at: [22, -42, 21], radius: 32}
    - {at: [76, -42, 21], radius: 26, name: Pay and Display}
    - {at: [76, 42, 21], radius: 26, width: 14}
    - {at: [44, 42, 21]}
    # The roof.
    - {at: [-32, 42, 28]}
    - {at: [-78, 42, 28], radius: 26, name: Top Deck, barrier: wall}
    - {at: [-78, -32, 28], radius: 28, width: 16, barrier: auto}
    - {at: [24, -32, 28], radius: 44}
    - {at: [78, 26, 28], radius: 36, width: 14}
    # Two and a half turns down the other way, to level 1.
    - {at: [132, 26, 28]}
    - {at: [172, 26], radius: 26}
    - {at: [172, -26], radius: 26}
    - {at: [120, -26], radius: 26}
    - {at: [120, 26], radius: 26, name: The Plughole}
    - {at: [172, 26], radius: 26}
    - {at: [172, -26], radius: 26}
    - {at: [120, -26], radius: 26}
    - {at: [120, 26], radius: 26}
    - {at: [172, 26], radius: 26}
    - {at: [172, -26], radius: 26}
    # Level 1, and the way out.
    - {at: [132, -26, 7]}
    - {at: [8, -26, 7], radius: 24, width: 18}
    - {at: [8, 26, 7], radius: 24, width: 15}
    - {at: [60, 26, 7], radius: 26, width: 14}
    - {at: [60, 64, 7], barrier: wall}
    - {at: [60, 94], radius: 28}
    - {at: [-12, 94, 0], span: ground, surface: tarmac}
buildings:
  - {at: [0, 0], size: [208, 128], floors: 4, round: 0.2}
  - {at: [-146, 0], size: [24, 24], round: 1, kind: core, floors: 4}
  - {at: [146, 0], size: [24, 24], round: 1, kind: core, floors: 5}
  - {at: [-48, 68], size: [14, 10], kind: core, floors: 5}
  - {at: [0, -68], size: [14, 10], kind: core, floors: 5}
landmarks:
  - {name: entrance, at: [-172, 48]}
  - {name: parking_sign, at: [-146, 0], heading: 20}
  - {name: parking_sign, at: [146, 0], heading: 45}
  - {name: stair_tower, at: [72, -42], heading: 90}
  - {name: stair_tower, at: [-36, 4]}
  - {name: mall, at: [-236, 94], heading: 90}
  - {name: gasholder, at: [250, 60]}
  - {name: clock_tower, at: [-82, -120]}
  - {name: downtown, at: [330, -190], heading: 50}
  - {name: downtown, at: [-400, 10], heading: 100, scale: 0.9}
