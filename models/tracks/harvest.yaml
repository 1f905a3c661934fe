version: 1
name: Harvest Valley
about: Orchards and hay at dawn, a mill ford, and the morning train.
theme: pass
time: dawn
seed: 21
land: {relief: 4, rise: 26, reach: 380, scenery: 0.3}
main:
  points:
    # Down the stalk, round the farm
    - {at: [-120, -95, 4], width: 14, bank: 3, barrier: none}
    - {at: [-25, -105, 3], radius: 30}
    - {at: [-30, -225, 2], radius: 22, name: Milk Churn}
    - {at: [20, -232, 2], radius: 22}
    - {at: [42, -105, 3], radius: 30}
    # Over the railway, and up through the orchards
    - {at: [225, -112, 3], radius: 40}
    - {at: [285, -50, 5], radius: 24}
    - {at: [205, 5, 9], radius: 50}
    - {at: [125, 15, 12], radius: 22}
    - {at: [225, 100, 18], radius: 45}
    - {at: [235, 185, 21], radius: 23, name: Windfall}
    - {at: [140, 170, 20], radius: 50}
    - {at: [70, 95, 17], radius: 22}
    # The top field
    - {at: [62, 220, 20], radius: 50}
    - {at: [0, 310, 22], radius: 24}
    - {at: [-62, 220, 17], radius: 50}
    - {at: [-68, 95, 11], radius: 22}
    # The village, and its ford
    - {at: [-140, 170, 7], radius: 50}
    - {at: [-240, 190, 5], radius: 23, name: Market Cross}
    - {at: [-222, 120, 4], radius: 50}
    - {at: [-125, 10, 3], radius: 24, name: Mill Race}
    - {at: [-215, 5, 4], radius: 50}
    - {at: [-300, -45, 5], radius: 24}
    - {at: [-235, -83, 4.5], radius: 50}
  pieces:
    - {kind: crossing, at: [136, -109], reach: 85}
    - {kind: ford, at: [-178, 70], length: 14, reach: 45}
    - {kind: puddle, at: [-25, -173]}
    - {kind: boost_pad, at: [-61, 179]}
rough:
  points:
    # Through the upper orchards, and back by the sheep pens
    - {at: [205, 250, 25], width: 14}
    - {at: [320, 235, 25], radius: 18}
    - {at: [365, 345, 33], radius: 16}
    - {at: [270, 350, 33], radius: 18}
    - {at: [245, 470, 41], radius: 18, width: 18}
    - {at: [105, 430, 35], radius: 20, width: 18}
    - {at: [135, 355, 30], radius: 20, width: 14}
    - {at: [110, 262, 25], radius: 18}
  pieces:
    - {kind: hurdle, at: [282, 240]}
    - {kind: stones, at: [341, 287], count: 4}
    - {kind: gate, at: [316, 348], count: 2}
    - {kind: gap, at: [258, 409], count: 2, length: 7}
    - {kind: fork, at: [177, 451]}
    - {kind: sweeper, at: [121, 391]}
    - {kind: hurdle, at: [123, 311], count: 2}
tandem: {at: [225, 174]}
hills:
  - {at: [60, 900], size: [1200, 760], height: 190}
  - {at: [-800, 120], size: [700, 1100], height: 150}
  - {at: [900, 420], size: [700, 800], height: 90}
  - {at: [0, 45], size: [150, 150], height: 16}
patches:
  - {at: [190, 70], size: [250, 330], round: 0.3, colour: "8c9c48", edge: 10}
  - {at: [230, 350], size: [300, 260], round: 0.3, colour: "8c9c48", edge: 10}
  - {at: [0, 235], size: [220, 230], round: 0.3, colour: "dcb85c", edge: 10}
  - {at: [-150, -175], size: [200, 130], round: 0.3, colour: "8a6444", edge: 10}
  - {at: [-205, -45], size: [170, 80], round: 0.3, colour: "94a450", edge: 10}
  - {at: [200, -185], size: [200, 110], round: 0.3, colour: "dcb85c", edge: 10}
landmarks:
  - {name: station, at: [119, -73], heading: -92}
  - {name: signal_box, at: [157, -131], heading: 178}
  - {name: grain_silo, at: [211, -159], heading: -178, scale: 0.7}
  - {name: pagoda, at: [0, 45], heading: 20, scale: 1.2}
  - {name: balloon, at: [-60, -330]}
  - {name: windmill, at: [215, 400], heading: 160}
  - {name: chalet, at: [305, 295], heading: -110}
  - {name: chalet, at: [75, 440], heading: 70}
  - {name: wind_pump, at: [262, 492], heading: -180}
  - {name: chalet, at: [-33, -250], heading: 176, scale: 1.25}
  - {name: warehouse, at: [44, -238], heading: -126, scale: 0.7}
  - {name: wind_pump, at: [-48, -176], heading: 88}
  - {name: chalet, at: [300, -49], heading: -84}
  - {name: chalet, at: [250, 186], heading: -55, scale: 1.15}
  - {name: windmill, at: [15, 324], heading: -15, scale: 1.2}
  - {name: chalet, at: [129, 18], heading: 105}
  - {name: inn, at: [-237, 203], heading: 34, scale: 1.15}
  - {name: water_mill, at: [-187, 46], heading: 131, scale: 1.3}
  - {name: town_hall, at: [-200, 153], heading: -131, scale: 0.6}
  - {name: chalet, at: [-303, -34], heading: 77}
areas:
  # The village
  - {at: [-165, 194], size: [16, 70], heading: 79, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.3], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [-169, 156], size: [16, 50], heading: 79, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.3], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [-237, 112], size: [16, 70], heading: -152, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.3], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [-102, 158], size: [16, 50], heading: 44, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.3], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [-194, 117], size: [16, 36], heading: -139, round: 0, props: [house], rows: true, spacing: [14, 14], face_road: true, sizes: [1.1, 1.3], tints: [b8452c, 5c6478, 8c4c38]}
  - {at: [-181, 73], size: [110, 50], heading: -139, props: [willow], spacing: [20, 20], cover: 0.6, tints: [c8c050], margin: 6}
  # Orchards
  - {at: [189, 69], size: [110, 90], heading: -50, round: 0, props: [tree], rows: true, spacing: [12, 10.5], sizes: [0.55, 0.7], tints: [d8402c, e8702c, c23a2c]}
  - {at: [221, -6], size: [90, 80], heading: 55, round: 0, props: [tree], rows: true, spacing: [12, 10.5], sizes: [0.55, 0.7], tints: [8cac48, a8b448, 78a044]}
  - {at: [165, 174], size: [90, 80], heading: 99, round: 0, props: [tree], rows: true, spacing: [12, 10.5], sizes: [0.55, 0.7], tints: [f2c043, f5d35a]}
  - {at: [235, 345], size: [250, 210], round: 0.5, props: [tree], rows: true, spacing: [17, 13], sizes: [0.55, 0.7], tints: [d8402c, e8702c, c23a2c, 8cac48]}
  # Fields, and the avenue at the start
  - {at: [0, 235], size: [220, 200], round: 0.4, props: [round_bale], rows: true, spacing: [15, 12], cover: 0.55, sizes: [1.5, 1.5], tints: [e6c566]}
  - {at: [200, -175], size: [180, 90], round: 0.3, props: [hayrick], spacing: [20, 20], cover: 0.7, tints: [e6c566]}
  - {at: [-130, -94], size: [56, 170], heading: -96, round: 0, props: [poplar], rows: true, spacing: [28, 13], sizes: [1, 1.25], tints: [f2c043, f5d35a]}
  - {at: [-150, -175], size: [190, 110], round: 0, props: [shrub], rows: true, spacing: [9, 7], sizes: [0.6, 0.8], tints: [78a044], heading: -5}
  - {at: [-29, -190], size: [170, 150], heading: 178, round: 0.4, props: [hayrick], spacing: [19, 19], cover: 0.6, tints: [e6c566], margin: 7}
  - {at: [136, -99], size: [150, 120], heading: -92, round: 0.3}
  - {at: [0, 45], size: [130, 130], props: [maple, maple, spruce], spacing: [15, 15], cover: 0.8}
breakables:
  - {prop: fence, at: [-26, -135], to: [-29, -206], side: both, gap: 2.8, colour: f0e8dc}
  - {prop: bale, at: [-29, -210], to: [17, -223], side: right, gap: 2.4, tiers: 2}
  - {prop: churn, at: [24, -211], to: [25, -205], side: right, gap: 1.6}
  - {prop: fence, at: [26, -195], to: [38, -130], side: right, gap: 2.8, colour: f0e8dc}
  - {prop: pallet_stack, at: [90, -95], heading: -92, count: 3}
  - {prop: box, at: [100, -95], heading: -92, count: 4, tiers: 3}
  - {prop: fence, at: [232, -104], to: [204, 4], side: right, gap: 2.8}
  - {prop: box, at: [231, 161], to: [213, 180], side: right, gap: 2.4, tiers: 2, spacing: 1.4}
  - {prop: cask, at: [145, 28], heading: 4, count: 5, tiers: 3}
  - {prop: fence, at: [67, 145], to: [44, 246], side: both, gap: 2.8}
  - {prop: bale, at: [19, 282], to: [-21, 279], side: right, gap: 2.4, tiers: 2}
  - {prop: fence, at: [-51, 237], to: [-67, 140], side: left, gap: 2.8}
  - {prop: round_bale, at: [-71, 133], to: [-94, 126], side: left, gap: 4, spacing: 4}
  - {prop: stall, at: [-210, 183], to: [-231, 155], side: left, gap: 2.6, spacing: 7}
  - {prop: cafe_table, at: [-214, 183], to: [-231, 163], side: right, gap: 3.5, spacing: 6}
  - {prop: planter, at: [-140, 167], to: [-194, 181], side: both, gap: 2.4, spacing: 14}
  - {prop: fence, at: [-190, 6], to: [-260, -69], side: right, gap: 2.8, colour: f0e8dc}
crowds:
  - {at: [-186, 98], heading: 131, count: 20}
