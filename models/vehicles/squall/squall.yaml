version: 1
kind: car
car_class: pro
name: Squall
description: A flat six behind the axle, on desert springs. Steer it with the throttle.
model: squall.glb
paint: yellow
mass: 1280
size: [1.98, 4.3, 1.05]
ride_height: 0.85
wheel_radius: 0.39
wheelbase: 2.6
track_width: 1.72
seats:
  - {position: [-0.36, 0.05, 0.48], lock_controls: true}
max_force: 22270
omega_max: 0.76
omega_max_drift: 2.0
corner_speed: 16.4
turning_radius: 4.8
braking: 15.5
air_drag: 0.9
loose_grip: 0.75
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 900
  redline_rpm: 7600
  torque_curve: [[900, 230], [2500, 345], [4800, 420], [7000, 372], [7600, 335]]
  firing_order: [1, 6, 2, 4, 3, 5]
  exhaust_length: 0.9
  intake: 0.75
  rasp: 0.15
  thrum: -0.25
  fan: 0.7
  gear_whine: 0.6
  crackle: 0.7
gearbox:
  ratios: [3.83, 2.39, 1.64, 1.2, 0.88]
  final_drive: 5.4
  reverse_ratio: 3.83
  shift_time: 0.1
drift: {angle: 48, lifted_angle: 15, speed: 44, scrub: 1.7, linger: 1, bite: 0.32}
suspension: {frequency: 1.55, damping: 0.8, droop: 0.36}
pid:
  omega: {kp: 16, limit: 17}
  drift: {kp: 4.8}
boost: {acceleration: 9.5, time: 1.6, charge_time: 1.4}
pilot:
  margin: 1.579
  shortness: 0.082
  daring: 1.097
  braking_lead: 0.114
  sight: 3.092
  sight_time: 0.394
  entry_lead: 0.432
  exit_lead: 0.224
  cut: 0.766
  loose_daring: 0.326
  braking: 1.154
  tightening: 1.239
  drift_correction: 1.851
  grip_correction: 1.522
  swerve_time: 0.319
  swerve_room: 0.905
  watch_time: 1.159
  watch_room: 1.233
  watch_daring: 0.895
  swing_caution: 0.304
  entry_demand: 1.549
  exit_demand: 0.654
  entry_correction: 0.282
  exit_correction: 0.395
  loose_demand: -0.608
  overlap: 0.799
  patience: 0.143
  refire: 0.648
drift_pilot:
  margin: 1.601
  shortness: 0.188
  daring: 1.195
  sight: 5.294
  sight_time: 0.215
  entry_lead: 0.426
  exit_lead: 0.434
  cut: 0.765
  loose_daring: 0.063
  braking: 0.627
  tightening: 1.253
  drift_correction: 2.078
  grip_correction: 2.617
  swerve_time: 0.163
  swerve_room: 1.202
  watch_time: 0.879
  watch_room: 1.314
  watch_daring: 1.04
  swing_caution: 0.206
  exit_demand: 0.717
  entry_correction: 0.061
  exit_correction: 1.118
  overlap: 0.391
  patience: 0.317
  flair: 0.899
medals:
  bronze: 1.393
  silver: 1.141
  gold: 1.067
  drift_bronze: 0.3
  drift_silver: 0.706
  drift_gold: 0.854
