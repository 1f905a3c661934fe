version: 1
kind: car
car_class: street
name: Parcel
description: 'A tiny van that lives on momentum: a drift costs it nothing, and braking everything.'
model: parcel.glb
paint: white
mass: 720
size: [1.5, 3.3, 1.2]
ride_height: 0.78
wheel_radius: 0.28
wheelbase: 2.1
track_width: 1.3
seats:
  - {position: [-0.3, 0.45, 0.62], lock_controls: true}
max_force: 6680
omega_max: 0.62
omega_max_drift: 1.715
corner_speed: 15.6
turning_radius: 3.8
braking: 9.5
air_drag: 0.36
loose_grip: 0.42
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 3
  idle_rpm: 1000
  redline_rpm: 7000
  torque_curve: [[1000, 50], [2200, 73], [3200, 96], [4600, 96], [6200, 80], [7000, 64]]
  braking: 0.05
  exhaust_length: 2.3
  intake: 0.3
  turbo: 0.45
  turbo_pitch: 1.25
  rasp: -0.35
  thrum: 0.9
gearbox:
  ratios: [3.26, 1.95, 1.34, 0.98, 0.74]
  final_drive: 6
  reverse_ratio: 3.26
  shift_time: 0.12
drift: {angle: 29, lifted_angle: 18.5, speed: 42, scrub: 0.3, linger: 0.9, bite: 0.27}
suspension: {frequency: 1.8, damping: 0.65, droop: 0.24}
pid:
  omega: {kp: 14, limit: 14}
  drift: {kp: 4.6}
boost: {acceleration: 2.6, time: 1.2, charge_time: 0.95}
pilot:
  margin: 2.352
  shortness: 0.036
  daring: 1.179
  braking_lead: 0.362
  sight: 1.858
  sight_time: 0.425
  entry_lead: 0.278
  exit_lead: 0.133
  cut: 1.964
  loose_daring: 0.048
  braking: 1.335
  tightening: 1.238
  drift_correction: 2.232
  grip_correction: 1.897
  swerve_time: 0.466
  swerve_room: -0.123
  watch_time: 1.199
  watch_room: 0.586
  watch_daring: 0.946
  swing_caution: 0.389
  entry_demand: 1.656
  exit_demand: 0.51
  entry_correction: 0.924
  exit_correction: 0.485
  loose_demand: 0.421
  overlap: -0.689
  patience: 0.354
  refire: 0.61
  flair: 0.616
drift_pilot:
  margin: 1.356
  shortness: 0.025
  daring: 1.137
  braking_lead: 0.326
  sight: 7.556
  sight_time: 0.567
  entry_lead: 0.226
  exit_lead: 0.137
  cut: 0.209
  loose_daring: 0.003
  braking: 0.886
  tightening: 0.909
  drift_correction: 1.868
  grip_correction: 2.06
  swerve_time: 0.319
  swerve_room: 1.457
  watch_time: 1.504
  watch_room: 0.559
  watch_daring: 0.964
  swing_caution: 0.1
  entry_demand: 0.106
  exit_demand: 0.412
  entry_correction: 0.126
  exit_correction: 1.176
  loose_demand: -0.751
  overlap: 0.317
  patience: 0.1
  refire: -0.058
  flair: 0.951
medals:
  bronze: 1.383
  silver: 1.12
  gold: 1.044
  drift_bronze: 0.3
  drift_silver: 0.697
  drift_gold: 0.818
