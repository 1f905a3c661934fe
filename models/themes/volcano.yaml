# game/track/themes.py says what each key means.
name: Volcano
about: Black ash, steam and a lake of lava.
order: 10
skyline: islands
smoking_cone: -35
landmarks: [basalt_arch, basalt_cliff, seismic_hut, buried_house, steam_works, cooling_tower, pipe_bridge, sea_stack]
lava_tubes: true
specks: {shape: flake, count: 420, tints: [d8ccd8, 9a8ca4, 4c4058], opacity: 0.8, velocity: [1.6, 1.2, -1.0], size: 0.026}
embers: {shape: ember, count: 60, tints: [ff7a24, ffb03a, ff5020], opacity: 1, velocity: [2.2, 1.6, 0.7], size: 0.03}

palette:
  ground: 353450
  ground_patch: 44364e
  ground_high: 4c3650
  verge: 4c3c50
  rock: 363656
  rock_band: 4c3c58
  shore: 302a3e
  boulder: 5d546e
  road: 747494
  road_worn: 646484
  centre_line: f4d040
  kerb: f0601c
  barrier: e8dcd0
  concrete: a09cb4
  accent: f4c428
  gravel: a8644c
  ash: 686084
  water_shallow: 2fb4b4
  water_deep: 14507c
  fields: 0.45
  ledges: 0.75
  foliage: [84b048, a4c048, 5c9c50]

grade: {exposure: 1.14, fill: 1, contrast: 1.08, saturation: 1.06, shade: f4eeff, light: fff8ee, bloom: 0.32, mist: 0.5, shafts: 0.7}
light:
  sun_heading: 125
  sun_height: 24
  sun: fcecd8
  ambient: a8a4d8
  zenith: 3478c4
  horizon: d8c8dc
  sun_haze: ffdcc8
  cloud: fff0e4
  ridge: 74689c
  haze_distance: 1000
other_times:
  dawn:
    sun_heading: -72
    sun_height: 16
    sun: ffd8c0
    ambient: aca0dc
    zenith: 4478b8
    horizon: e8b4c4
    sun_haze: ffd498
    cloud: ffd4c4
    ridge: 806098
    haze_distance: 850
  dusk:
    sun_heading: 100
    sun_height: 11
    sun: ffac78
    ambient: 9480c8
    zenith: 242468
    horizon: c05c7c
    sun_haze: ffa050
    cloud: f08070
    ridge: 4c3068
    haze_distance: 950
    lamps: 0.65
  night:
    sun_heading: 150
    sun_height: 32
    sun: 747cc4
    ambient: 54509c
    zenith: 0c0a30
    horizon: 58284c
    sun_haze: 44407c
    cloud: 5c2c48
    ridge: 24163c
    haze_distance: 850
    lamps: 1

scenery:
  - {prop: spatter_cone, spacing: [95, 95], reach: 130, cover: 0.3, sizes: [0.8, 1.6], margin: 12}
  - {prop: basalt, spacing: [16, 16], reach: 70, cover: 0.3, sizes: [0.9, 2.8], tints: [747094, 626084, 7c6c8c], margin: 5}
  - {prop: clinker, spacing: [8.5, 8.5], reach: 70, cover: 0.45, sizes: [0.6, 2.1], tints: [585478, 8c5048, 48446c]}
  - {prop: fumarole, spacing: [42, 42], reach: 60, cover: 0.3, sizes: [0.8, 1.5]}
  - {prop: lava_bomb, spacing: [27, 27], reach: 40, cover: 0.36, sizes: [0.6, 1.4], tints: [40364c]}
  - {prop: burnt_tree, spacing: [16, 16], reach: 70, cover: 0.2, tints: [b8a8bc, 9c8498]}
  - {prop: moss, spacing: [6, 6], reach: 34, cover: 0.24, sizes: [0.7, 1.7], margin: 3.2}
  - {prop: silversword_bloom, spacing: [9, 9], reach: 20, cover: 0.36, sizes: [1, 1.7], tints: [d4e4e4], margin: 3}
verges:
  - {prop: silversword, per_metre: 0.16, gaps: [1.8, 10], tints: [d4e4e4, b8d4d0], sizes: [0.7, 1.5]}
  - {prop: tuft, per_metre: 0.4, gaps: [1.4, 8], tints: [c8b848, 9cb848, d89840]}
  - {prop: scree, per_metre: 0.12, gaps: [2, 12], tints: [48446c, 8c5048]}
  - {prop: lupins, per_metre: 0.14, gaps: [2.2, 9], tints: [8c6ce0, b078e0], drifts: true}
  - {prop: pebbles, per_metre: 0.8, gaps: [0.5, 9], tints: [38304a, a85840, 6a6080, 38304a, e0c448], sizes: [0.7, 2]}
roadside:
  - {prop: sign_bend, every: 600, gaps: [2.6, 3], where: before_corners}
  - {prop: sign_rocks, every: 450, gaps: [2.6, 3]}
  - {prop: roadworks, every: 500, count: [2, 4], gaps: [1.2, 1.25], where: straights, loose: true, tints: [f4c428]}
  - {prop: barrel, every: 450, count: [2, 5], gaps: [2.8, 3.6], tiers: 2, loose: true, tints: [f4c428, 2a9c9c, f0601c]}
  - {prop: fence, every: 500, count: [4, 9], gaps: [3.2, 4.5], tints: [584858]}

crowd:
  tops: {parka: 4, jacket: 4, work_vest: 1}
  legs: {trousers: 1}
  hats: {beanie: 3, hard_hat: 2, none: 2}
  tints: [f0601c, f4c428, 2a9c9c, e8e0d4, d8407c]

sound:
  music: volcano
  calls: [rumble, rumble, rockfall, bubbling]
  seconds_between_calls: 7
  crickets: false

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Cinder, Basalt, Obsidian, Ember, Pumice, Sulphur, Caldera, Magma, Tephra, Brimstone, Scoria, Furnace]
  figures: {bend: 4, s_bend: 4, esses: 2, hairpin: 2, sweeper: 4, tightening: 2, carousel: 2, switchbacks: 1}
  shapes: {loop: 3, eight: 1, stage: 2}
  climb: [16, 30]
  land: {relief: [10, 15], scale: [100, 140], rise: [12, 32], reach: [260, 360]}
  width: [14, 16]
  bank: 6
  ground: ash
  loose: ash
  loose_chance: 0.9
  on_straights: [tunnel, tunnel, jump]
  times: {day: 3, dawn: 2, dusk: 4, night: 2}
  weathers: {clear: 8, fog: 1}
  dressing:
    banks: {bowl: 2, wall_ride: 1}
    attractions: {vents: 1, big_jump: 0.6}
    crater: [130, 170]
    lava_lakes: 3
    arches: [{prop: basalt_arch, radius: 25}, {prop: pipe_bridge, radius: 25}]
    sights:
      - {prop: steam_works, radius: 22, yard: ash}
      - {prop: basalt_cliff, radius: 17}
      - {prop: cooling_tower, radius: 14}
      - {prop: seismic_hut, radius: 10}
      - {prop: buried_house, radius: 11}
      - {prop: basalt_cliff, radius: 17}
      - {prop: wellhead, radius: 6}
    at_hairpins: {prop: roadworks, gap: 1.2, spacing: 5, colour: f4c428}
    areas:
      - {count: 2, astride: true, size: [90, 140], props: [basalt, basalt, clinker], spacing: [10, 10], cover: 0.6, sizes: [1.1, 1.7], margin: 6}
      - {astride: true, size: [110, 130], props: [burnt_tree, burnt_pine], spacing: [13, 13], cover: 0.6, sizes: [0.9, 1.4], margin: 6}
      - {size: [50, 130], props: [fumarole], spacing: [17, 17], cover: 0.7, sizes: [0.8, 1.1], row: {prop: barrel, length: 14, spacing: 2, colour: f4c428}}
      - {astride: true, size: [90, 140], props: [silversword_bloom, moss, moss], spacing: [8, 8], cover: 0.5, sizes: [1, 1.6], margin: 5}
      - {size: [40, 100], props: [buried_house], spacing: [26, 26], face_road: true, margin: 5, row: {prop: fence, length: 42, colour: e8e0d4}}
    patches: [d8b440, 88443c, 648c44, 88443c]
