# What each kind of weather looks like. `Climate` in game/track/themes.py says what each key means.
rain:
  air: {dawn: a4a4bc, day: 9cb0c0, dusk: 7c7498, night: 242c50}
  cover: 0.74
  sunshine: 0.22
  haze_distance: 270
  specks: {shape: drop, count: 1300, tints: [e8f0ff], opacity: 0.42, velocity: [2.4, 1.8, -13], size: 0.013, streak: 0.04}
fog:
  air: {dawn: ecd8d4, day: d8e0e0, dusk: c09ca4, night: 343c60}
  cover: 0.93
  sunshine: 0.4
  haze_distance: 68
snow:
  air: {dawn: dcd0e0, day: d0dcec, dusk: a494bc, night: 38446c}
  cover: 0.72
  sunshine: 0.35
  haze_distance: 200
  specks: {shape: flake, count: 1500, tints: [ffffff], opacity: 0.9, velocity: [1.4, 1.0, -1.6], size: 0.042}
