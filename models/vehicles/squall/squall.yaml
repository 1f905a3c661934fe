version: 1
kind: car
car_class: pro
name: Squall
description: A flat six behind the axle, on desert springs, that takes its angle from the throttle.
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
max_force: 23590
omega_max: 0.8
omega_max_drift: 2.0
corner_speed: 16.7
turning_radius: 4.8
braking: 16.5
air_drag: 0.75
loose_grip: 0.75
wall_friction: 0.54
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 900
  redline_rpm: 7600
  torque_curve: [[900, 276], [2500, 414], [4800, 504], [7000, 446], [7600, 402]]
  firing_order: [1, 6, 2, 4, 3, 5]
  exhaust_length: 0.9
  intake: 0.75
  rasp: 0.15
  thrum: -0.25
  fan: 0.7
  gear_whine: 0.6
  crackle: 0.7
gearbox:
  ratios: [3.38, 2.13, 1.51, 1.11, 0.82]
  final_drive: 5.4
  reverse_ratio: 3.38
  shift_time: 0.1
drift: {angle: 48, lifted_angle: 15, speed: 44, scrub: 1.7, linger: 0.9, bite: 0.38}
suspension: {frequency: 1.55, damping: 0.8, droop: 0.36}
pid:
  omega: {kp: 18, limit: 18}
  drift: {kp: 4.8}
boost: {acceleration: 9.5, time: 1.6, charge_time: 1.4}
pilot:
  margin: 2.391
  shortness: 0.065
  daring: 1.112
  braking_lead: 0.035
  sight: 5.684
  sight_time: 0.448
  entry_lead: 0.368
  exit_lead: 0.286
  cut: 0.91
  loose_daring: 0.41
  braking: 1.232
  tightening: 1.349
  drift_correction: 1.749
  grip_correction: 2.049
  swerve_time: 0.236
  swerve_room: 0.981
  watch_time: 1.065
  watch_room: -0.219
  watch_daring: 0.747
  swing_caution: 0.182
  entry_demand: 1.472
  exit_demand: 0.344
  entry_correction: 0.616
  exit_correction: 0.631
  loose_demand: -0.533
  overlap: 1.026
  patience: 0.107
  refire: 0.639
  flair: 0.072
drift_pilot:
  margin: 1.701
  shortness: 0.078
  daring: 1.068
  braking_lead: 0.217
  sight: 7.37
  sight_time: 0.491
  entry_lead: 0.333
  exit_lead: 0.454
  cut: 0.065
  loose_daring: 0.098
  braking: 1.084
  tightening: 0.953
  drift_correction: 1.531
  grip_correction: 3.34
  swerve_time: 0.157
  swerve_room: 1.444
  watch_time: 0.7
  watch_room: 1.332
  watch_daring: 0.87
  swing_caution: 0.103
  entry_demand: 0.711
  exit_demand: -0.003
  entry_correction: 0.368
  exit_correction: 1.187
  loose_demand: -0.402
  overlap: 0.964
  patience: 0.512
  refire: 0.095
  flair: 0.953
medals:
  bronze: 1.43
  silver: 1.146
  gold: 1.064
  drift_bronze: 0.28
  drift_silver: 0.582
  drift_gold: 0.743
