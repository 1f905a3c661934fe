version: 1
kind: car
car_class: street
name: Hauler
description: A supercharged pickup that digs in, hauls itself out, and takes gravel for tarmac.
model: hauler.glb
paint: red
mass: 2050
size: [1.98, 5.1, 1.15]
ride_height: 0.95
wheel_radius: 0.42
wheelbase: 3.05
track_width: 1.7
seats:
  - {position: [-0.42, 0.25, 0.62], lock_controls: true}
max_force: 22150
omega_max: 0.62
omega_max_drift: 1.58
corner_speed: 14.8
turning_radius: 6
braking: 12
air_drag: 1.6
loose_grip: 1
wall_friction: 0.54
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 700
  redline_rpm: 5400
  torque_curve: [[700, 353], [1600, 461], [3400, 470], [4800, 384], [5400, 318]]
  braking: 0.2
  exhaust_length: 3.8
  intake: 0.3
  supercharger: 0.9
  rasp: 0.1
  thrum: 0.35
  crackle: 0.15
gearbox:
  ratios: [4.3, 2.65, 1.84, 1.4, 1.1]
  final_drive: 4.6
  reverse_ratio: 4.3
  shift_time: 0.18
drift: {angle: 37, lifted_angle: 23, speed: 33, scrub: 3, linger: 1.1, bite: 0.38}
suspension: {frequency: 1.45, damping: 0.8, droop: 0.38}
pid:
  omega: {kp: 12, limit: 11}
  drift: {kp: 3.8}
boost: {acceleration: 7.5, time: 1.5, charge_time: 1.5}
pilot:
  margin: 2.124
  shortness: 0.12
  daring: 1.262
  braking_lead: 0.25
  sight: 4.482
  sight_time: 0.521
  entry_lead: 0.417
  exit_lead: 0.283
  cut: 0.741
  loose_daring: 0.219
  braking: 1.254
  tightening: 1.358
  drift_correction: 2.064
  grip_correction: 1.459
  swerve_time: 0.337
  swerve_room: 1.545
  watch_time: 1.174
  watch_room: 2.262
  watch_daring: 1.008
  swing_caution: 0.426
  exit_demand: 0.495
  entry_correction: 0.649
  exit_correction: 0.626
  loose_demand: 0.027
  overlap: 0.743
  patience: 0.219
  refire: 0.624
  flair: 0.112
drift_pilot:
  margin: 2.121
  shortness: 0.046
  daring: 1.199
  braking_lead: 0.129
  sight: 7.092
  sight_time: 0.397
  entry_lead: 0.38
  exit_lead: 0.38
  cut: 0.463
  loose_daring: 0.194
  braking: 0.557
  tightening: 1.355
  drift_correction: 2.324
  grip_correction: 2.736
  swerve_time: 0.207
  swerve_room: 1.863
  watch_time: 0.751
  watch_room: 1.39
  watch_daring: 1.004
  swing_caution: 0.261
  entry_demand: 0.115
  exit_demand: 0.76
  entry_correction: 0.029
  exit_correction: 1.068
  loose_demand: -0.305
  overlap: 0.496
  patience: 0.372
  refire: 0.528
  flair: 0.921
medals:
  bronze: 1.372
  silver: 1.125
  gold: 1.053
  drift_bronze: 0.3
  drift_silver: 0.656
  drift_gold: 0.789
