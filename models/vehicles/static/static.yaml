version: 1
kind: car
car_class: pro
name: Static
description: Electric, with no gears. Stop it late, turn it short, and fire it out.
model: static.glb
paint: white
mass: 1950
size: [1.96, 4.6, 0.95]
ride_height: 0.66
wheel_radius: 0.37
wheelbase: 2.85
track_width: 1.68
seats:
  - {position: [-0.36, 0.0, 0.42], lock_controls: true}
max_force: 27760
omega_max: 0.9
omega_max_drift: 2.4
corner_speed: 14
turning_radius: 4.6
braking: 21
air_drag: 0.8
wall_friction: 0.55
slipstream: 3
engine:
  type: electric
  idle_rpm: 450
  redline_rpm: 18000
  torque_curve: [[200, 1000], [4600, 1000], [6000, 790], [8000, 580], [12000, 345], [18000, 175]]
  braking: 0.16
  gear_whine: 0.7
gearbox:
  ratios: [3.21]
  final_drive: 3.2
  reverse_ratio: 3.21
  launch_revs: 0
  reverse_speed: 13
drift: {angle: 29, lifted_angle: 17, speed: 38, scrub: 3.6, linger: 0.7, bite: 0.45}
suspension: {frequency: 2.1, damping: 0.8, droop: 0.24}
pid:
  omega: {kp: 19, limit: 22}
  drift: {kp: 5.2}
boost: {acceleration: 14, time: 1, charge_time: 1}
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
