# game/track/themes.py says what each key means.
name: Mountain pass
about: A mountain of hairpins, in autumn.
order: 3
skyline: peaks
landmarks: [torii, pagoda, chalet, inn, station, water_mill, stone_lantern, radio_mast, cable_pylon]
specks: {shape: maple, count: 110, tints: [e2572b, f0922e, f2c043, c23a2c], opacity: 1, velocity: [1.6, 1.2, -0.8], size: 0.12}

palette:
  ground: b39a4a
  ground_patch: c4823c
  ground_high: 8f8a4c
  verge: b09468
  rock: 968c8c
  rock_band: 7c747c
  shore: b9a888
  centre_line: f2c043
  snow_line: 175
  foliage: [e2572b, f0922e, f2c043, c23a2c, 3f6650]

grade: {contrast: 1.12, shade: f0f4ff, light: fffaf2, mist: 0.9, shafts: 1.3}
light:
  sun_heading: -48
  sun_height: 25
  sun: ffdcac
  ambient: b0a9d4
  zenith: 5b8cc8
  horizon: e3d6d2
  sun_haze: ffe2b4
  cloud: fff0de
  ridge: 7f82b0
  haze_distance: 720
other_times:
  dawn:
    sun_heading: -125
    sun_height: 15
    sun: ffd0b0
    ambient: a09cc8
    zenith: 8098d0
    horizon: ecd4dc
    sun_haze: ffdcc0
    cloud: ffe8e0
    ridge: 9890bc
    haze_distance: 518.4
  dusk:
    sun_heading: 165
    sun_height: 13
    sun: ffac70
    ambient: 907cb0
    zenith: 443c84
    horizon: e49490
    sun_haze: ffb868
    cloud: ffac88
    ridge: 6c5490
    haze_distance: 684
    lamps: 0.6
  night:
    sun_heading: -160
    sun_height: 14
    sun: 7884bc
    ambient: 4c5088
    zenith: 0c1038
    horizon: 343c74
    sun_haze: 545c9c
    cloud: 444c84
    ridge: 1c2048
    haze_distance: 648
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: tree, radius: 3.4655116, spacing: [8.5, 8.5], reach: 130, cover: 0.52, tints: [e2572b, f0922e, f2c043, c23a2c, e87a2a],
     variants: [
       {prop: maple, share: 4},
       {prop: tree, share: 3},
       {prop: oak, share: 3},
       {prop: dead_tree, share: 0.25},
     ]}
  - {prop: poplar, radius: 1.8522036, spacing: [13, 13], reach: 90, cover: 0.24, tints: [f2c043, f5d35a],
     variants: [
       {prop: birch, share: 2},
       {prop: poplar},
     ]}
  - {prop: pine, radius: 2.5000317, spacing: [13, 13], reach: 260, cover: 0.36, sizes: [0.9, 1.7], tints: [3f7654, 2f6650, 4f8458],
     variants: [
       {prop: spruce, share: 3},
       {prop: pine, share: 3},
       {prop: fir, share: 2},
       {prop: scots_pine},
       {prop: snag, share: 0.25},
       {prop: larch, share: 1.3, tints: [e8b038, d89830]},
     ]}
  - {prop: rock, radius: 1.4387491, spacing: [17, 17], reach: 70, cover: 0.3, sizes: [0.5, 1.9], tints: [a8a09a],
     variants: [
       {prop: rock},
       {prop: boulder},
       {prop: slab},
     ]}
  - {prop: bush, spacing: [6, 6], reach: 26, cover: 0.36, sizes: [0.6, 1.4], tints: [c8662c, a88a38, b8452c], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 2.6, gaps: [1.1, 6], tints: [d0b45c, b8a44c, 9c9c48, d8a04c]}
  - {prop: tall_grass, per_metre: 1.9, gaps: [2.6, 12], tints: [e8cc84, dcb464, c8a050], drifts: true}
  - {prop: fern, per_metre: 0.7, gaps: [3, 18], tints: [c8682c, d88c34, 7c8c3c], where: under_trees}
  - {prop: sapling, per_metre: 0.07, gaps: [4, 24], tints: [f2c043, e2572b, f0922e], where: under_trees}
  - {prop: young_fir, per_metre: 0.07, gaps: [4, 20], tints: [3f7654, 2f6650, 4f8458]}
  - {prop: stump, per_metre: 0.025, gaps: [4, 18]}
  - {prop: log, per_metre: 0.025, gaps: [5, 20], where: under_trees}
  - {prop: reeds, per_metre: 2, gaps: [3, 45], tints: [c8b060, a8a050], where: shore}
  - {prop: pebbles, per_metre: 0.25, gaps: [0.9, 6], tints: [b0a8a0, 8c8488, c8c0b0]}
  - {prop: maple_leaves, per_metre: 0.5, gaps: [-0.4, 4], tints: [e2572b, f0922e, f2c043, c23a2c]}
woods:
  - {prop: spire, cover: 0.5, tree_line: 135, tints: [3f7654, 2f6650, 37705a], variants: [{prop: spire}, {prop: far_fir}]}
  - {prop: copse, cover: 0.22, tree_line: 75, variants: [{prop: copse, share: 2}, {prop: far_poplar}]}

crowd:
  tops: {jacket: 5, parka: 1, shirt: 1}
  legs: {trousers: 1}
  hats: {none: 3, beanie: 2, cap: 2}
  sunglasses: 0.05
  tints: [3a8ad8, f4f0e6, 2fa8a0, 27508c, e8503a, 7a5cc8, f4c23a]
roadside:
  - {prop: sign_bend, every: 420, gaps: [2.6, 3], where: before_corners}
  - {prop: sign_deer, every: 900, gaps: [2.6, 3]}
  - {prop: sign_rocks, every: 1100, gaps: [2.6, 3]}
  - {prop: fence, every: 190, count: [6, 16], gaps: [3, 3.8]}
  - {prop: bale, every: 260, count: [4, 8], gaps: [3, 3.4], tiers: 2, loose: true}
  - {prop: round_bale, every: 600, count: [2, 3], gaps: [4.5, 6], loose: true}
  - {prop: signpost, every: 800, gaps: [2.7, 3.2]}
  - {prop: churn, every: 900, count: [2, 4], gaps: [2.6, 3]}
  - {prop: mailbox, every: 900, count: [1, 3], gaps: [2.6, 3]}

sound:
  music: pass
  calls: [blackbird, finch, hawk]
  seconds_between_calls: 7

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Ember, Cedar, Lantern, Heron, Rowan, Shrine, Amber, Persimmon, Larch, Fox, Acorn, Woodsmoke]
  figures: {bend: 4, s_bend: 3, esses: 2, hairpin: 2, sweeper: 2, tightening: 2, carousel: 0, switchbacks: 3}
  shapes: {stage: 3, loop: 1}
  climb: [24, 40]
  land: {relief: [7, 11], rise: [50, 80], reach: [340, 440]}
  width: [13, 14]
  on_straights: [tunnel, ""]
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 6, rain: 1, fog: 1, snow: 1}
  sights: [pagoda, chalet, pagoda, chalet]
  arch: torii
  lake_chance: 0.4
  dressing:
    banks: {bowl: 2, wall_ride: 1}
    attractions: {crossing: 0.5, ford: 0.7, big_jump: 0.4}
    puddles: [0, 1]
    arches: [{prop: torii, radius: 16}, {prop: torii, radius: 16}]
    sights:
      - {prop: pagoda, radius: 10}
      - {prop: inn, radius: 16, yard: gravel}
      - {prop: water_mill, radius: 13, yard: gravel}
      - {prop: radio_mast, radius: 10, gap: 45}
      - {prop: pagoda, radius: 10}
      - {prop: chalet, radius: 11}
    at_hairpins: {prop: bale, tiers: 2}
    areas:
      - {count: 2, astride: true, size: [66, 120], round: 0.3, props: [house], spacing: [16, 16], rows: true, face_road: true, sizes: [1.1, 1.3], cover: 0.7, margin: 6,
         tints: [b8452c, 5c6478, 8c4c38], row: {prop: stall, length: 14, gap: 3.5, spacing: 5}, crowd: 12}
      - {count: 2, size: [55, 110], round: 0, props: [tree], rows: true, spacing: [11, 9], sizes: [0.55, 0.7], tints: [d8402c, e8702c, 8cac48], row: {prop: fence, length: 56}}
      - {size: [70, 110], round: 0.4, props: [round_bale, hayrick], spacing: [15, 15], cover: 0.7, tints: [e6c566], row: {prop: fence, length: 42}}
      - {astride: true, size: [56, 130], round: 0, props: [poplar], rows: true, spacing: [28, 12], sizes: [1, 1.25], tints: [f2c043, f5d35a], margin: 4}
      - {astride: true, size: [50, 90], round: 0, props: [stone_lantern], rows: true, spacing: [25, 11], margin: 3}
