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
  margin: 2.091
  shortness: 0.0
  daring: 1.111
  braking_lead: 0.127
  sight: 0.0
  sight_time: 0.479
  entry_lead: 0.392
  exit_lead: 0.154
  cut: 1.941
  loose_daring: 0.007
  braking: 1.222
  tightening: 0.994
  drift_correction: 1.184
  grip_correction: 1.172
  swerve_time: 0.298
  swerve_room: 0.788
  watch_time: 1.163
  watch_room: 0.579
  watch_daring: 0.939
  swing_caution: 0.415
  entry_demand: 1.697
  exit_demand: 0.413
  entry_correction: 0.536
  exit_correction: 0.289
  loose_demand: -0.314
  overlap: -0.089
  patience: 0.416
  refire: 0.653
drift_pilot:
  margin: 1.795
  shortness: 0.185
  daring: 1.418
  braking_lead: -0.191
  sight: 7.934
  sight_time: 0.337
  entry_lead: 0.428
  exit_lead: 0.24
  cut: 0.318
  loose_daring: 0.262
  braking: 0.578
  tightening: 1.149
  drift_correction: 2.39
  grip_correction: 2.401
  swerve_time: 0.392
  swerve_room: 0.282
  watch_time: 1.071
  watch_room: 2.263
  watch_daring: 1.216
  swing_caution: 0.189
  exit_demand: 0.393
  entry_correction: 0.119
  exit_correction: 1.481
  overlap: 0.045
  patience: 0.468
medals:
  bronze: 1.369
  silver: 1.161
  gold: 1.099
  drift_bronze: 0.262
  drift_silver: 0.606
  drift_gold: 0.801
