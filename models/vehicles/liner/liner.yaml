version: 1
kind: car
car_class: street
name: Liner
description: A long saloon. Swing it early, and it sails through.
model: liner.glb
paint: blue
mass: 1900
size: [1.9, 5.3, 1.0]
ride_height: 0.7
wheel_radius: 0.35
wheelbase: 3.15
track_width: 1.62
seats:
  - {position: [-0.38, 0.0, 0.48], lock_controls: true}
max_force: 16770
omega_max: 0.52
omega_max_drift: 1.3
corner_speed: 18.4
turning_radius: 6.4
braking: 11
air_drag: 0.9
wall_friction: 0.5
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 650
  redline_rpm: 6000
  torque_curve: [[650, 270], [1800, 360], [3500, 400], [5200, 365], [6000, 305]]
  banks: [[1, 2, 3, 4, 5, 6]]
  exhaust_length: 4.2
  intake: 0.25
  rasp: -0.6
  thrum: -1
gearbox:
  ratios: [3.58, 2.06, 1.38, 0.94]
  final_drive: 4.1
  reverse_ratio: 3.58
  shift_time: 0.24
drift: {angle: 42, lifted_angle: 28, speed: 40, scrub: 1, linger: 1.7, bite: 0.14}
suspension: {frequency: 1.45, damping: 0.65, droop: 0.24}
pid:
  omega: {kp: 9, limit: 7}
  drift: {kp: 2.7}
boost: {acceleration: 5, time: 3, charge_time: 2.2}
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
  bronze: 1.456
  silver: 1.138
  gold: 1.047
  drift_bronze: 0.246
  drift_silver: 0.562
  drift_gold: 0.74
