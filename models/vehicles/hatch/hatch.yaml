version: 1
kind: car
name: Hatch
description: Light, darting and all revs. Shallow, quick drifts.
model: hatch.glb
paint: yellow
mass: 920
size: [1.7, 3.7, 1.04]
ride_height: 0.7
wheel_radius: 0.31
wheelbase: 2.36
track_width: 1.48
seats:
  - {position: [-0.34, -0.12, 0.48], lock_controls: true}
max_force: 11250
omega_max: 0.72
omega_max_drift: 2.02
corner_speed: 15.6
turning_radius: 4.3
braking: 14.5
air_drag: 1.15
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 3
  idle_rpm: 1100
  redline_rpm: 9500
  torque_curve: [[1100, 80], [4000, 118], [6000, 140], [7800, 162], [9500, 142]]
  exhaust_length: 1.3
  intake: 0.85
gearbox:
  ratios: [3.5, 2.35, 1.75, 1.38, 1.13, 0.95]
  final_drive: 6
  shift_time: 0.09
drift: {angle: 31, lifted_angle: 17, speed: 32.5, scrub: 1.5, linger: 0.75, bite: 0.05}
suspension: {frequency: 2.2}
pid:
  omega: {kp: 15, limit: 16}
  drift: {kp: 5.5}
boost: {acceleration: 13, time: 0.9, charge_time: 0.9}
pilot:
  margin: 2.172
  shortness: 0.02
  daring: 1.128
  braking_lead: 0.17
  sight: 0.0
  sight_time: 0.502
  entry_lead: 0.389
  exit_lead: 0.099
  cut: 1.853
  loose_daring: 0.038
  braking: 1.155
  tightening: 1.06
  drift_correction: 1.421
  grip_correction: 1.274
  swerve_time: 0.267
  swerve_room: 0.593
  watch_time: 1.066
  watch_room: 0.968
  watch_daring: 0.967
  swing_caution: 0.425
  entry_demand: 1.846
  exit_demand: 0.52
  entry_correction: 0.523
  exit_correction: 0.249
  loose_demand: -0.12
  overlap: 0.073
  patience: 0.379
  refire: 0.643
