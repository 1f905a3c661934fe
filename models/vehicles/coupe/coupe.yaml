version: 1
kind: car
name: Coupe
description: The forgiving all-rounder. Start here.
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
gearbox:
  ratios: [4, 2.5, 1.75, 1.15, 0.8]
  final_drive: 5
drift: {speed: 38, scrub: 1.5, linger: 0.95, bite: 0.5}
pid:
  omega: {kp: 15}
  drift: {kp: 3.8}
boost: {acceleration: 7, time: 1.8, charge_time: 1.6}
pilot:
  margin: 1.627
  shortness: 0.078
  daring: 1.126
  braking_lead: 0.101
  sight: 3.347
  sight_time: 0.44
  entry_lead: 0.468
  exit_lead: 0.214
  cut: 0.644
  loose_daring: 0.49
  braking: 1.137
  tightening: 1.296
  drift_correction: 1.881
  grip_correction: 1.579
  swerve_time: 0.342
  swerve_room: 1.044
  watch_time: 1.195
  watch_room: 0.726
  watch_daring: 0.879
  swing_caution: 0.288
  entry_demand: 1.323
  exit_demand: 0.404
  entry_correction: 0.252
  exit_correction: 0.44
  loose_demand: -0.576
  overlap: 0.691
  patience: 0.206
  refire: 0.668
