version: 1
name: Long Stay
about: Up one spiral, between the pillars, over the roof and down another.
theme: carpark
seed: 5
land: {surface: tarmac, relief: 0, rise: 0}
main:
  points:
    # The street, and the way in.
    - {at: [-72, 94, 0], width: 14, barrier: wall}
    - {at: [-172, 94, 0], radius: 34}
    - {at: [-172, 36, 0], span: ramp, surface: concrete}
    # Two and a quarter turns up, to level 3.
    - {at: [-172, -26], radius: 26}
    - {at: [-120, -26], radius: 26}
    - {at: [-120, 26], radius: 26}
    - {at: [-172, 26], radius: 26, name: The Helix}
    - {at: [-172, -26], radius: 26}
    - {at: [-120, -26], radius: 26}
    - {at: [-120, 26], radius: 26}
    - {at: [-172, 26], radius: 26}
    - {at: [-172, -26], radius: 26}
    # Level 3: between the pillars, and round to the ramp.
    - {at: [-132, -26, 21], barrier: auto}
    - {at: [-70, -26, 21], radius: 40, width: 16}
    - {at: [-28, 0, 21], radius: 34}
    - {at: [16, -42, 21], radius: 32}
    - {at: [68, -42, 21], radius: 26, name: Pay and Display}
    - {at: [68, 42, 21], radius: 26, width: 14}
    - {at: [40, 42, 21]}
    # The roof.
    - {at: [-36, 42, 28]}
    - {at: [-70, 42, 28], radius: 26, name: Top Deck, barrier: wall}
    - {at: [-70, -30, 28], radius: 28, width: 16, barrier: auto}
    - {at: [26, -30, 28], radius: 44}
    - {at: [82, 26, 28], radius: 36, width: 14}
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
    - {at: [132, -26, 7], width: 15}
    - {at: [100, -26, 7], width: 20}
    - {at: [-10, -26, 7], radius: 24}
    - {at: [-10, 26, 7], radius: 24, width: 15}
    - {at: [60, 26, 7], radius: 26, width: 14}
    - {at: [60, 64, 7], barrier: wall}
    - {at: [60, 94], radius: 28}
    - {at: [-12, 94, 0], span: ground, surface: tarmac}
  pieces:
    - {kind: boost_pad, at: [30, 42, 22], length: 12}
    - {kind: puddle, at: [-20, -25, 28]}
    - {kind: pillars, at: [70, -26, 7], count: 3, spacing: 18, width: 11}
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
  - {name: gasometer, at: [240, 60], scale: 1.5}
  - {name: clock_tower, at: [-74, -120]}
  - {name: downtown, at: [330, -190], heading: 50}
  - {name: downtown, at: [-400, 10], heading: 100, scale: 0.9}
areas:
  # Forecourts, which keep the shops and the car park in view.
  - {at: [-200, 94], size: [28, 96], round: 0, props: [parked_saloon, parked_hatchback], rows: true, spacing: [9, 7], turn: 90, cover: 0.4, tints: [e8e4dc, c8443c, 2f6fa8, e0b040]}
  - {at: [-128, 58], size: [70, 44], round: 0}
crowds:
  - {at: [-36, -14, 28], heading: 180, size: [20, 4], count: 16}
  - {at: [36, 2, 21], heading: -90, size: [18, 4], count: 14}
breakables:
  - {prop: barrier_arm, at: [-177, 44, 0], heading: 90}
  - {prop: ticket_machine, at: [-163.6, 44, 0], heading: 180}
  - {prop: trolley, at: [-86, -26, 21], to: [-70, -22], side: right, gap: 0.8, spacing: 1.4}
  - {prop: trolley, at: [30, -28, 28], to: [44, -10], side: left, gap: 1.2, spacing: 1.6}
  - {prop: roadworks, at: [-52, -32, 28], to: [-36, -32], side: right, gap: 1}
