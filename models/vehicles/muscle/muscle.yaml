version: 1
kind: car
name: Muscle
description: A heavy V8. Slow to turn, and its slides go on for ever.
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
air_drag: 1.15
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 8
  idle_rpm: 700
  redline_rpm: 6200
  torque_curve: [[700, 400], [2000, 560], [3600, 620], [5000, 560], [6200, 420]]
  exhaust_length: 3.4
  intake: 0.3
gearbox:
  ratios: [2.9, 1.85, 1.3, 0.95]
  final_drive: 3.7
  reverse_ratio: 4.5
  shift_time: 0.22
drift: {angle: 45, lifted_angle: 26, speed: 42, scrub: 1.5, linger: 1.7, bite: 0.34}
suspension: {frequency: 1.6, damping: 0.65}
pid:
  omega: {kp: 10, limit: 9}
  drift: {kp: 3.2}
boost: {acceleration: 6.5, time: 3, charge_time: 2.4}
pilot:
  margin: 1.758
  shortness: 0.273
  daring: 1.044
  braking_lead: 0.017
  sight: 2.724
  sight_time: 0.723
  entry_lead: 0.49
  exit_lead: 0.388
  cut: 0.129
  loose_daring: 0.454
  braking: 1.4
  tightening: 1.459
  drift_correction: 2.703
  grip_correction: 1.711
  swerve_time: 0.434
  swerve_room: 1.928
  watch_time: 1.222
  watch_room: 0.927
  watch_daring: 0.748
  swing_caution: 0.229
  entry_demand: 1.257
  exit_demand: 0.509
  entry_correction: 0.413
  exit_correction: 0.783
  loose_demand: -0.378
  overlap: 0.733
  patience: 0.091
  refire: 0.603
