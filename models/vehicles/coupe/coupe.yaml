version: 1
kind: car
name: Coupe
description: The all-rounder, which turns as soon as you ask and forgives a clumsy drift.
model: coupe.glb
paint: orange
mass: 1480
size: [1.8, 4.3, 1.0]
ride_height: 0.7
wheel_radius: 0.354
wheelbase: 2.6
track_width: 1.56
seats:
  - {position: [-0.36, -0.25, 0.43], lock_controls: true}
max_force: 20000
omega_max: 0.69
omega_max_drift: 1.74
corner_speed: 16.4
air_drag: 0.5
wall_friction: 0.45
slipstream: 3
engine:
  cylinders: 4
  idle_rpm: 900
  redline_rpm: 7500
  torque_curve: [[900, 150], [2500, 225], [5000, 280], [6500, 258], [7500, 215]]
  exhaust_length: 2.4
  intake: 0.4
  crackle: 0.35
gearbox:
  ratios: [4, 2.5, 1.75, 1.15, 0.8]
  final_drive: 5
drift: {speed: 38, scrub: 1.6, linger: 0.95, bite: 0.5}
pid:
  omega: {kp: 15}
  drift: {kp: 3.8, ki: 0.1}
boost: {acceleration: 7, time: 1.8, charge_time: 1.6}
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
