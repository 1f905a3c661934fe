version: 1
kind: car
car_class: pro
name: Gyre
description: A rotary that gathers speed at angles where the others would spin.
model: gyre.glb
paint: lime
mass: 1120
size: [1.92, 4.3, 0.92]
ride_height: 0.64
wheel_radius: 0.34
wheelbase: 2.45
track_width: 1.66
seats:
  - {position: [-0.35, -0.35, 0.42], lock_controls: true}
max_force: 19700
omega_max: 0.88
omega_max_drift: 2.05
corner_speed: 17.4
turning_radius: 4.6
braking: 16.5
air_drag: 0.42
wall_friction: 0.55
slipstream: 3
engine:
  type: rotary
  rotors: 2
  idle_rpm: 1200
  redline_rpm: 9500
  torque_curve: [[1200, 134], [3500, 213], [6000, 274], [7600, 297], [9000, 277], [9500, 255]]
  braking: 0.07
  exhaust_length: 1.6
  intake: 0.35
  rasp: 0.8
  thrum: -0.6
  lope: 0.95
  crackle: 0.85
gearbox:
  ratios: [4.34, 2.71, 1.97, 1.48, 1.14, 0.9]
  final_drive: 5.2
  reverse_ratio: 4.34
  shift_time: 0.08
drift: {angle: 52, lifted_angle: 36, speed: 58, scrub: 0.6, linger: 1.05, bite: 0.6}
suspension: {frequency: 2.9, damping: 0.75, droop: 0.26}
pid:
  omega: {kp: 19, limit: 20}
  drift: {kp: 4.6, ki: 0.1, limit: 2.4}
boost: {acceleration: 8, time: 2, charge_time: 1.25}
pilot:
  margin: 1.788
  shortness: 0.151
  daring: 1.055
  braking_lead: 0.044
  sight: 4.724
  sight_time: 0.363
  entry_lead: 0.253
  exit_lead: 0.24
  cut: 0.172
  loose_daring: 0.103
  braking: 1.263
  tightening: 1.471
  drift_correction: 1.821
  grip_correction: 1.753
  swerve_time: 0.493
  swerve_room: 1.715
  watch_time: 0.979
  watch_room: 1.443
  watch_daring: 0.94
  swing_caution: 0.481
  entry_demand: 1.135
  exit_demand: 0.562
  entry_correction: 0.072
  exit_correction: 0.544
  loose_demand: -0.221
  overlap: 0.995
  patience: 0.072
  refire: 0.628
  flair: 0.221
drift_pilot:
  margin: 1.891
  shortness: 0.125
  daring: 1.042
  braking_lead: 0.132
  sight: 5.682
  sight_time: 0.313
  entry_lead: 0.319
  exit_lead: 0.413
  cut: 0.379
  loose_daring: 0.116
  braking: 0.708
  tightening: 1.145
  drift_correction: 2.194
  grip_correction: 1.693
  swerve_time: 0.221
  swerve_room: 1.126
  watch_time: 0.883
  watch_room: 2.4
  watch_daring: 1.136
  swing_caution: 0.28
  entry_demand: 0.208
  exit_demand: 0.74
  entry_correction: 0.074
  exit_correction: 1.245
  loose_demand: -0.499
  overlap: 0.351
  patience: 0.306
  refire: -0.414
  flair: 0.939
medals:
  bronze: 1.492
  silver: 1.165
  gold: 1.072
  drift_bronze: 0.197
  drift_silver: 0.543
  drift_gold: 0.767
