version: 1
name: Old Town
about: Up to the town hall, through the market and down to the canal.
theme: city
time: dusk
seed: 35
land: {surface: tarmac, relief: 0, rise: 0, water: -2.1, scenery: 0}
main:
  points:
    # Along the canal
    - {at: [-185, 0, 0], width: 14, barrier: wall}
    - {at: [-271, 0, 0.5], radius: 26, width: 13}
    - {at: [-273, 51, 0.5], radius: 26}
    # Up the hill, between the houses
    - {at: [-146, 57, 4], radius: 22, width: 12}
    - {at: [-145, 171, 10], radius: 21, name: Baker's Steps}
    - {at: [-44, 172, 16], radius: 22}
    - {at: [-44, 280, 23], radius: 22}
    - {at: [33, 326, 27], radius: 22, width: 14}
    # Round the town hall
    - {at: [-6, 436, 30], radius: 36, name: Clockwise}
    - {at: [92, 440, 30], radius: 36}
    - {at: [59, 320, 28], radius: 24}
    # The market square
    - {at: [129, 297, 25], width: 16, barrier: none}
    - {at: [181, 280, 24], radius: 30, name: Apple Cart}
    - {at: [183, 238, 24], radius: 30}
    # The park
    - {at: [139, 220, 21], width: 14, barrier: auto}
    - {at: [51, 185, 14], radius: 40, bank: 4, name: The Bite}
    - {at: [62, 122, 14], radius: 40}
    - {at: [227, 111, 5], radius: 28, barrier: wall, bank: 0}
    # Down to the water
    - {at: [299, 29, 0], radius: 25}
    - {at: [286, 0, 0], radius: 25}
    - {at: [159, 0, 0], radius: 26}
    - {at: [112, 61, 0], radius: 24}
    - {at: [65, 0, 0], radius: 26}
    - {at: [-32, -2, 0], radius: 26}
    - {at: [-71, 46, 0], radius: 22}
    - {at: [-112, 0, 0], radius: 26}
water:
  points:
    # Down the canal, and out into the basin
    - {at: [71, -60], width: 24}
    - {at: [-257, -60], radius: 38}
    - {at: [-246, -181], radius: 34}
    - {at: [-265, -298], radius: 36}
    - {at: [-210, -319], radius: 36}
    - {at: [-120, -170], radius: 34}
    - {at: [92, -329], radius: 34}
    - {at: [134, -290], radius: 34}
    - {at: [67, -188], radius: 32}
    - {at: [114, -152], radius: 32}
    - {at: [226, -276], radius: 34}
    - {at: [270, -257], radius: 34}
    - {at: [261, -60], radius: 38}
  pieces:
    - {kind: slalom, at: [-92, -60], count: 3}
    - {kind: ring, at: [-253, -227]}
    - {kind: sandbank, at: [-161, -252], width: 10, length: 24}
    - {kind: swell, at: [-34, -235], count: 2, height: 1.1}
    - {kind: ramp, at: [35, -286]}
    - {kind: ring, at: [172, -216]}
    - {kind: ring, at: [262, -165]}
    - {kind: ring, at: [181, -56]}
lakes:
  - {at: [0, -192], size: [680, 344], round: 0.15, depth: 4, quay: true}
pads:
  - {at: [0, -112], size: [330, 24], round: 1, surface: grass}
patches:
  - {at: [0, 180], size: [760, 620], round: 0.5, colour: 9a9098}
  - {at: [155, 265], size: [120, 110], round: 0.4, colour: c09078, edge: 4}
  - {at: [120, 150], size: [220, 140], colour: 78a850, edge: 8}
  - {at: [44, 402], size: [56, 56], colour: 78a850, edge: 3}
landmarks:
  - {name: town_hall, at: [44, 404], scale: 1.15}
  - {name: pagoda, at: [98, 160], heading: -90, scale: 0.7}
  - {name: windmill, at: [-150, -112], heading: 150, scale: 1.2}
  - {name: sea_fort, at: [-110, -224], heading: 20, scale: 0.9}
  - {name: wheel, at: [320, 10], heading: -70}
  - {name: clock_tower, at: [-300, 20], scale: 0.7}
  - {name: downtown, at: [-60, -560], heading: 180}
  - {name: downtown, at: [560, 260], heading: -70}
  - {name: bandstand, at: [148, 258], heading: 150}
  # The streets
  - {name: town_houses, at: [-139, 50], heading: -134}
  - {name: town_houses, at: [-152, 178], heading: 45}
  - {name: town_houses, at: [-37, 166], heading: -135}
  - {name: town_houses, at: [-59, 238], heading: 90}
  - {name: town_houses, at: [4, 442], heading: 45}
  - {name: town_houses, at: [67, 453], heading: -24}
  - {name: town_houses, at: [204, 280], heading: -67}
  - {name: town_houses, at: [313, 26], heading: -88}
  - {name: town_houses, at: [112, 64], heading: 0}
  # The island
  - {name: town_houses, at: [-50, -112], heading: 180}
  - {name: town_houses, at: [100, -112], heading: 180}
areas:
  # The park
  - {at: [98, 160], size: [40, 40]}
  - {at: [115, 152], size: [190, 116], props: [oak, maple, cherry, willow], spacing: [17, 17], cover: 0.65, sizes: [1, 1.4], tints: [5f9a4c, 7ab050, 4a8a5c, f0a8c8]}
  - {at: [0, -112], size: [300, 16], round: 0, props: [willow, poplar], spacing: [13, 13], ground: pad, tints: [7ab050, 5f9a4c]}
  # Terraces line the streets, and fill the quarters behind them.
  - {at: [-224, 68], heading: 3, size: [81, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-131, 114], heading: -91, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-160, 111], heading: 89, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-95, 157], heading: -179, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-72, 186], heading: 1, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-30, 224], heading: -90, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-21, 312], heading: 31, size: [81, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-10, 283], heading: -149, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [8, 347], heading: 110, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [84, 353], heading: -105, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [118, 319], heading: -18, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [91, 292], heading: 162, size: [27, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [200, 234], heading: -116, size: [27, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [269, 89], heading: -49, size: [81, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-161, 16], heading: 0, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [16, 15], heading: 2, size: [54, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [211, 16], heading: 0, size: [81, 12], round: 0, props: [terrace], rows: true, spacing: [26.8, 11], margin: 2.5, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-215, 125], size: [110, 110], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-105, 255], size: [84, 130], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-45, 95], size: [170, 88], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [45, 470], size: [140, 44], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-35, 400], size: [56, 110], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [150, 385], size: [110, 90], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [255, 215], size: [84, 200], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [45, 255], size: [84, 66], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [190, 58], size: [112, 44], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-295, 75], size: [56, 88], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [0, -385], size: [620, 22], heading: 0, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [-362, -190], size: [300, 22], heading: 90, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  - {at: [362, -190], size: [300, 22], heading: 90, round: 0, props: [terrace], rows: true, spacing: [27.5, 22], cover: 0.9, tints: [e8b888, d88868, f0dcb8, 98b0c0, c87860]}
  # Street trees
  - {at: [-130, 140], size: [80, 420], heading: -42, props: [maple, cherry], spacing: [15, 15], cover: 0.4, sizes: [0.8, 1.15], margin: 4, tints: [6fa653, 4f9068, f0a8c8]}
  - {at: [70, 350], size: [160, 190], props: [maple, cherry], spacing: [15, 15], cover: 0.4, sizes: [0.8, 1.15], margin: 4, tints: [6fa653, 4f9068, f0a8c8]}
  - {at: [40, 12], size: [560, 46], round: 0.3, props: [maple, cherry], spacing: [15, 15], cover: 0.4, sizes: [0.8, 1.15], margin: 4, tints: [6fa653, 4f9068, f0a8c8]}
breakables:
  - {prop: cafe_table, at: [171, 281], to: [172, 236], side: left, gap: 1, spacing: 5}
  - {prop: stall, at: [137, 295], to: [155, 227], side: left, gap: 4.5, spacing: 11}
  - {prop: stall, at: [131, 297], to: [161, 286], side: right, gap: 2, spacing: 11}
  - {prop: planter, at: [168, 283], to: [163, 230], side: right, gap: 2, spacing: 12}
  - {prop: bench, at: [72, 192], to: [83, 122], side: left, gap: 2.5, spacing: 18}
