# game/track/themes.py says what each key means.
name: Glacier
about: Snow, blue ice and meltwater.
order: 7
skyline: peaks
landmarks: [observatory, ice_arch, chalet, ski_jump, lift_station, icebreaker, research_huts, radar_dome]
specks: {shape: flake, count: 160, tints: [ffffff], opacity: 0.7, velocity: [3.2, 2.4, -0.3], size: 0.02}

palette:
  ground: eef2fa
  ground_patch: dde8f6
  ground_high: f8f8fc
  verge: d6deec
  rock: 66708c
  rock_band: 8592ac
  shore: b9dcec
  boulder: b4e2f2
  road: 6c7386
  road_worn: 5c6276
  accent: f0503a
  gravel: b8c6e0
  water_shallow: 7fe2e0
  water_deep: 1f8fb8
  fields: 0.28
  foliage: [2f5f66, 3f7270, 28505e]

grade: {exposure: 1.08, fill: 1.05, contrast: 1.06, saturation: 1, shade: fafcff, light: fcfdff, bloom: 0.24, mist: 0.9}
light:
  sun_heading: -105
  sun_height: 27
  sun: ffdcc4
  ambient: 94aadc
  zenith: 3a6cc0
  horizon: d4def2
  sun_haze: ffe0d4
  cloud: fff0ec
  ridge: 8fa4d4
  haze_distance: 600
other_times:
  dawn:
    sun_heading: 150
    sun_height: 14
    sun: ffc0b0
    ambient: 909cd4
    zenith: 5878c4
    horizon: e8cce0
    sun_haze: ffd0b8
    cloud: ffdcdc
    ridge: 9894cc
    haze_distance: 432
  dusk:
    sun_heading: 100
    sun_height: 12
    sun: f8a088
    ambient: 7878bc
    zenith: 28307c
    horizon: c488b4
    sun_haze: ffac84
    cloud: f8a0a0
    ridge: 5c589c
    haze_distance: 570
    lamps: 0.6
  night:
    sun_heading: 140
    sun_height: 28
    sun: 6488b8
    ambient: 385488
    zenith: 04102c
    horizon: 1c5468
    sun_haze: 348884
    cloud: 2c5878
    ridge: 143050
    haze_distance: 540
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: serac, radius: 3.5060501, spacing: [24, 24], reach: 150, cover: 0.24, sizes: [0.6, 2.2], tints: [a9e0f2, c8ecf8, 8fd0ec], margin: 7}
  - {prop: snow_pine, radius: 2.5000317, spacing: [9.5, 9.5], reach: 150, cover: 0.32,
     variants: [
       {prop: snow_pine, share: 3},
       {prop: snow_spruce, share: 3},
       {prop: snow_fir, share: 3},
       {prop: snag, share: 0.5},
     ]}
  - {prop: rock, radius: 1.4387491, spacing: [17, 17], reach: 70, cover: 0.22, sizes: [0.5, 1.9], tints: [66708c],
     variants: [
       {prop: rock},
       {prop: boulder},
       {prop: slab},
     ]}
verges:
  - {prop: tuft, per_metre: 0.9, gaps: [1.5, 8], tints: [ecdcb8, d8c4a0]}
  - {prop: tall_grass, per_metre: 0.9, gaps: [2.6, 14], tints: [f0dcb0, e0c498], sizes: [0.6, 1.1], drifts: true}
  - {prop: young_fir, per_metre: 0.2, gaps: [4, 26], tints: [3f7270, 5c8c8c, 2f5f66], where: under_trees}
  - {prop: stump, per_metre: 0.03, gaps: [4, 20], where: under_trees}
  - {prop: scree, per_metre: 0.12, gaps: [3, 18], tints: [66708c, b4e2f2, f4f8ff]}
  - {prop: pebbles, per_metre: 1.1, gaps: [0.4, 6], tints: [f4f8ff, dde8f6, f4f8ff, 78829c], sizes: [0.8, 2.2]}
woods:
  - {prop: spire, cover: 0.3, tree_line: 70, variants: [{prop: far_snow_fir, share: 3}, {prop: spire}]}

crowd:
  tops: {parka: 1}
  legs: {trousers: 1}
  hats: {beanie: 1}
  sunglasses: 0.45
  tints: [e8402f, ff8a2a, f4c23a, 2a6ad0, d8408c, 22a078]
  camps: [tent, tent, camper]
roadside:
  - {prop: sign_slide, every: 500, gaps: [2.6, 3], where: before_corners}
  - {prop: fence, every: 240, count: [6, 14], gaps: [3.2, 4.5], tints: [b8503c]}
  - {prop: barrel, every: 600, count: [2, 4], gaps: [3, 4], loose: true, tints: [ff8a2a, d9503c]}
  - {prop: sign_deer, every: 1200, gaps: [2.6, 3]}
  - {prop: signpost, every: 800, gaps: [2.7, 3.2]}

sound:
  music: glacier
  calls: [ice_crack]
  seconds_between_calls: 10
  crickets: false

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Frost, Serac, Ptarmigan, Aurora, Icicle, Moraine, Wolverine, Polar, Cornice, Rime, Ermine, Tundra]
  figures: {bend: 4, s_bend: 3, esses: 2, hairpin: 2, sweeper: 3, tightening: 2, carousel: 1, switchbacks: 1}
  shapes: {loop: 2, eight: 1, stage: 1}
  climb: [16, 30]
  land: {relief: [7, 11], rise: [80, 120], reach: [420, 500]}
  width: [15, 16]
  bank: 6
  ground: snow
  loose: snow
  loose_chance: 1
  on_straights: [tunnel, "", ""]
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 5, snow: 2, fog: 1}
  sights: [observatory, chalet, chalet]
  arch: ice_arch
  lake_chance: 0.7
  dressing:
    banks: {bowl: 3, wall_ride: 1}
    attractions: {big_jump: 0.9, crossing: 0.3, ford: 0.4}
    arches: [{prop: ice_arch, radius: 30}]
    sights:
      - {prop: ski_jump, radius: 33, yard: snow}
      - {prop: radar_dome, radius: 15, yard: snow}
      - {prop: research_huts, radius: 17, yard: snow}
      - {prop: observatory, radius: 19}
      - {prop: radio_mast, radius: 10, gap: 40}
      - {prop: chalet, radius: 11}
    at_hairpins: {prop: flag, spacing: 4}
    areas:
      - {count: 2, astride: true, size: [110, 140], props: [chalet], spacing: [27, 27], face_road: true, margin: 6, row: {prop: fence, length: 42}, crowd: 12}
      - {count: 2, astride: true, size: [120, 140], props: [serac], spacing: [16, 16], cover: 0.7, sizes: [1, 2.2], margin: 7}
      - {astride: true, size: [90, 130], props: [snow_spruce, snow_fir], spacing: [10, 10], cover: 0.7, sizes: [1, 1.6], margin: 6}
      - {size: [26, 50], props: [tent], spacing: [9, 9], cover: 0.8, tints: [f0603c, f4c23a], row: {prop: barrel, length: 14, spacing: 2}, crowd: 8}
