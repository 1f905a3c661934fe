# game/track/themes.py says what each key means.
name: Playground
about: A park of cherry trees, made for playing with cars.
order: 1
skyline: peaks
landmarks: [windmill, balloon, pagoda, bandstand, big_top, floodlight, pit_building]
specks: {shape: petal, count: 90, tints: [f9d0d6, f6b3c4], opacity: 1, velocity: [1.3, 1, -0.5], size: 0.06}

palette:
  ground: 8fb455
  ground_patch: b4c25c
  ground_high: 6f9f5a
  verge: bdb877
  rock: a39a94
  rock_band: 8c8487
  shore: e2d2a2
  road: 626982
  road_worn: 555b73
  concrete: d8d2c8
  foliage: [f6b3c4, f9d0d6, 6fa653, 4a8a5c, ee93b0]

grade: {exposure: 1.08, fill: 0.88, saturation: 1.04, shade: f2f6ff, light: fffbf4, mist: 0.7}
light:
  sun_heading: 58
  sun_height: 21
  sun: ffe2b4
  ambient: 94a4d2
  zenith: 4f8fd8
  horizon: cfe2ee
  sun_haze: ffe9c8
  cloud: fff6ec
  ridge: 7f9fc0
  haze_distance: 560
other_times:
  dawn:
    sun_heading: -80
    sun_height: 11
    sun: ffd2b0
    ambient: 9c9ccc
    zenith: 7a9cd8
    horizon: f4d0dc
    sun_haze: ffe2b8
    cloud: ffe4dc
    ridge: 9c94c0
    haze_distance: 403.2
  dusk:
    sun_heading: 70
    sun_height: 11
    sun: ffb478
    ambient: 8884bc
    zenith: 3c4a94
    horizon: e8a0a0
    sun_haze: ffc47c
    cloud: ffbc9c
    ridge: 6c64a0
    haze_distance: 532
    lamps: 0.6
  night:
    sun_heading: 30
    sun_height: 30
    sun: 6c84bc
    ambient: 44548c
    zenith: 08143a
    horizon: 2a4278
    sun_haze: 46629c
    cloud: 3c5088
    ridge: 18264e
    haze_distance: 504
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: house, radius: 5.75, spacing: [46, 46], reach: 150, cover: 0.14, sizes: [1, 1.2], tints: [d9603c, c2483a, 4a6a9a], margin: 22, built: true}
  - {prop: tree, radius: 3.4655116, spacing: [10, 10], reach: 120, cover: 0.4,
     variants: [
       {prop: cherry, share: 6, tints: [f6b3c4, f9d0d6, fcc0d0, f4a4bc]},
       {prop: tree, share: 1.5, tints: [6fa653, 8ab850]},
       {prop: oak, share: 1.5, tints: [4a8a5c, 5f9a4c]},
       {prop: willow, share: 0.8, tints: [9cc060]},
     ]}
  - {prop: pine, radius: 2.5000317, spacing: [10, 10], reach: 210, cover: 0.26, tints: [3f7654, 2f6650, 4f8458],
     variants: [
       {prop: pine, share: 2},
       {prop: spruce, share: 2},
       {prop: fir, share: 2},
       {prop: scots_pine},
     ]}
  - {prop: rock, radius: 1.4387491, spacing: [17, 17], reach: 70, cover: 0.3, sizes: [0.5, 1.9], tints: [a8a09a],
     variants: [
       {prop: rock},
       {prop: boulder},
       {prop: slab},
     ]}
  - {prop: bush, spacing: [6, 6], reach: 26, cover: 0.36, sizes: [0.6, 1.4], tints: [5f9a4c, 7aa850, 4a8a5c], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 3, gaps: [1.1, 7]}
  - {prop: tall_grass, per_metre: 1.8, gaps: [2.6, 14], tints: [a8c85c, 8cb850, c8d070], drifts: true}
  - {prop: flowers, per_metre: 1.6, gaps: [1.6, 10], tints: [fff8e8, ffd84a, f07a9c], drifts: true}
  - {prop: lupins, per_metre: 0.7, gaps: [3, 14], tints: [a890f0, 8878e8, f090c0], drifts: true}
  - {prop: fern, per_metre: 0.5, gaps: [4, 22], tints: [5f9a4c, 78b050], where: under_trees}
  - {prop: shrub, per_metre: 0.08, gaps: [5, 26], tints: [5f9a4c, 7aa850, 4a8a5c], where: under_trees}
  - {prop: sapling, per_metre: 0.04, gaps: [6, 24], tints: [8fc050, 6fa653]}
  - {prop: stump, per_metre: 0.02, gaps: [5, 22], where: under_trees}
  - {prop: reeds, per_metre: 2, gaps: [3, 45], tints: [88a850, a8b860], where: shore}
  - {prop: pebbles, per_metre: 0.25, gaps: [0.9, 6], tints: [b0a8a0, 8c8488, c8c0b0]}
  - {prop: petals, per_metre: 0.15, gaps: [0, 3], tints: [f9d0d6, f6b3c4]}
woods:
  - {prop: spire, cover: 0.24, tree_line: 200, tints: [3f7654, 2f6650, 37705a], variants: [{prop: spire}, {prop: far_fir}]}
  - {prop: copse, cover: 0.16, tree_line: 200, variants: [{prop: copse, share: 2}, {prop: far_poplar}]}
roadside:
  - {prop: bale, every: 170, count: [6, 12], gaps: [3.2, 4], where: corners, tiers: 2, loose: true}
  - {prop: fence, every: 220, count: [8, 18], gaps: [3.5, 5], tints: [f4f0e6]}
  - {prop: stall, every: 600, count: [1, 3], gaps: [5, 6]}
  - {prop: round_bale, every: 400, count: [2, 4], gaps: [5, 8], loose: true}
  - {prop: tyres, every: 400, count: [4, 8], gaps: [3, 4], loose: true}
  - {prop: signpost, every: 700, gaps: [2.7, 3.2]}

sound:
  music: title
  calls: [finch, blackbird]
  seconds_between_calls: 4

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Blossom, Clover, Orchard, Skylark, Meadow, Bramble, Honey, Maypole, Foxglove, Millpond, Linnet, Cowslip]
  figures: {bend: 4, s_bend: 3, esses: 3, hairpin: 2, sweeper: 2, tightening: 2, carousel: 1}
  shapes: {loop: 3, eight: 1}
  climb: [10, 24]
  land: {relief: [4, 9], rise: [30, 55], reach: [340, 440]}
  loose: gravel
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 8, rain: 1, fog: 1}
  sights: [windmill, pagoda, balloon, windmill]
  lake_chance: 0.8
  dressing:
    attractions: {big_jump: 0.8, ford: 0.6, crossing: 0.6}
    boost_pads: [3, 4]
    puddles: [0, 1]
    sights:
      - {prop: big_top, radius: 20, yard: gravel}
      - {prop: wheel, radius: 26, yard: gravel}
      - {prop: windmill, radius: 12}
      - {prop: bandstand, radius: 8}
      - {prop: pit_building, radius: 24, yard: tarmac}
      - {prop: balloon, radius: 8, gap: 40}
      - {prop: pagoda, radius: 10}
      - {prop: floodlight, radius: 4}
    at_hairpins: {prop: bale, tiers: 2}
    areas:
      - {count: 2, size: [55, 100], round: 0, props: [cherry], rows: true, spacing: [11, 11], sizes: [0.8, 1], row: {prop: fence, length: 56, colour: f4f0e6}}
      - {count: 2, astride: true, size: [66, 110], round: 0.3, props: [house], spacing: [16, 16], rows: true, face_road: true, sizes: [1, 1.2], cover: 0.8, margin: 6,
         row: {prop: stall, length: 14, gap: 3.5, spacing: 5}, crowd: 14}
      - {size: [70, 100], round: 0.4, props: [round_bale], rows: true, spacing: [16, 14], cover: 0.7, tints: [e6c566]}
      - {size: [34, 70], props: [camper, tent, tent], spacing: [11, 11], cover: 0.8, tints: [e8503a, f4c23a, 3a8ad8], crowd: 12}
      - {astride: true, size: [56, 120], round: 0, props: [poplar], rows: true, spacing: [28, 12], sizes: [1, 1.25], tints: [6fa653, 8ab850], margin: 4}
    patches: [e0cc58, a890d8]
