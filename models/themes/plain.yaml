# game/track/themes.py says what each key means.
name: Test ground
about: Level ground without end.
order: 12
skyline: peaks

palette:
  ground: d9d3c9
  ground_patch: c8c2bb
  ground_high: 6f9f5a
  verge: bdb877
  rock: a39a94
  rock_band: 8c8487
  shore: e2d2a2
  road: 626982
  road_worn: 555b73
  concrete: d8d2c8
  foliage: [f6b3c4, f9d0d6, 6fa653, 4a8a5c, ee93b0]

grade: {contrast: 1.05, mist: 0, shafts: 0.5}
light:
  sun_heading: 58
  sun_height: 21
  sun: ffe2b4
  ambient: 94a4d2
  zenith: 4f8fd8
  horizon: cfe2ee
  sun_haze: ffe9c8
  cloud: fff6ec
  ridge: 7f9fc0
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

sound:
  music: title
  calls: [blackbird]
  seconds_between_calls: 16

# A change here, even of the order, changes the roads of past days.
generator:
  names: [Blossom, Clover, Orchard, Skylark, Meadow, Bramble, Honey, Maypole, Foxglove, Millpond, Linnet, Cowslip]
  figures: {bend: 4, s_bend: 3, esses: 3, hairpin: 2, sweeper: 2, tightening: 2, carousel: 1}
  shapes: {loop: 3, eight: 1}
  climb: [10, 24]
  land: {relief: [4, 9], rise: [30, 55], reach: [340, 440]}
  loose: gravel
  times: {day: 4, dawn: 2, dusk: 3, night: 1}
  weathers: {clear: 8, rain: 1, fog: 1}
