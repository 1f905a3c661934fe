# game/track/themes.py says what each key means.
name: Rice terraces
about: Flooded terraces and bamboo, in warm rain.
order: 9
skyline: karst
landmarks: [drum_tower, village_gate, covered_bridge, water_wheel, stilt_house, lantern_string, karst, karst_twins]
birds: f8f8f4
lamp: lantern_post
boat: sampan
specks: {shape: leaf, count: 50, tints: [9cc850, c8d468, 6cb050], opacity: 1, velocity: [1.2, 0.9, -0.7], size: 0.08}
night_specks: {shape: ember, count: 110, tints: [d8ff60, f4ff90], opacity: 1, velocity: [0.15, 0.1, 0.06], size: 0.05}

palette:
  ground: 5cae4c
  ground_patch: 92c84c
  ground_high: 3c8c58
  verge: 9c6850
  rock: a4aaa0
  rock_band: 848e8c
  shore: b8a478
  mud: 846048
  gravel: b09474
  road: 6e7482
  road_worn: 606674
  centre_line: f4f0e6
  concrete: b4b4a6
  accent: e0442e
  water_shallow: 94bcb4
  water_deep: 2a8a80
  rice: 84d44a
  ripe_rice: f4d04c
  fields: 0.5
  foliage: [74c04c, 4ca858, 9cd054, 389468]

grade: {exposure: 1.08, fill: 0.95, contrast: 1.1, saturation: 1.06, shade: ecfffc, light: fffef0, bloom: 0.34, mist: 1, shafts: 1.4}
light:
  sun_heading: 120
  sun_height: 30
  sun: fff2cc
  ambient: 9cc0c8
  zenith: 68b8e0
  horizon: d8eeea
  sun_haze: fff8dc
  cloud: ffffff
  ridge: 38848c
  haze_distance: 600
other_times:
  dawn:
    sun_heading: 170
    sun_height: 11
    sun: ffd498
    ambient: a0a8bc
    zenith: 90b8e0
    horizon: fcd8b4
    sun_haze: ffd478
    cloud: ffe4c0
    ridge: 948cac
    haze_distance: 480
  dusk:
    sun_heading: 110
    sun_height: 10
    sun: ffa878
    ambient: 8080b4
    zenith: 38448c
    horizon: f09c98
    sun_haze: ffb470
    cloud: ffa894
    ridge: 54548c
    haze_distance: 560
    lamps: 0.7
  night:
    sun_heading: 160
    sun_height: 24
    sun: 78a0c0
    ambient: 406080
    zenith: 081c3c
    horizon: 2c5874
    sun_haze: 6494ac
    cloud: 3c6480
    ridge: 102c44
    haze_distance: 560
    lamps: 1
climates:
  rain: {air: {dawn: ffe4c0, day: dcf4ec, dusk: c898a8, night: 284860}, cover: 0.55, sunshine: 0.62, haze_distance: 400}
  fog: {air: {dawn: e8f0dc, day: dcf0e8, dusk: cca4ac, night: 30506c}, cover: 0.85, sunshine: 0.65, haze_distance: 135}

scenery:
  - {prop: stilt_house, spacing: [44, 44], reach: 80, cover: 0.2, sizes: [0.9, 1.1], tints: [d8b468, b89858], margin: 6, built: true}
  - {prop: bamboo, spacing: [10.5, 10.5], reach: 62, cover: 0.68, sizes: [0.8, 1.25], margin: 2.5, radius: 4}
  - {prop: banana, spacing: [11, 11], reach: 34, cover: 0.3, sizes: [0.8, 1.3], tints: [8cd050, 64bc50], margin: 3.5, radius: 2}
  - {prop: pinnacle, spacing: [31, 31], reach: 130, cover: 0.22, sizes: [0.7, 1.7], margin: 8}
  - {prop: bush, spacing: [6, 6], reach: 22, cover: 0.3, sizes: [0.6, 1.3], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 1.6, gaps: [1, 4.5], sizes: [0.8, 1.6]}
  - {prop: tall_grass, per_metre: 0.9, gaps: [2.6, 9], tints: [a4d060, 7cbc58, d0dc88], drifts: true}
  - {prop: fern, per_metre: 1.1, gaps: [2.6, 14], tints: [4ca858, 74c04c, 389468], where: under_trees}
  - {prop: reeds, per_metre: 1.2, gaps: [3, 30], tints: [8cbc58, b4c868], where: shore}
  - {prop: flowers, per_metre: 0.22, gaps: [1.6, 5], tints: [fff8e8, f8a0c0, ffd848]}
woods:
  - {prop: copse, cover: 0.6, tree_line: 160, tints: [4ca858, 389468, 64b454]}
roadside:
  - {prop: cane, every: 150, count: [5, 11], gaps: [3, 4], where: corners, loose: true}
  - {prop: fence, every: 420, count: [5, 10], gaps: [2.6, 3], tints: [c0b468]}
  - {prop: sign_slide, every: 900, gaps: [2.6, 3], where: before_corners}
  - {prop: bale, every: 500, count: [3, 6], gaps: [2.6, 3], tiers: 2, loose: true}
  - {prop: signpost, every: 900, gaps: [2.7, 3.2]}
waders:
  - {prop: heron, per_hectare: 4.5, size: 1.15}
  - {prop: scarecrow, per_hectare: 1.3, size: 1.2}
  - {prop: buffalo, per_hectare: 1, margin: 26, size: 1.2}

crowd:
  tops: {cape: 5, jacket: 1, shirt: 1}
  legs: {trousers: 1, shorts: 2}
  hats: {conical_hat: 4, none: 1}
  sunglasses: 0
  tints: [f4c23a, e8503a, 4aa8e0, f07ab0, 8a68d0]
  poses: {cheer: 3, clap: 2, wave: 4, watch: 2, point: 1, flag: 1, photograph: 1, umbrella: 2}
  camps: []

sound:
  music: paddies
  calls: [frogs, frogs, bamboo_knock, heron, temple_bell]
  seconds_between_calls: 6

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Jade, Egret, Monsoon, Bamboo, Lotus, Buffalo, Firefly, Mirror, Seedling, Dragonfly, Millwheel, Teahouse]
  figures: {bend: 3, s_bend: 4, esses: 3, hairpin: 2, sweeper: 2, tightening: 2, carousel: 1, switchbacks: 2}
  shapes: {loop: 3, stage: 1}
  climb: [18, 30]
  land: {relief: [5, 8], rise: [24, 40], reach: [300, 380]}
  width: [13, 15]
  bank: 3
  loose: mud
  loose_chance: 0.3
  times: {day: 4, dawn: 3, dusk: 2, night: 1}
  weathers: {rain: 4, clear: 3, fog: 1}
  paddies: true
  dressing:
    banks: {bowl: 2, wall_ride: 1}
    attractions: {ford: 0.9, big_jump: 0.5}
    puddles: [1, 2]
    arches: [{prop: village_gate, radius: 18}, {prop: lantern_string, radius: 11}, {prop: lantern_string, radius: 11}]
    sights:
      - {prop: drum_tower, radius: 11}
      - {prop: karst_twins, radius: 65, gap: 45}
      - {prop: water_wheel, radius: 10}
      - {prop: karst, radius: 61, gap: 35}
      - {prop: karst, radius: 61, gap: 60}
      - {prop: water_wheel, radius: 10}
      - {prop: karst_twins, radius: 65, gap: 120}
      - {prop: karst, radius: 61, gap: 120}
    at_hairpins: {prop: cane, gap: 2, spacing: 2.6}
    areas:
      - {count: 2, astride: true, size: [76, 100], props: [stilt_house, stilt_house, banana], spacing: [16, 16], face_road: true, margin: 6, row: {prop: stall, length: 14, gap: 4, spacing: 5}, crowd: 12}
      - {count: 2, astride: true, size: [50, 110], round: 0.4, props: [bamboo], spacing: [8, 8], sizes: [0.9, 1.2], margin: 5, row: {prop: cane, gap: 2, spacing: 2.6}}
      - {size: [28, 56], props: [banana, hayrick], spacing: [7, 7], row: {prop: fence}}
      - {size: [40, 60], props: [pinnacle], spacing: [12, 12], sizes: [0.8, 1.8], margin: 6}
