# game/track/themes.py says what each key means.
name: Archipelago
about: Causeways and beaches between warm islands.
order: 6
skyline: islands
landmarks: [lighthouse, sailboat, village, stilt_huts, wreck, sea_fort, pier, sea_arch]
birds: f4f4f4

palette:
  ground: 74b25a
  ground_patch: a4c45e
  ground_high: 4f9a5c
  verge: dcd09c
  rock: b0a498
  rock_band: 8e8684
  shore: f6e6b8
  road: 636a7e
  road_worn: 565c70
  water_shallow: 5fe6d2
  water_deep: 1084b8
  foliage: [3f9c58, 6cb84c, 2a8060, f06a78]

grade: {exposure: 1.04, fill: 0.88, contrast: 1.12, shade: eefaff, light: fffdf8, bloom: 0.26, mist: 0.3, shafts: 0.8}
light:
  sun_heading: 75
  sun_height: 24
  sun: ffe8c0
  ambient: 92aed6
  zenith: 2f8ee0
  horizon: c8ecf2
  sun_haze: fff2d4
  cloud: ffffff
  ridge: 6faac4
  haze_distance: 680
other_times:
  dawn:
    sun_heading: -95
    sun_height: 10
    sun: ffd8b4
    ambient: 98a8cc
    zenith: 68a0d4
    horizon: f0dcd8
    sun_haze: ffe4b0
    cloud: fff0e0
    ridge: 90a4c0
    haze_distance: 489.6
  dusk:
    sun_heading: 85
    sun_height: 10
    sun: ffac74
    ambient: 8c80b8
    zenith: 38408c
    horizon: f09498
    sun_haze: ffc070
    cloud: ffac94
    ridge: 705c98
    haze_distance: 646
    lamps: 0.6
  night:
    sun_heading: 70
    sun_height: 22
    sun: 6c90c0
    ambient: 3c5888
    zenith: 06143c
    horizon: 204878
    sun_haze: 4874a4
    cloud: 385484
    ridge: 142c50
    haze_distance: 612
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: house, radius: 5.75, spacing: [34, 34], reach: 70, cover: 0.22, sizes: [0.9, 1.1], tints: [d9603c, c2483a, 4a6a9a], margin: 8, built: true}
  - {prop: palm, radius: 5.1, spacing: [9, 9], reach: 70, cover: 0.5, tints: [3f9c58, 6cb84c, 2a8060],
     variants: [
       {prop: leaning_palm, share: 2},
       {prop: palm, share: 2},
       {prop: fan_palm},
     ]}
  - {prop: tree, radius: 3.4655116, spacing: [10, 10], reach: 330, cover: 0.3, margin: 16,
     variants: [
       {prop: oak, share: 2},
       {prop: tree, share: 2},
       {prop: cherry, share: 0.7, tints: [f06a78, ff8058]},
     ]}
  - {prop: rock, radius: 1.4387491, spacing: [17, 17], reach: 110, cover: 0.3, sizes: [0.5, 1.9], tints: [a8a09a],
     variants: [
       {prop: rock},
       {prop: boulder},
       {prop: slab},
     ]}
  - {prop: bush, spacing: [6, 6], reach: 26, cover: 0.36, sizes: [0.6, 1.4], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 2.8, gaps: [1.1, 7]}
  - {prop: tall_grass, per_metre: 1.5, gaps: [2.6, 12], tints: [a8cc60, d0d880], drifts: true}
  - {prop: flowers, per_metre: 1.3, gaps: [1.6, 10], tints: [f0506c, fff8e8, ffb03a], drifts: true}
  - {prop: fern, per_metre: 0.9, gaps: [3, 20], tints: [3f9c58, 6cb84c], sizes: [0.9, 1.9], where: under_trees}
  - {prop: agave, per_metre: 0.12, gaps: [3, 16], tints: [5cb090, 78b868], sizes: [0.9, 1.8]}
  - {prop: shrub, per_metre: 0.1, gaps: [4, 22], tints: [3f9c58, 2a8060, e85888], where: under_trees}
  - {prop: reeds, per_metre: 1.2, gaps: [3, 40], tints: [a8c068], sizes: [0.6, 1], where: shore, drifts: true}
  - {prop: pebbles, per_metre: 0.25, gaps: [0.9, 6], tints: [b0a8a0, 8c8488, c8c0b0]}
woods:
  - {prop: copse, cover: 0.42, tree_line: 70, tints: [3f9c58, 5aa84c, 2a8060], variants: [{prop: copse, share: 3}, {prop: far_poplar}]}

crowd:
  tops: {singlet: 3, shirt: 3, dress: 2}
  legs: {shorts: 3, bare: 1}
  hats: {none: 3, sun_hat: 3, cap: 1}
  sunglasses: 0.55
  tints: [ff6a5a, ffd84a, 2fc4d0, f8f4ec, f07ab0]
  leg_tints: [2fa8d0, f0603c, f4e8c8, 27508c]
  poses: {cheer: 3, wave: 3, point: 1, flag: 2, photograph: 1, umbrella: 2, chair: 4, cool_box: 2}
roadside:
  - {prop: stall, every: 500, count: [1, 3], gaps: [4, 5]}
  - {prop: fence, every: 320, count: [5, 10], gaps: [3, 4], tints: [f4f0e6]}
  - {prop: cafe_table, every: 500, count: [2, 4], gaps: [4, 5.5], loose: true}
  - {prop: cask, every: 600, count: [2, 4], gaps: [3, 4], tiers: 2, loose: true}
  - {prop: bench, every: 700, gaps: [3, 3.5]}
  - {prop: sign_limit, every: 1200, gaps: [2.6, 3]}

sound:
  music: archipelago
  calls: [gull]
  seconds_between_calls: 6

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Coral, Pelican, Lagoon, Turtle, Mango, Pearl, Trade-wind, Conch, Castaway, Marlin, Driftwood, Coconut]
  figures: {bend: 4, s_bend: 4, esses: 2, hairpin: 2, sweeper: 2, tightening: 2, carousel: 1}
  shapes: {loop: 3, eight: 1}
  climb: [7, 12]
  land: {relief: [6, 8], scale: [100, 130], rise: [-14, -12], reach: [100, 130]}
  on_straights: [bridge]
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 7, rain: 1}
  sights: [lighthouse, village, village]
  coast: islands
  dressing:
    banks: {bowl: 2, wall_ride: 1}
    attractions: {big_jump: 1}
    boost_pads: [3, 4]
    puddles: [1, 3]
    arches: [{prop: sea_arch, radius: 45}]
    sights:
      - {prop: lighthouse, radius: 7, gap: 20}
      - {prop: sea_fort, radius: 21, gap: 70}
      - {prop: wreck, radius: 29, gap: 70}
      - {prop: stilt_huts, radius: 14, gap: 75}
      - {prop: village, radius: 25, gap: 15}
      - {prop: stilt_huts, radius: 14, gap: 75}
    at_hairpins: {prop: cask, spacing: 2.5}
    areas:
      - {count: 2, astride: true, size: [66, 110], round: 0.3, props: [house], spacing: [16, 16], rows: true, face_road: true, cover: 0.85, margin: 6,
         row: {prop: stall, length: 14, gap: 3.5, spacing: 5}, crowd: 12}
      - {count: 2, astride: true, size: [54, 120], round: 0, props: [palm, leaning_palm], rows: true, spacing: [27, 10], sizes: [1, 1.3], margin: 3, row: {prop: cafe_table, gap: 3.5, spacing: 6}}
      - {size: [40, 90], round: 0, props: [banana], rows: true, spacing: [8, 8], sizes: [1, 1.3], row: {prop: fence, length: 42, colour: f4f0e6}}
      - {count: 2, size: [220, 200], props: [sailboat], spacing: [50, 50], cover: 0.5, ground: water, margin: 40}
