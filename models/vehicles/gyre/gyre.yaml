version: 1
kind: car
car_class: pro
name: Gyre
description: A rotary that holds its speed at angles where others spin.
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
max_force: 17590
omega_max: 0.76
omega_max_drift: 2.0
corner_speed: 17.4
turning_radius: 4.6
braking: 15
air_drag: 0.55
wall_friction: 0.5
slipstream: 3
engine:
  type: rotary
  rotors: 2
  idle_rpm: 1200
  redline_rpm: 9500
  torque_curve: [[1200, 120], [3500, 190], [6000, 245], [7600, 265], [9000, 247], [9500, 228]]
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
drift: {angle: 54, lifted_angle: 36, speed: 56, scrub: 0.6, linger: 1.3, bite: 0.4}
suspension: {frequency: 2.1, damping: 0.75, droop: 0.24}
pid:
  omega: {kp: 16, limit: 17}
  drift: {kp: 4.2, ki: 0.1, limit: 2.4}
boost: {acceleration: 8, time: 2, charge_time: 1.25}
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
  bronze: 1.398
  silver: 1.14
  gold: 1.065
  drift_bronze: 0.3
  drift_silver: 0.625
  drift_gold: 0.795
