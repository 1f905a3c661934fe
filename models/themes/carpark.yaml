# game/track/themes.py says what each key means.
name: Car park
about: Spirals, pillars and rooftops in the late sun.
order: 8
skyline: towers
landmarks: [parking_sign, stair_tower, entrance, mall, gasometer, clock_tower, downtown]
street_lamps: [c8f0d8]
birds: 8890a4

palette:
  ground: b4ac9c
  ground_patch: 98a078
  ground_high: 7c9c68
  verge: c8c0b0
  rock: a07460
  rock_band: 7c6860
  shore: b4a890
  road: 5c6870
  road_worn: 4e5a62
  deck: 588480
  centre_line: f8d048
  kerb: f4c020
  kerb_pale: 38404c
  concrete: e0d8c8
  accent: 28b0a8
  water_shallow: 58a8a0
  water_deep: 286c7c
  fields: 0.3
  foliage: [6c9c48, 88ac48, 4c8c58, c8b040]

grade: {exposure: 1.06, fill: 1.0, contrast: 1.12, saturation: 1.05, shade: e8fcfa, light: fff8ec, bloom: 0.32, mist: 0.4, shafts: 1.3}
light:
  sun_heading: 128
  sun_height: 15
  sun: ffe0a4
  ambient: 94b4c0
  zenith: 3c94b8
  horizon: d4e4d4
  sun_haze: ffe0a0
  cloud: fff0d0
  ridge: 84a8b0
  haze_distance: 520
other_times:
  dawn:
    sun_heading: -70
    sun_height: 12
    sun: ffd8c4
    ambient: 9cacc4
    zenith: 74a4c8
    horizon: e8dcd8
    sun_haze: ffd4bc
    cloud: ffe8e0
    ridge: 94a4bc
    haze_distance: 380
  dusk:
    sun_heading: 105
    sun_height: 10
    sun: ffa870
    ambient: 5c8c9c
    zenith: 14506c
    horizon: 88b8ac
    sun_haze: ffb068
    cloud: f8b890
    ridge: 386878
    haze_distance: 500
    lamps: 0.65
  night:
    sun_heading: 150
    sun_height: 24
    sun: 50848c
    ambient: 385864
    zenith: 041820
    horizon: 185054
    sun_haze: 38746c
    cloud: 285c60
    ridge: 0c3038
    haze_distance: 460
    lamps: 1
specks: {shape: leaf, count: 26, tints: [f8f4e8, f8f4e8, f8dc70], opacity: 1, velocity: [1.6, 0.9, -0.35], size: 0.07}

scenery:
  - {prop: offices, spacing: [62, 62], reach: 270, cover: 0.3, sizes: [0.9, 1.25], tints: [e0dcd0, 8cb8bc, d0b898], margin: 14, built: true}
  - {prop: factory, spacing: [47, 47], reach: 250, cover: 0.38, sizes: [0.9, 1.15], tints: [b8664c, a05848, c88860], margin: 4, built: true}
  - {prop: terrace, spacing: [32, 32], reach: 190, cover: 0.85, sizes: [0.95, 1.08], tints: [b8664c, c88458, 9c5848, e0c8a0], margin: 1, built: true}
  - {prop: tree, spacing: [15, 15], reach: 110, cover: 0.4, sizes: [0.8, 1.2], margin: 4}
woods:
  - {prop: copse, cover: 0.2, tree_line: 120}
verges:
  - {prop: tuft, per_metre: 0.15, gaps: [1.2, 1.6], tints: [8a9c50, a8a858]}
roadside:
  - {prop: trolley, every: 170, count: [1, 3], gaps: [1.0, 1.1], where: straights, spacing: 2.5, loose: true}
  - {prop: ticket_machine, every: 260, gaps: [2.8, 3]}
  - {prop: bin, every: 300, count: [1, 2], gaps: [1.2, 1.25], where: straights, loose: true}
  - {prop: planter, every: 220, count: [2, 4], gaps: [2.8, 3]}
  - {prop: sign_limit, every: 600, gaps: [1.3, 1.4], where: straights}

sound:
  music: carpark
  calls: [far_squeal, far_squeal, car_alarm, far_door]
  seconds_between_calls: 6
  crickets: false

# A change here, even of the order, changes the roads of past days.
generator:
  # Past days depend on every value of the generator.
  names: [Ticket, Trolley, Bollard, Meter, Permit, Kiosk, Gasworks, Plaza, Retail, Pigeon, Valet, Brick]
  figures: {street_corner: 5, dog_leg: 3, block: 3, diagonal: 1, boulevard: 1, roundabout: 3}
  shapes: {loop: 4, eight: 1}
  climb: [2, 7]
  land: {relief: [0, 0], rise: [0, 0]}
  width: [14, 15]
  bank: 0
  ground: tarmac
  loose: concrete
  loose_chance: 0.7
  on_straights: [tunnel, ""]
  times: {day: 4, dusk: 2, night: 1, dawn: 1}
  weathers: {clear: 6, rain: 1}
  on_a_grid: true
  dressing:
    attractions: {building: 1, big_jump: 0.5, crossing: 0.4}
    puddles: [1, 2]
    arches: [{prop: sign_gantry, radius: 13}]
    sights:
      - {prop: mall, radius: 50, gap: 8}
      - {prop: clock_tower, radius: 9, gap: 14}
      - {prop: parking_sign, radius: 8, gap: 12}
      - {prop: gasometer, radius: 17, gap: 14}
      - {prop: parking_sign, radius: 8, gap: 12}
      - {prop: downtown, radius: 99, gap: 110}
    at_hairpins: {prop: trolley, gap: 1.2, spacing: 2.5}
    areas:
      - {count: 5, size: [36, 80], round: 0, props: [parked_saloon, parked_hatchback, parked_van], rows: true, spacing: [9, 4], turn: 90, cover: 0.5, tints: [e8e4dc, c8443c, 2f6fa8, e0b040],
         row: {prop: trolley, length: 14, gap: 1.2, spacing: 2}}
      - {size: [40, 80], round: 0.3, props: [tree], rows: true, spacing: [12, 12], row: {prop: planter, spacing: 5}, crowd: 12}
