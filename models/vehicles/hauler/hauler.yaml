version: 1
kind: car
car_class: street
name: Hauler
description: A supercharged pickup that does not notice where the tarmac ends.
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
max_force: 22610
omega_max: 0.62
omega_max_drift: 1.58
corner_speed: 14.8
turning_radius: 6
braking: 12
air_drag: 1.6
loose_grip: 0.9
wall_friction: 0.5
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 700
  redline_rpm: 5400
  torque_curve: [[700, 360], [1600, 470], [3400, 480], [4800, 392], [5400, 325]]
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
