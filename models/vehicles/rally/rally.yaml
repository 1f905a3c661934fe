version: 1
kind: car
name: Rally
description: A turbo five on long springs, with grip to spare on gravel and snow.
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
max_force: 17800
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
  crackle: 1
  gear_whine: 0.4
gearbox:
  ratios: [3.9, 2.5, 1.75, 1.35, 1.08, 0.9]
  final_drive: 5.4
  shift_time: 0.08
drift: {angle: 35, lifted_angle: 19, speed: 37, scrub: 1.5, linger: 1.0, bite: 0.16}
suspension: {frequency: 1.6, damping: 0.8, droop: 0.32}
boost: {acceleration: 8, time: 1.4, charge_time: 1.3}
pilot:
  margin: 1.148
  shortness: 0.066
  daring: 1.105
  braking_lead: 0.068
  sight: 0.139
  sight_time: 0.583
  entry_lead: 0.539
  exit_lead: 0.24
  cut: 0.489
  loose_daring: -0.094
  braking: 1.263
  tightening: 1.387
  drift_correction: 2.604
  grip_correction: 1.935
  swerve_time: 0.203
  swerve_room: 0.886
  watch_room: 1.002
  watch_daring: 0.933
  swing_caution: 0.225
  entry_demand: 1.615
  exit_demand: 0.46
  entry_correction: 0.314
  exit_correction: 0.35
  loose_demand: 0.031
  overlap: 0.213
  patience: 0.18
  refire: 0.619
  watch_time: 1.196
drift_pilot:
  margin: 1.435
  shortness: 0.184
  daring: 1.211
  braking_lead: -0.007
  sight: 6.203
  sight_time: 0.2
  entry_lead: 0.38
  exit_lead: 0.625
  cut: 0.58
  loose_daring: -0.117
  braking: 0.505
  tightening: 1.388
  drift_correction: 1.883
  grip_correction: 3.5
  swerve_time: 0.353
  swerve_room: 1.198
  watch_time: 0.83
  watch_room: 1.247
  watch_daring: 1.105
  swing_caution: 0.406
  exit_demand: 0.482
  entry_correction: 0.183
  exit_correction: 1.5
  overlap: 0.021
  patience: 0.277
medals:
  bronze: 1.393
  silver: 1.141
  gold: 1.067
  drift_bronze: 0.3
  drift_silver: 0.706
  drift_gold: 0.854
