version: 1
kind: car
name: Rally
description: Five cylinders, a turbo and long springs. At home on gravel and snow.
model: rally.glb
paint: blue
mass: 1250
size: [1.84, 4.1, 1.04]
ride_height: 0.8
wheel_radius: 0.345
wheelbase: 2.48
track_width: 1.6
seats:
  - {position: [-0.36, -0.15, 0.47], lock_controls: true}
max_force: 16450
omega_max: 0.67
omega_max_drift: 1.75
corner_speed: 15.6
turning_radius: 4.8
air_drag: 0.75
loose_grip: 0.8
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 5
  idle_rpm: 1000
  redline_rpm: 7800
  torque_curve: [[1000, 150], [2600, 250], [3800, 410], [5500, 400], [7800, 290]]
  exhaust_length: 1.9
  intake: 0.5
  turbo: 0.9
gearbox:
  ratios: [3.6, 2.4, 1.75, 1.35, 1.08, 0.9]
  final_drive: 5.4
  shift_time: 0.08
drift: {angle: 35, lifted_angle: 19, speed: 37, scrub: 1.5, linger: 1.0, bite: 0.16}
suspension: {frequency: 1.6, damping: 0.8, droop: 0.32}
boost: {acceleration: 8, time: 1.4, charge_time: 1.3}
pilot:
  margin: 1.242
  shortness: 0.091
  daring: 1.131
  braking_lead: 0.071
  sight: 1.206
  sight_time: 0.522
  entry_lead: 0.452
  exit_lead: 0.281
  cut: 0.544
  loose_daring: -0.088
  braking: 1.19
  tightening: 1.304
  drift_correction: 2.4
  grip_correction: 2.217
  swerve_time: 0.26
  swerve_room: 0.823
  watch_room: 0.938
  watch_daring: 0.922
  swing_caution: 0.179
  entry_demand: 1.657
  exit_demand: 0.387
  entry_correction: 0.371
  exit_correction: 0.418
  loose_demand: -0.114
  overlap: 0.554
  patience: 0.273
  refire: 0.642
