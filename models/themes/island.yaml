# game/track/themes.py says what each key means.
name: The Island
about: One open place, for cars, walkers, hover craft and your own two feet.
order: 11
skyline: islands
landmarks: [old_quarter, airship, hangar, control_tower, abbey, aqueduct, old_tree, lookout, crag, sea_cave, chalk_stack, stone_circle]
birds: f4f4f4
boat: sailboat
night_specks: {shape: ember, count: 70, tints: [ffe890, d8ff80], opacity: 1, velocity: [0.15, 0.1, 0.06], size: 0.045}

palette:
  ground: 84b456
  ground_patch: c0c468
  ground_high: 6ca05c
  verge: d4c490
  rock: dcdcdc
  rock_band: b8b4b4
  deck: c8bcac
  boulder: c8c0b0
  shore: f6e6b8
  road: 626880
  road_worn: 555a72
  concrete: e0d4c0
  gravel: ccb088
  water_shallow: 58e4d4
  water_deep: 1478b8
  fields: 0.85
  foliage: [4c9c54, 7cb450, 2f7c58, 9cb870]

grade: {exposure: 1.05, fill: 0.88, contrast: 1.13, saturation: 1.05, shade: eef6ff, light: fffaf0, bloom: 0.28, mist: 0.45, shafts: 1.1}
light:
  sun_heading: -148
  sun_height: 27
  sun: ffe8c4
  ambient: 98aad8
  zenith: 3488dc
  horizon: cce6f0
  sun_haze: fff0d0
  cloud: ffffff
  ridge: 7cacc8
  haze_distance: 1350
other_times:
  dawn:
    sun_heading: -85
    sun_height: 12
    sun: ffd0a8
    ambient: a0a4d0
    zenith: 6c9cd8
    horizon: f4d8d4
    sun_haze: ffdca8
    cloud: fff0e0
    ridge: 98a0c4
    haze_distance: 1000
  dusk:
    sun_heading: 120
    sun_height: 11
    sun: ffac70
    ambient: 9084bc
    zenith: 38448c
    horizon: f09c94
    sun_haze: ffc070
    cloud: ffac94
    ridge: 745c98
    haze_distance: 1250
    lamps: 0.6
  night:
    sun_heading: -170
    sun_height: 26
    sun: 7c9ccc
    ambient: 445c90
    zenith: 081640
    horizon: 284c80
    sun_haze: 4c78ac
    cloud: 3c5888
    ridge: 183058
    haze_distance: 1150
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: pine, radius: 2.6, spacing: [13, 13], reach: 200, cover: 0.34, sizes: [1, 1.6], tints: [3c8858, 2f7454, 54985c],
     variants: [
       {prop: scots_pine, share: 4},
       {prop: pine},
     ]}
  - {prop: tree, radius: 3.5, spacing: [13, 13], reach: 200, cover: 0.3, margin: 6,
     variants: [
       {prop: oak, share: 3},
       {prop: tree, share: 2},
       {prop: cherry, share: 0.6, tints: [f088a8, b898e8]},
     ]}
  - {prop: poplar, radius: 1.9, spacing: [12, 12], reach: 50, cover: 0.26, sizes: [0.9, 1.4], tints: [28684c, 2f7854]}
  - {prop: rock, radius: 1.5, spacing: [19, 19], reach: 130, cover: 0.3, sizes: [0.6, 2.3], tints: [d0c8b8],
     variants: [
       {prop: rock},
       {prop: boulder},
       {prop: slab},
     ]}
  - {prop: shrub, spacing: [8, 8], reach: 40, cover: 0.4, sizes: [0.8, 1.8], tints: [54985c, e8c838, 78ac50], margin: 3.2}
verges:
  - {prop: tuft, per_metre: 2, gaps: [1.1, 7]}
  - {prop: tall_grass, per_metre: 1.2, gaps: [2.6, 12], tints: [e0d488, b4cc64], drifts: true}
  - {prop: flowers, per_metre: 1.2, gaps: [1.6, 10], tints: [f04838, fff8e8, ffc83a], drifts: true}
  - {prop: lupins, per_metre: 0.5, gaps: [3, 14], tints: [a088f0, f090c0], drifts: true}
  - {prop: shrub, per_metre: 0.06, gaps: [4, 22], tints: [4c9c54, e85898], where: under_trees}
  - {prop: reeds, per_metre: 1.2, gaps: [3, 40], tints: [b8c068], where: shore, drifts: true}
  - {prop: pebbles, per_metre: 0.2, gaps: [0.9, 6], tints: [d0c8b8, a8a098]}
woods:
  - {prop: copse, cover: 0.36, tree_line: 70, variants: [{prop: copse, share: 3}, {prop: far_poplar}]}

crowd:
  tops: {shirt: 4, dress: 2, singlet: 1}
  legs: {shorts: 3, trousers: 2}
  hats: {none: 3, sun_hat: 3, cap: 1}
  sunglasses: 0.4
  tints: [ff6a5a, ffd84a, 2fa8d0, f8f4ec, f07ab0]
roadside:
  - {prop: fence, every: 380, count: [6, 12], gaps: [3, 4], tints: [f4f0e6]}
  - {prop: round_bale, every: 800, count: [2, 4], gaps: [5, 8], loose: true}
  - {prop: signpost, every: 700, gaps: [2.7, 3.2]}
  - {prop: cask, every: 900, count: [2, 4], gaps: [3, 4], tiers: 2, loose: true}
  - {prop: bench, every: 900, gaps: [3, 3.5]}

sound:
  music: archipelago
  calls: [gull, finch, blackbird]
  seconds_between_calls: 5

generator:
  names: [Lavender, Samphire, Cypress, Marble, Hermit, Thyme, Belfry, Kestrel, Olive, Limpet, Juniper, Mistral]
  figures: {bend: 4, s_bend: 4, esses: 2, hairpin: 3, sweeper: 2, tightening: 2, carousel: 1}
  shapes: {loop: 3, eight: 1}
  climb: [12, 26]
  land: {relief: [5, 9], rise: [25, 50], reach: [320, 420]}
  loose: gravel
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 8, rain: 1, fog: 1}
  lake_chance: 0.6
  dressing:
    sights:
      - {prop: airship, radius: 90, gap: 20}
      - {prop: abbey, radius: 47, yard: gravel}
      - {prop: stone_circle, radius: 26}
      - {prop: lookout, radius: 8}
      - {prop: windmill, radius: 12}
    at_hairpins: {prop: cask, spacing: 2.5}
    areas:
      - {count: 2, astride: true, size: [66, 110], round: 0.3, props: [quay_house, quay_cafe], spacing: [16, 16], rows: true, face_road: true, cover: 0.85, margin: 6,
         tints: [f8d88c, f4a08c, f6efe0, 9cd0d8], row: {prop: stall, length: 14, gap: 3.5, spacing: 5}, crowd: 12}
      - {count: 2, size: [44, 90], round: 0, props: [lavender], rows: true, spacing: [4.5, 7], tints: [9c7ce0, 8c70d8]}
