version: 1
kind: car
car_class: pro
name: Shard
description: A mid-engined V12 wedge. It grips, and then it snaps.
model: shard.glb
paint: red
mass: 1300
size: [2.0, 4.45, 0.85]
ride_height: 0.6
wheel_radius: 0.345
wheelbase: 2.6
track_width: 1.7
seats:
  - {position: [-0.36, 0.15, 0.34], lock_controls: true}
max_force: 24040
omega_max: 0.8
omega_max_drift: 1.8
corner_speed: 19.5
turning_radius: 5.6
braking: 17
air_drag: 0.45
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 12
  idle_rpm: 1000
  redline_rpm: 8800
  torque_curve: [[1000, 240], [3500, 375], [6500, 470], [8400, 412], [8800, 385]]
  exhaust_length: 1.4
  intake: 0.7
  rasp: 0.3
  thrum: -0.6
  crackle: 0.55
sound: {volume: 0.9}
gearbox:
  ratios: [4.01, 2.49, 1.76, 1.31, 1.0, 0.79]
  final_drive: 4.4
  reverse_ratio: 4.01
  shift_time: 0.07
drift: {angle: 40, lifted_angle: 28, speed: 44, scrub: 3, linger: 0.62, bite: 0.12}
suspension: {frequency: 2.5, damping: 0.75, droop: 0.24}
pid:
  omega: {kp: 24, limit: 30}
  drift: {kp: 7.5, limit: 3}
boost: {acceleration: 9, time: 1.8, charge_time: 1.7}
pilot:
  margin: 2.456
  shortness: 0.011
  daring: 1.132
  braking_lead: 0.11
  sight: 1.718
  sight_time: 0.544
  entry_lead: 0.345
  exit_lead: 0.201
  cut: 1.839
  loose_daring: 0.077
  braking: 1.28
  tightening: 1.136
  drift_correction: 1.465
  grip_correction: 0.975
  swerve_time: 0.248
  swerve_room: 0.518
  watch_time: 1.169
  watch_room: 0.561
  swing_caution: 0.495
  entry_demand: 1.342
  exit_demand: 0.363
  entry_correction: 0.499
  exit_correction: 0.442
  loose_demand: -0.326
  overlap: -0.216
  patience: 0.163
  refire: 0.633
drift_pilot:
medals:
  bronze: 1.398
  silver: 1.14
  gold: 1.065
  drift_bronze: 0.3
  drift_silver: 0.625
  drift_gold: 0.795
