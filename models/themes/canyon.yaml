# game/track/themes.py says what each key means.
name: Canyon
about: Red rock, fast roads and dry washes.
order: 4
skyline: mesas
landmarks: [arch, butte, water_tower, headframe, ghost_town, wind_pump, diner, hoodoos]
specks: {shape: dust, count: 90, tints: [f0d0a0], opacity: 0.6, velocity: [4, 3, -0.1], size: 0.02}

palette:
  ground: e2a86c
  ground_patch: d48c56
  ground_high: d98f5c
  verge: e8bd88
  rock: c4603e
  rock_band: e39a68
  shore: ecc998
  boulder: cf7048
  road: 75686c
  road_worn: 665a60
  centre_line: f4c552
  concrete: dcc4a8
  accent: 21a0a0
  gravel: b4866a
  fields: 0.3
  strata: true
  foliage: [6f9460, 8fa060, a89c5c]

grade: {exposure: 1, contrast: 1.14, saturation: 0.97, shade: eaf0ff, light: fcfdff, mist: 0.7, shafts: 1.2}
light:
  sun_heading: 112
  sun_height: 20
  sun: ffe0b0
  ambient: a094c4
  zenith: 3f8cc4
  horizon: f2d2b8
  sun_haze: ffdca4
  cloud: fff0dc
  ridge: bf8a88
  haze_distance: 640
other_times:
  dawn:
    sun_heading: -75
    sun_height: 14
    sun: ffd4b4
    ambient: 9890c8
    zenith: 5c8cc8
    horizon: e8c8d0
    sun_haze: ffe0b0
    cloud: ffe0d4
    ridge: a884a4
    haze_distance: 460.8
  dusk:
    sun_heading: 100
    sun_height: 13
    sun: ffa868
    ambient: 8870b0
    zenith: 34306c
    horizon: e08078
    sun_haze: ffb058
    cloud: ff9878
    ridge: 744878
    haze_distance: 608
    lamps: 0.6
  night:
    sun_heading: 60
    sun_height: 34
    sun: 6c80c4
    ambient: 484c94
    zenith: 0a0c34
    horizon: 383470
    sun_haze: 505098
    cloud: 403c7c
    ridge: 221c48
    haze_distance: 576
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: serac, radius: 3.5060501, spacing: [40, 40], reach: 130, cover: 0.22, sizes: [0.9, 2.6], tints: [cf7048], margin: 9,
     variants: [
       {prop: hoodoo},
     ]}
  - {prop: rock, radius: 1.4387491, spacing: [17, 17], reach: 70, cover: 0.45, sizes: [0.5, 2.4], tints: [cf7048],
     variants: [
       {prop: slab, share: 2},
       {prop: boulder},
       {prop: rock},
     ]}
  - {prop: cactus, radius: 1.1164892, spacing: [17, 17], reach: 70, cover: 0.42,
     variants: [
       {prop: cactus, share: 4},
       {prop: organ_cactus, share: 2},
       {prop: yucca, share: 2},
     ]}
  - {prop: bush, spacing: [8, 8], reach: 40, cover: 0.36, sizes: [0.6, 1.4], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 1.6, gaps: [1.2, 10], tints: [c8b060, a89c5c, d8c078]}
  - {prop: tall_grass, per_metre: 1.1, gaps: [2.6, 16], tints: [ecd890, d0bc70], sizes: [0.6, 1.1], drifts: true}
  - {prop: agave, per_metre: 0.22, gaps: [2.6, 22], tints: [70a890, 8cac70], sizes: [0.8, 1.7]}
  - {prop: prickly_pear, per_metre: 0.12, gaps: [3, 22], tints: [6f9c58, 88a858], sizes: [0.9, 1.7]}
  - {prop: flowers, per_metre: 0.6, gaps: [2, 14], tints: [ffd040, f06890], drifts: true}
  - {prop: scree, per_metre: 0.14, gaps: [3, 22], tints: [c4603e, e39a68]}
  - {prop: pebbles, per_metre: 0.9, gaps: [0.5, 9], tints: [c4603e, e39a68, a85a40], sizes: [0.7, 1.9]}

crowd:
  tops: {shirt: 4, singlet: 1, jacket: 1}
  legs: {trousers: 2, shorts: 1}
  hats: {ranch_hat: 3, cap: 2, none: 1}
  sunglasses: 0.5
  tints: [f4f0e6, 21a0a0, 3a78c8, f4c23a, c83040]
  poses: {cheer: 3, wave: 2, watch: 2, point: 1, flag: 2, photograph: 1, kneel: 1, umbrella: 1, chair: 3, cool_box: 2}
  camps: [camper, camper, tent]
roadside:
  - {prop: sign_bend, every: 600, gaps: [2.6, 3], where: before_corners}
  - {prop: sign_rocks, every: 700, gaps: [2.6, 3]}
  - {prop: fence, every: 300, count: [5, 12], gaps: [3.2, 4.5], tints: [b8a088]}
  - {prop: cask, every: 450, count: [2, 4], gaps: [3, 4], tiers: 2, loose: true}
  - {prop: box, every: 700, count: [2, 3], gaps: [3.2, 4.2], tiers: 2, loose: true}
  - {prop: mailbox, every: 900, count: [1, 4], gaps: [2.6, 3]}
  - {prop: signpost, every: 900, gaps: [2.7, 3.2]}

sound:
  music: canyon
  calls: [hawk]
  seconds_between_calls: 14

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Coyote, Copper, Vulture, Mesa, Sidewinder, Ochre, Dust, Saguaro, Mirage, Juniper, Flint, Prospector]
  figures: {bend: 4, s_bend: 3, esses: 2, hairpin: 1, sweeper: 5, tightening: 2, carousel: 2}
  shapes: {loop: 3, eight: 1, stage: 1}
  climb: [16, 32]
  land: {relief: [11, 16], scale: [110, 150], rise: [42, 60], reach: [130, 180], terraces: [15, 21]}
  width: [15, 16]
  bank: 6
  ground: gravel
  loose: gravel
  loose_chance: 0.7
  on_straights: [jump]
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 1}
  sights: [butte, water_tower, butte]
  arch: arch
  dressing:
    banks: {bowl: 1, wall_ride: 2}
    attractions: {big_jump: 0.9, crossing: 0.5, ford: 0.3}
    arches: [{prop: arch, radius: 30}]
    sights:
      - {prop: ghost_town, radius: 21, yard: gravel}
      - {prop: diner, radius: 16, yard: tarmac}
      - {prop: headframe, radius: 29, yard: gravel}
      - {prop: hoodoos, radius: 17}
      - {prop: wind_pump, radius: 7}
      - {prop: butte, radius: 47, gap: 28}
      - {prop: water_tower, radius: 6}
      - {prop: butte, radius: 47, gap: 28}
    at_hairpins: {prop: cask, spacing: 2.5}
    areas:
      - {count: 2, astride: true, size: [130, 150], props: [hoodoo], spacing: [19, 19], cover: 0.7, sizes: [1.1, 2.4], margin: 6}
      - {count: 2, astride: true, size: [110, 140], props: [cactus, organ_cactus, yucca], spacing: [14, 14], cover: 0.6, sizes: [1.1, 1.7], margin: 5, row: {prop: fence, length: 42}}
      - {size: [50, 100], props: [fan_palm, oak], spacing: [13, 13], cover: 0.7, tints: [6f9c58, a8b050], margin: 5}
      - {size: [24, 50], props: [camper, tent], spacing: [11, 11], cover: 0.8, tints: [21a0a0, e8a838, e6ded2], row: {prop: box, length: 14, spacing: 3}, crowd: 12}
    patches: [a8b060, b85838]
