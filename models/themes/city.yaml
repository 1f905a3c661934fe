# game/track/themes.py says what each key means.
name: City
about: Wet streets under neon.
order: 5
time: night
skyline: towers
landmarks: [tower, wheel, billboard, town_hall, town_houses, sign_gantry, toll_plaza, bridge_pylon]
is_city: true
street_lamps: [ffc880, ffc880, ffc880, 80d8ff]
birds: c8c8d8

palette:
  ground: 7a7c90
  ground_patch: 6c6e84
  ground_high: 6c6e84
  verge: 9696a6
  rock: 66687c
  rock_band: 585a6e
  shore: 6c6e84
  road: 5a5c70
  road_worn: 4c4e62
  kerb: ff4f8b
  concrete: a6a6b8
  accent: ff4f8b
  water_shallow: 2c3f70
  water_deep: 141c44
  foliage: [3f8074, 4f9078, e08cb8]

grade: {exposure: 1.04, contrast: 1.13, saturation: 1.1, shade: ececff, light: fffafc, bloom: 0.3, mist: 0.8}
light:
  sun_heading: 35
  sun_height: 27
  sun: 56649a
  ambient: 4c4e80
  zenith: 090c2a
  horizon: 46336e
  sun_haze: 5a4a8e
  cloud: 4c4480
  ridge: 241f4c
  haze_distance: 430
  lamps: 1
other_times:
  dawn:
    sun_heading: -90
    sun_height: 16
    sun: ffd0b8
    ambient: 9ca0cc
    zenith: 6c88c8
    horizon: e8c8d4
    sun_haze: ffd8b8
    cloud: ffe0dc
    ridge: 8c88b4
    haze_distance: 309.6
  day:
    sun_heading: -150
    sun_height: 38
    sun: fff0d8
    ambient: a8b4d8
    zenith: 4c8cd8
    horizon: d0e0f0
    sun_haze: f8f0e0
    cloud: ffffff
    ridge: 8ca0c4
    haze_distance: 430
  dusk:
    sun_heading: 88
    sun_height: 14
    sun: ff9c84
    ambient: 8070b4
    zenith: 2c2870
    horizon: d070a0
    sun_haze: ffa078
    cloud: f090a8
    ridge: 503c84
    haze_distance: 408.5
    lamps: 0.6

# A change here, but for `variants` and `tints`, moves solid things on roads that have records and ghosts.
scenery:
  - {prop: skyscraper, radius: 13.435029, spacing: [58, 58], reach: 260, cover: 0.42, sizes: [0.95, 1.25], tints: [7c7aa8, 5e6c9c, 94809e, 6a6488], margin: 16, built: true}
  - {prop: flats, radius: 12.0208149, spacing: [27, 27], reach: 110, cover: 0.4, sizes: [0.9, 1.1], tints: [7c7aa8, 5e6c9c, 94809e, 6a6488], margin: 3, built: true}
  - {prop: block, radius: 14.1421356, spacing: [27, 27], reach: 75, cover: 0.95, sizes: [0.85, 1.05], tints: [7c7aa8, 5e6c9c, 94809e, 6a6488], margin: 2, built: true}
  - {prop: tree, radius: 3.4655116, spacing: [11, 11], reach: 15, cover: 0.6, sizes: [0.6, 0.85], margin: 3.5,
     variants: [
       {prop: cherry, share: 2, tints: [e08cb8, f0a8c8]},
       {prop: maple, share: 2, tints: [3f8074, 4f9078]},
       {prop: tree, tints: [3f8074, 4f9078]},
     ]}
verges:
  - {prop: tuft, per_metre: 0.25, gaps: [2.3, 2.8], tints: [5c8c68, 78986c]}
  - {prop: petals, per_metre: 0.15, gaps: [0.2, 1.4], tints: [e08cb8, e8e0d0]}

crowd:
  tops: {jacket: 5, shirt: 1, dress: 2}
  legs: {trousers: 1}
  hats: {none: 5, cap: 2, beanie: 1}
  sunglasses: 0.05
  tints: [ff4f9b, 42e0e8, f4f0e6, b07cff, ffc040]
  poses: {cheer: 4, clap: 2, wave: 2, watch: 2, point: 2, flag: 1, photograph: 3, umbrella: 3}
  camps: []
roadside:
  - {prop: stall, every: 170, count: [1, 3], gaps: [3.2, 3.4]}
  - {prop: bin, every: 140, count: [1, 3], gaps: [1.2, 1.25], where: straights, loose: true}
  - {prop: cafe_table, every: 260, count: [2, 3], gaps: [3.4, 3.6], loose: true}
  - {prop: bench, every: 300, count: [1, 2], gaps: [1.2, 1.25], where: straights}
  - {prop: planter, every: 260, count: [2, 4], gaps: [2.8, 3]}
  - {prop: roadworks, every: 700, count: [2, 3], gaps: [1.2, 1.25], where: straights, loose: true}
  - {prop: sign_limit, every: 800, gaps: [1.3, 1.4], where: straights}

sound:
  music: city
  calls: [car_horn]
  seconds_between_calls: 9

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Neon, Metro, Arcade, Uptown, Velvet, Jukebox, Chrome, Skyline, Taxi, Cinema, Voltage, Market]
  figures: {street_corner: 6, dog_leg: 3, block: 2, diagonal: 2, boulevard: 1, roundabout: 1}
  shapes: {loop: 3, eight: 2}
  climb: [3, 9]
  land: {relief: [0, 0], rise: [0, 0]}
  width: [14, 15]
  bank: 0
  ground: tarmac
  on_straights: [tunnel]
  times: {night: 4, dusk: 1}
  weathers: {clear: 3, rain: 1}
  on_a_grid: true
  sights: [tower, billboard, wheel, billboard, billboard]
  dressing:
    banks: {bowl: 1, wall_ride: 2}
    attractions: {big_jump: 0.7, crossing: 0.5}
    boost_pads: [3, 4]
    puddles: [1, 2]
    arches: [{prop: toll_plaza, radius: 18}, {prop: sign_gantry, radius: 13}, {prop: sign_gantry, radius: 13}]
    sights:
      - {prop: town_hall, radius: 17, gap: 13}
      - {prop: tower, radius: 11}
      - {prop: wheel, radius: 26, gap: 14}
      - {prop: town_houses, radius: 18, gap: 12}
      - {prop: billboard, radius: 9, gap: 13}
      - {prop: town_houses, radius: 18, gap: 12}
      - {prop: billboard, radius: 9, gap: 13}
    at_hairpins: {prop: roadworks, gap: 1.2, spacing: 4}
    areas:
      - {count: 3, size: [20, 115], round: 0, props: [town_houses], rows: true, spacing: [20, 36], face_road: true, margin: 2, row: {prop: stall, gap: 3, spacing: 7}, crowd: 14}
      - {count: 2, size: [50, 90], round: 0.3, props: [cherry], rows: true, spacing: [12, 12], tints: [f6b3c4, f9d0d6], row: {prop: cafe_table, spacing: 5}}
