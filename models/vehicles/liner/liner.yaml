version: 1
kind: car
car_class: street
name: Liner
description: A long saloon that is slow to swing, so start early and let it sail through.
model: liner.glb
paint: blue
mass: 1900
size: [1.9, 5.3, 1.0]
ride_height: 0.7
wheel_radius: 0.35
wheelbase: 3.15
track_width: 1.62
seats:
  - {position: [-0.38, 0.0, 0.48], lock_controls: true}
max_force: 15600
omega_max: 0.605
omega_max_drift: 1.44
corner_speed: 16.3
turning_radius: 6.4
braking: 11
air_drag: 0.9
loose_grip: 0.18
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 6
  idle_rpm: 650
  redline_rpm: 6000
  torque_curve: [[650, 251], [1800, 335], [3500, 372], [5200, 339], [6000, 284]]
  banks: [[1, 2, 3, 4, 5, 6]]
  exhaust_length: 4.2
  intake: 0.25
  rasp: -0.6
  thrum: -1
gearbox:
  ratios: [3.58, 2.06, 1.38, 0.94]
  final_drive: 4.1
  reverse_ratio: 3.58
  shift_time: 0.24
drift: {angle: 40, lifted_angle: 27, speed: 40, scrub: 1, linger: 1.45, bite: 0.5}
suspension: {frequency: 1.85, damping: 0.65, droop: 0.24}
pid:
  omega: {kp: 11, limit: 8.5}
  drift: {kp: 2.85}
boost: {acceleration: 5, time: 3, charge_time: 2.2}
pilot:
  margin: 2.268
  shortness: 0.13
  daring: 1.086
  braking_lead: -0.017
  sight: 8.279
  sight_time: 0.615
  entry_lead: 0.468
  exit_lead: 0.388
  cut: 0.389
  loose_daring: 0.287
  braking: 1.224
  tightening: 1.385
  drift_correction: 1.913
  grip_correction: 2.009
  swerve_time: 0.396
  swerve_room: 1.947
  watch_time: 1.249
  watch_room: 1.87
  watch_daring: 0.919
  swing_caution: 0.369
  entry_demand: 1.256
  exit_demand: 0.42
  entry_correction: 0.691
  exit_correction: 0.957
  overlap: 1.123
  patience: 0.049
  refire: 0.657
  flair: 0.153
drift_pilot:
  margin: 1.764
  shortness: 0.052
  daring: 1.016
  braking_lead: -0.092
  sight: 1.921
  sight_time: 0.651
  entry_lead: 0.857
  exit_lead: 0.396
  cut: 0.239
  loose_daring: 0.126
  braking: 0.603
  tightening: 1.012
  drift_correction: 2.891
  grip_correction: 2.53
  swerve_time: 0.319
  swerve_room: 1.869
  watch_time: 1.755
  watch_room: 2.134
  watch_daring: 0.982
  swing_caution: 0.485
  entry_demand: 0.204
  exit_demand: 0.548
  entry_correction: 0.719
  exit_correction: 1.304
  loose_demand: -0.778
  overlap: 0.367
  patience: 0.191
  refire: 0.086
  flair: 0.962
medals:
  bronze: 1.441
  silver: 1.135
  gold: 1.049
  drift_bronze: 0.3
  drift_silver: 0.678
  drift_gold: 0.828
