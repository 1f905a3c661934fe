# game/track/themes.py says what each key means.
name: Docks
about: Quays, cranes and container yards at dusk.
order: 2
time: dusk
skyline: towers
landmarks: [crane, ship, tanks, lighthouse, signal_box, goods_wagons, grain_silo, gasometer, rail_gantry]
street_lamps: [ffc070]
birds: f4f4f4

palette:
  ground: 9a949a
  ground_patch: 878390
  ground_high: 8b8794
  verge: aaa3a2
  rock: 7a7480
  rock_band: 686472
  shore: 8a8288
  road: 62606e
  road_worn: 545260
  centre_line: f2be45
  kerb: f2be45
  kerb_pale: 34323e
  concrete: b5aeae
  accent: f2a93b
  water_shallow: 4a6f8c
  water_deep: 26406a
  foliage: [d9503c, 2f8f9d, e8a838, 3b5f9e, e6ded2, a83a4a]

grade: {exposure: 1.08, contrast: 1.14, shade: eef0ff, light: fffaf0, bloom: 0.34, mist: 0.5, shafts: 1.2}
light:
  sun_heading: -62
  sun_height: 12
  sun: ffb27a
  ambient: 8684bc
  zenith: 38407f
  horizon: d99aa4
  sun_haze: ffbf7d
  cloud: ffb69a
  ridge: 625c92
  haze_distance: 470
  lamps: 0.6
other_times:
  dawn:
    sun_heading: 80
    sun_height: 11
    sun: ffd8b8
    ambient: 94a4c4
    zenith: 6494c0
    horizon: d4dcdc
    sun_haze: ffdcb0
    cloud: ffe8d8
    ridge: 8098b0
    haze_distance: 338.4
  day:
    sun_heading: -130
    sun_height: 30
    sun: fff0d4
    ambient: 9cacd0
    zenith: 4488d0
    horizon: cce0ec
    sun_haze: f8f0dc
    cloud: ffffff
    ridge: 88a4c0
    haze_distance: 470
  night:
    sun_heading: -20
    sun_height: 26
    sun: 587ca4
    ambient: 3c5078
    zenith: 061428
    horizon: 1c4460
    sun_haze: 3c6c88
    cloud: 2c506c
    ridge: 10283c
    haze_distance: 423
    lamps: 1

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: warehouse, radius: 19.562273, spacing: [44, 52], reach: 210, cover: 0.3, sizes: [1, 1.15], tints: [b8604a, 5a8494, c9b8a0], margin: 8, built: true}
  - {prop: container, radius: 6.1288252, spacing: [3.1, 14], reach: 62, cover: 0.52, sizes: [1, 1], margin: 0.5, built: true, tiers: 4}
verges:
  - {prop: tuft, per_metre: 0.8, gaps: [1.3, 2.8], tints: [8a9458, a89c5c]}
  - {prop: tall_grass, per_metre: 0.7, gaps: [2.4, 3.4], tints: [a89c5c, 8a9458], sizes: [0.6, 1.1], drifts: true}
  - {prop: lupins, per_metre: 0.25, gaps: [2.4, 3.4], tints: [d870b0, e8c848], drifts: true}
  - {prop: pebbles, per_metre: 0.3, gaps: [0.9, 1.6], tints: [b0a8a0, 8c8488, c8c0b0]}

crowd:
  tops: {work_vest: 4, bib: 1, jacket: 2}
  legs: {trousers: 1}
  hats: {hard_hat: 4, beanie: 1, none: 1}
  sunglasses: 0
  tints: [27508c, 2f8f9d, d9503c, e6ded2]
  poses: {cheer: 3, clap: 2, wave: 2, watch: 4, point: 2, photograph: 1, cool_box: 2}
  camps: []
roadside:
  - {prop: barrel, every: 150, count: [2, 5], gaps: [1.2, 1.25], where: straights, loose: true}
  - {prop: pallet_stack, every: 170, count: [1, 3], gaps: [2.8, 3.2], tiers: 3, loose: true}
  - {prop: box, every: 170, count: [2, 4], gaps: [2.8, 3.2], tiers: 3, loose: true}
  - {prop: barrel, every: 200, count: [3, 6], gaps: [2.7, 3], tiers: 2}
  - {prop: pallet, every: 300, count: [1, 2], gaps: [1, 1.1], where: straights, tiers: 2, loose: true}
  - {prop: roadworks, every: 600, count: [1, 3], gaps: [1.2, 1.25], where: straights, loose: true}
  - {prop: sign_limit, every: 700, gaps: [1.3, 1.4], where: straights}

sound:
  music: docks
  calls: [gull, gull, gull, ship_horn]
  seconds_between_calls: 7

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Anchor, Cargo, Capstan, Tanker, Bollard, Ballast, Foghorn, Pilot, Derrick, Tugboat, Rust, Customs]
  figures: {street_corner: 6, dog_leg: 3, block: 4, diagonal: 2, boulevard: 1, roundabout: 1}
  shapes: {loop: 3, eight: 1}
  climb: [0, 4]
  land: {relief: [0, 0], rise: [0, 0]}
  width: [13, 14]
  bank: 0
  ground: gravel
  on_straights: [""]
  times: {dusk: 4, dawn: 2, night: 2, day: 1}
  weathers: {clear: 8, rain: 1, fog: 1}
  on_a_grid: true
  sights: [tanks, tanks]
  coast: harbour
  dressing:
    banks: {bowl: 1, wall_ride: 2}
    attractions: {crossing: 0.9, big_jump: 0.7}
    puddles: [2, 3]
    arches: [{prop: rail_gantry, radius: 21}, {prop: rail_gantry, radius: 21}]
    sights:
      - {prop: grain_silo, radius: 36, gap: 12}
      - {prop: gasometer, radius: 17, gap: 14}
      - {prop: tanks, radius: 22}
      - {prop: signal_box, radius: 9, gap: 13}
      - {prop: goods_wagons, radius: 22, gap: 11}
      - {prop: tanks, radius: 22}
    at_hairpins: {prop: barrel, gap: 1.2, spacing: 2.5}
    areas:
      - {count: 2, size: [26, 100], round: 0, props: [container], rows: true, spacing: [3.2, 14], tiers: 3, cover: 0.6, row: {prop: pallet_stack, length: 14, spacing: 3, tiers: 2}}
      - {count: 2, size: [40, 90], round: 0, props: [parked_van, parked_saloon, parked_hatchback], rows: true, spacing: [10, 4], turn: 90, cover: 0.45, tints: [e8e4dc, c8443c, 2f6fa8], crowd: 10}
      - {size: [44, 90], round: 0, props: [water_tank], rows: true, spacing: [15, 15], sizes: [1.8, 1.8], row: {prop: barrel, length: 14, tiers: 2}}
