# game/track/themes.py says what each key means.
name: Circuit
about: A race track in open country.
order: 11
skyline: hills
landmarks: [grandstand, wheel, balloon, pit_building, floodlight]

palette:
  ground: 7fac54
  ground_patch: a2ba58
  ground_high: 6a9a58
  verge: b2b478
  rock: a09890
  rock_band: 8a8484
  shore: dccea0
  foliage: [5f9a4c, 8fb44a, 3f7f56, d8b846]

grade: {contrast: 1.12, shade: f2f8ff, light: fffcf6, mist: 0.6}
light:
  sun_heading: -70
  sun_height: 20
  sun: ffe0b0
  ambient: 94a4d0
  zenith: 4a88d4
  horizon: d6e2ea
  sun_haze: ffe6c0
  cloud: fff4e6
  ridge: 84a2bc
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
  - {prop: house, radius: 5.75, spacing: [50, 50], reach: 150, cover: 0.1, sizes: [1, 1.2], tints: [d9603c, c2483a, 4a6a9a], margin: 30, built: true}
  - {prop: tree, radius: 3.4655116, spacing: [10, 10], reach: 120, cover: 0.3, margin: 10,
     variants: [
       {prop: oak, share: 3},
       {prop: tree, share: 3},
       {prop: maple, share: 2},
       {prop: cherry, share: 0.5, tints: [f8f0e8]},
       {prop: willow, share: 0.6, tints: [9cc060]},
     ]}
  - {prop: pine, radius: 2.5000317, spacing: [10, 10], reach: 150, cover: 0.16, tints: [3f7654, 2f6650, 4f8458], margin: 14,
     variants: [
       {prop: pine, share: 2},
       {prop: spruce, share: 2},
       {prop: fir, share: 2},
       {prop: scots_pine},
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
woods:
  - {prop: spire, cover: 0.2, tree_line: 200, tints: [3f7654, 2f6650, 37705a], variants: [{prop: spire}, {prop: far_fir}]}
  - {prop: copse, cover: 0.16, tree_line: 200, variants: [{prop: copse, share: 2}, {prop: far_poplar}]}
roadside:
  - {prop: tyres, every: 200, count: [8, 16], gaps: [3.2, 4], where: corners, loose: true}
  - {prop: bale, every: 400, count: [5, 10], gaps: [3, 4], tiers: 2, loose: true}
  - {prop: fence, every: 350, count: [10, 20], gaps: [5, 6], where: straights, tints: [f4f0e6]}
  - {prop: sign_slide, every: 900, gaps: [2.6, 3], where: before_corners}
  - {prop: stall, every: 1500, count: [1, 2], gaps: [5.5, 6.5]}

sound:
  music: pass
  calls: [car_horn, finch]
  seconds_between_calls: 12

# A change here, even of the order, changes the roads of past days.
generator:
  names: [Kestrel, Paddock, Laurel, Pennant, Jubilee, Falcon, Aerodrome, Garland, Beacon, Abbey, Piston, Chequer]
  figures: {bend: 4, s_bend: 3, esses: 2, hairpin: 2, sweeper: 3, tightening: 3, carousel: 2}
  shapes: {loop: 3, eight: 1}
  climb: [8, 20]
  land: {relief: [5, 9], rise: [18, 36], reach: [280, 380]}
  width: [14, 16]
  bank: 7
  on_straights: ["", tunnel]
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 8, rain: 1, fog: 1}
  sights: [grandstand, wheel, grandstand, balloon]
  lake_chance: 0.5
  dressing:
    attractions: {big_jump: 1}
    boost_pads: [3, 4]
    sights:
      - {prop: pit_building, radius: 24, yard: tarmac}
      - {prop: grandstand, radius: 26, yard: gravel}
      - {prop: wheel, radius: 26}
      - {prop: floodlight, radius: 4}
      - {prop: balloon, radius: 8, gap: 40}
    areas:
      - {count: 3, size: [34, 70], props: [camper, tent, tent], spacing: [11, 11], cover: 0.8, tints: [e8503a, f4c23a, 3a8ad8], row: {prop: flag}, crowd: 14}
