version: 1
name: Toy Box
about: A bowl, a wall and a leap over the lake, among cherry orchards.
theme: playground
time: dawn
seed: 32
land: {relief: 5, rise: 46, reach: 400, water: -0.4, scenery: 0.5}
main:
  points:
    # Past the pits, and up from the lake
    - {at: [11, -241, 1], width: 14, bank: 3}
    - {at: [110, -241, 1], radius: 28}
    - {at: [64, -152, 3.5], radius: 26}
    - {at: [100, -101, 6.5], radius: 36}
    # The flyover
    - {at: [77, -61], span: bridge, bank: 0}
    - {at: [63, -37, 9.2]}
    - {at: [-3, 78, 10]}
    - {at: [-20, 108], span: ground, bank: 3}
    # Down through the orchard to the bowl
    - {at: [-42, 147, 10], radius: 28}
    - {at: [-116, 85, 8], radius: 24}
    - {at: [-180, 152, 6], radius: 32, bank: 0, name: Cherry Bowl}
    - {at: [-226, 104, 6], radius: 32}
    - {at: [-156, 41, 3.5], radius: 24}
    # Under both bridges, and over the water
    - {at: [-198, -37, 1], radius: 25}
    - {at: [-111, -37, 1]}
    - {at: [97, -37, 1]}
    - {at: [174, -37, 1.5], radius: 25}
    # Round the windmill on the wall
    - {at: [152, 46, 3], radius: 24}
    - {at: [229, 99, 4.5], radius: 28, name: Spinning Top}
    - {at: [198, 145, 4.5], radius: 28}
    - {at: [120, 94, 3.5], radius: 24, bank: 3}
    - {at: [40, 143, 1.5], radius: 28}
    # Under the flyover, and over the jump
    - {at: [3, 78, 1.5]}
    - {at: [-34, 14], span: bridge, bank: 0}
    - {at: [-64, -39, 9]}
    - {at: [-83, -71], span: ground, bank: 3}
    - {at: [-100, -101, 7.5], radius: 36}
    - {at: [-61, -156, 4.5], radius: 26, name: Oompah Esses}
    - {at: [-108, -209, 1.5], radius: 27}
    - {at: [-93, -241, 1.5], radius: 27}
  pieces:
    - {kind: boost_pad, at: [58, -19]}
    - {kind: bowl, at: [-203, 128]}
    - {kind: boost_pad, at: [-216, 111]}
    - {kind: big_jump, at: [0, -37], length: 28, gap: true}
    - {kind: wall_ride, at: [213, 122]}
    - {kind: boost_pad, at: [15, 108]}
    - {kind: boost_pad, at: [-93, -186]}
lakes:
  - {at: [0, -140], size: [104, 150], round: 0.8, depth: 4, shore: 9}
  - {at: [0, -40], size: [50, 120], depth: 3, shore: 7}
hills:
  - {at: [-90, 260], size: [330, 220], height: 30}
patches:
  - {at: [128, 45], size: [90, 80], colour: d8c850, edge: 10}
  - {at: [265, 20], size: [60, 130], colour: a890d8, edge: 8}
landmarks:
  - {name: pit_building, at: [1, -260], heading: -180}
  - {name: grandstand, at: [-59, -261], heading: -180}
  - {name: bandstand, at: [-96, -154], heading: 90, scale: 1.2}
  - {name: pier, at: [-8, -216]}
  - {name: sailboat, at: [-30, -165], heading: 60, scale: 0.7}
  - {name: sailboat, at: [36, -120], heading: -30, scale: 0.7}
  - {name: sailboat, at: [-8, -80], heading: 150, scale: 0.6}
  - {name: sampan, at: [-38, -118], heading: 20}
  - {name: windmill, at: [190, 106], heading: -20, scale: 1.4}
  - {name: pagoda, at: [-42, 172], heading: 25}
  - {name: balloon, at: [230, -50], scale: 0.8}
  - {name: balloon, at: [-270, 190]}
  - {name: big_top, at: [205, -52], heading: -100, scale: 1.2}
  - {name: wheel, at: [140, -225], heading: -80, scale: 0.75}
  - {name: water_mill, at: [52, -200], heading: 120}
  - {name: inn, at: [-160, -62], heading: 170}
areas:
  # The orchards
  - {at: [-115, 85], size: [110, 150], heading: 60, round: 0.4, props: [cherry], rows: true, spacing: [10, 10], sizes: [0.9, 1.15], tints: [f6b3c4, f4a4bc, fcc0d0]}
  - {at: [100, 125], size: [70, 80], heading: 30, round: 0.6, props: [cherry], rows: true, spacing: [10, 10], sizes: [0.9, 1.15], tints: [fff0f0, f9d0d6]}
  # Willows on the shore, and open views over the lake
  - {at: [-55, -200], size: [50, 34], props: [willow], spacing: [13, 13], sizes: [1, 1.4]}
  - {at: [0, 28], size: [40, 40], props: [willow], spacing: [13, 13], sizes: [1, 1.3]}
  - {at: [-135, -165], size: [40, 110], props: [cherry, willow], spacing: [13, 13], sizes: [1, 1.3]}
  - {at: [-125, -8], size: [70, 30], round: 0.3, props: [cherry], rows: true, spacing: [10, 10], sizes: [0.9, 1.15], tints: [fff0f0, f9d0d6]}
  - {at: [0, -140], size: [200, 200]}
  - {at: [0, -15], size: [150, 130]}
  - {at: [-30, -262], size: [150, 40], round: 0}
  - {at: [178, 16], heading: 15, size: [8, 60], round: 0, props: [poplar], rows: true, spacing: [8, 8], tints: [6fa653]}
  - {at: [128, 40], size: [80, 70], props: [hayrick], spacing: [22, 22], tints: [e6c566]}
  - {at: [108, -65], size: [50, 26], props: [camper, tent], spacing: [11, 11], tints: [e8503a, f4c23a, 2fa8b0]}
  - {at: [190, 106], size: [50, 50]}
  - {at: [-180, 106], size: [56, 56]}
  - {at: [190, -45], size: [70, 60]}
crowds:
  - {at: [38, -22], heading: 150, size: [14, 4], count: 18}
  - {at: [-186, 108], heading: 70, size: [16, 5], count: 20}
breakables:
  - {prop: bale, at: [-100, -201], to: [-101, -225], side: right, gap: 1.1}
  - {prop: cafe_table, at: [-80, -129], to: [-71, -165], side: right, gap: 3.5, spacing: 9}
  - {prop: fence, at: [-68, 125], to: [-119, 94], side: right, gap: 3, colour: f4f0e6}
  - {prop: box, at: [-178, 22], heading: 152, count: 4, tiers: 3}
  - {prop: stall, at: [-132, -37], to: [-108, -37], side: right, gap: 4, spacing: 7}
  - {prop: flag, at: [-126, -37], to: [-84, -37], side: left, gap: 2.6, spacing: 7}
  - {prop: flag, at: [82, -37], to: [127, -37], side: both, gap: 2.6, spacing: 7}
