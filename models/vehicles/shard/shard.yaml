version: 1
kind: car
car_class: pro
name: Shard
description: A mid-engined V12 wedge that grips harder than any, and then snaps sideways.
model: shard.glb
paint: red
mass: 1300
size: [2.0, 4.45, 0.85]
ride_height: 0.6
wheel_radius: 0.345
wheelbase: 2.6
track_width: 1.7
seats:
  - {position: [-0.36, 0.15, 0.34], lock_controls: true}
max_force: 20830
omega_max: 1.3
omega_max_drift: 2.75
corner_speed: 12.7
turning_radius: 6.5
braking: 18
air_drag: 0.38
wall_friction: 0.54
slipstream: 3
engine:
  cylinders: 12
  idle_rpm: 1000
  redline_rpm: 8800
  torque_curve: [[1000, 300], [3500, 469], [6500, 588], [8400, 515], [8800, 481]]
  exhaust_length: 1.4
  intake: 0.7
  rasp: 0.3
  thrum: -0.6
  crackle: 0.55
gearbox:
  ratios: [2.78, 2.01, 1.54, 1.2, 0.95, 0.75]
  final_drive: 4.4
  reverse_ratio: 2.78
  shift_time: 0.07
drift: {angle: 40, lifted_angle: 28, speed: 44, scrub: 3.6, linger: 0.62, bite: 0.15}
suspension: {frequency: 3.1, damping: 0.75, droop: 0.26}
pid:
  omega: {kp: 28, limit: 40}
  drift: {kp: 8, limit: 3.6}
boost: {acceleration: 9, time: 1.8, charge_time: 1.7}
pilot:
  margin: 2.348
  shortness: 0.207
  daring: 1.23
  braking_lead: -0.101
  sight: 4.064
  sight_time: 0.435
  entry_lead: 0.356
  exit_lead: 0.209
  cut: 0.713
  loose_daring: 0.005
  braking: 1.094
  tightening: 1.484
  drift_correction: 1.789
  grip_correction: 2.903
  swerve_time: 0.298
  swerve_room: 1.382
  watch_time: 0.983
  watch_room: 0.663
  watch_daring: 0.811
  swing_caution: 0.344
  entry_demand: 1.282
  exit_demand: 0.241
  entry_correction: 0.523
  exit_correction: 0.847
  loose_demand: -0.084
  overlap: 0.083
  patience: 0.198
  refire: 0.582
  flair: 0.222
drift_pilot:
  margin: 2.021
  shortness: 0.209
  daring: 1.145
  braking_lead: -0.075
  sight: 2.675
  sight_time: 0.377
  entry_lead: 0.392
  exit_lead: 0.162
  cut: 0.411
  loose_daring: 0.032
  braking: 0.755
  tightening: 1.152
  drift_correction: 1.556
  grip_correction: 2.655
  swerve_time: 0.268
  swerve_room: 1.127
  watch_time: 0.876
  watch_room: 1.865
  watch_daring: 1.09
  swing_caution: 0.298
  entry_demand: 0.145
  exit_demand: 0.539
  entry_correction: 0.068
  exit_correction: 1.172
  loose_demand: -0.559
  overlap: 0.575
  patience: 0.49
  refire: 0.072
  flair: 0.935
sound: {volume: 0.9}
medals:
  bronze: 1.389
  silver: 1.135
  gold: 1.061
  drift_bronze: 0.3
  drift_silver: 0.675
  drift_gold: 0.805
