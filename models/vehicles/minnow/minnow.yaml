version: 1
kind: car
car_class: street
name: Minnow
description: A light roadster to learn in, which turns the moment you ask and forgives you for asking late.
model: minnow.glb
paint: teal
mass: 940
size: [1.66, 3.75, 0.9]
ride_height: 0.62
wheel_radius: 0.3
wheelbase: 2.25
track_width: 1.42
seats:
  - {position: [-0.33, -0.38, 0.44], lock_controls: true}
max_force: 8860
omega_max: 0.74
omega_max_drift: 1.74
corner_speed: 14.3
turning_radius: 4.3
braking: 13.5
air_drag: 0.55
loose_grip: 0.25
wall_friction: 0.5
slipstream: 3
engine:
  cylinders: 4
  idle_rpm: 900
  redline_rpm: 7200
  torque_curve: [[900, 83], [2500, 114], [5000, 135], [6600, 123], [7200, 108]]
  exhaust_length: 0.8
  intake: 0.9
  rasp: -0.3
  thrum: -0.7
  gear_whine: 0.3
gearbox:
  ratios: [4.01, 2.43, 1.68, 1.25, 0.96]
  final_drive: 4.9
  reverse_ratio: 4.01
  shift_time: 0.12
drift: {angle: 31, lifted_angle: 20, speed: 34, scrub: 1.3, linger: 0.8, bite: 0.6}
suspension: {frequency: 1.9, damping: 0.75, droop: 0.24}
pid:
  omega: {kp: 17, limit: 16}
  drift: {kp: 4, ki: 0.1}
boost: {acceleration: 4.4, time: 1.6, charge_time: 1.4}
pilot:
  margin: 2.099
  shortness: 0.064
  daring: 1.22
  braking_lead: 0.133
  sight: 3.824
  sight_time: 0.622
  entry_lead: 0.345
  exit_lead: 0.236
  cut: 1.161
  loose_daring: 0.079
  braking: 1.366
  tightening: 1.301
  drift_correction: 2.071
  grip_correction: 1.453
  swerve_time: 0.372
  swerve_room: 0.846
  watch_time: 1.381
  watch_room: 1.349
  watch_daring: 0.964
  swing_caution: 0.262
  entry_demand: 1.588
  exit_demand: 0.499
  entry_correction: 0.842
  exit_correction: 0.924
  loose_demand: -0.304
  overlap: 0.508
  patience: 0.563
  refire: 0.786
  flair: 0.582
drift_pilot:
  margin: 1.822
  shortness: 0.177
  daring: 1.169
  braking_lead: 0.178
  sight: 10.729
  sight_time: 0.487
  entry_lead: 0.258
  exit_lead: 0.384
  cut: 0.279
  loose_daring: 0.147
  braking: 0.885
  tightening: 1.294
  drift_correction: 2.502
  grip_correction: 2.592
  swerve_time: 0.446
  swerve_room: 1.709
  watch_time: 0.791
  watch_room: -0.259
  watch_daring: 0.883
  swing_caution: 0.143
  entry_demand: 0.158
  exit_demand: 0.535
  entry_correction: 0.117
  exit_correction: 1.399
  loose_demand: -0.61
  overlap: 0.136
  patience: 0.212
  refire: 0.626
  flair: 0.936
medals:
  bronze: 1.364
  silver: 1.119
  gold: 1.047
  drift_bronze: 0.3
  drift_silver: 0.633
  drift_gold: 0.782
