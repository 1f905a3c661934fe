version: 1
kind: car
name: Muscle
description: A heavy V8 that is slow to turn, and whose slides go on for ever.
model: muscle.glb
paint: violet
mass: 1850
size: [1.96, 4.9, 1.0]
ride_height: 0.7
wheel_radius: 0.37
wheelbase: 2.9
track_width: 1.68
seats:
  - {position: [-0.4, -0.48, 0.46], lock_controls: true}
max_force: 32600
omega_max: 0.6
omega_max_drift: 1.5
corner_speed: 16.9
turning_radius: 6
braking: 11.5
air_drag: 1.35
loose_grip: 0.15
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 8
  idle_rpm: 700
  redline_rpm: 6200
  torque_curve: [[700, 400], [2000, 560], [3600, 620], [5000, 560], [6200, 420]]
  exhaust_length: 3.4
  intake: 0.3
  lope: 0.45
  crackle: 0.6
gearbox:
  ratios: [2.9, 1.85, 1.3, 0.95]
  final_drive: 3.7
  reverse_ratio: 4.5
  shift_time: 0.22
drift: {angle: 45, lifted_angle: 26, speed: 42, scrub: 2.9, linger: 1.7, bite: 0.34}
suspension: {frequency: 1.6, damping: 0.65}
pid:
  omega: {kp: 10, limit: 9}
  drift: {kp: 3.2}
boost: {acceleration: 7, time: 3, charge_time: 2.4}
pilot:
  margin: 1.698
  shortness: 0.298
  daring: 1.037
  braking_lead: 0.024
  sight: 2.991
  sight_time: 0.577
  entry_lead: 0.478
  exit_lead: 0.409
  cut: 0.201
  loose_daring: 0.335
  braking: 1.331
  tightening: 1.47
  drift_correction: 2.342
  grip_correction: 1.636
  swerve_time: 0.421
  swerve_room: 1.76
  watch_time: 1.244
  watch_room: 1.253
  watch_daring: 0.807
  swing_caution: 0.222
  entry_demand: 1.383
  exit_demand: 0.638
  entry_correction: 0.218
  exit_correction: 0.795
  loose_demand: -0.259
  overlap: 0.929
  patience: 0.058
  refire: 0.549
drift_pilot:
  margin: 1.233
  shortness: 0.034
  daring: 0.99
  sight: 2.546
  sight_time: 0.41
  entry_lead: 0.642
  exit_lead: 0.48
  cut: 0.18
  loose_daring: 0.278
  braking: 0.586
  tightening: 0.817
  drift_correction: 2.648
  grip_correction: 2.788
  swerve_time: 0.358
  swerve_room: 0.684
  watch_time: 1.306
  watch_room: 1.628
  watch_daring: 0.776
  swing_caution: 0.389
  entry_demand: 0.039
  exit_demand: 0.904
  entry_correction: 0.0
  exit_correction: 1.242
  loose_demand: -0.98
  overlap: 1.222
  patience: 0.204
medals:
  bronze: 1.4
  silver: 1.138
  gold: 1.047
  drift_bronze: 0.246
  drift_silver: 0.562
  drift_gold: 0.74
