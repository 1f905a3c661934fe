version: 1
kind: car
car_class: street
name: Minnow
description: A light roadster that goes where it is pointed, and forgives the rest.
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
max_force: 9040
omega_max: 0.66
omega_max_drift: 1.68
corner_speed: 14.8
turning_radius: 4.3
braking: 12.5
air_drag: 0.68
wall_friction: 0.45
slipstream: 3
engine:
  cylinders: 4
  idle_rpm: 900
  redline_rpm: 7200
  torque_curve: [[900, 85], [2500, 116], [5000, 138], [6600, 126], [7200, 110]]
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
drift: {angle: 31, lifted_angle: 19, speed: 34, scrub: 1.3, linger: 0.8, bite: 0.6}
suspension: {frequency: 1.9, damping: 0.75, droop: 0.24}
pid:
  omega: {kp: 17, limit: 16}
  drift: {kp: 4, ki: 0.1}
boost: {acceleration: 5.5, time: 1.6, charge_time: 1.4}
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
  bronze: 1.402
  silver: 1.149
  gold: 1.075
  drift_silver: 0.719
  drift_gold: 0.836
