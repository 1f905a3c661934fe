version: 1
kind: car
car_class: street
name: Parcel
description: A tiny van that lives on momentum. Never brake if you can help it.
model: parcel.glb
paint: white
mass: 720
size: [1.5, 3.3, 1.2]
ride_height: 0.78
wheel_radius: 0.28
wheelbase: 2.1
track_width: 1.3
seats:
  - {position: [-0.3, 0.45, 0.62], lock_controls: true}
max_force: 7100
omega_max: 0.6
omega_max_drift: 1.75
corner_speed: 15.6
turning_radius: 3.8
braking: 10
air_drag: 0.5
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 3
  idle_rpm: 1000
  redline_rpm: 7000
  torque_curve: [[1000, 48], [2200, 70], [3200, 92], [4600, 92], [6200, 77], [7000, 62]]
  braking: 0.05
  exhaust_length: 2.3
  intake: 0.3
  turbo: 0.45
  turbo_pitch: 1.25
  rasp: -0.35
  thrum: 0.9
gearbox:
  ratios: [3.6, 2.14, 1.46, 1.07, 0.8]
  final_drive: 6
  reverse_ratio: 3.6
  shift_time: 0.12
drift: {angle: 27, lifted_angle: 16, speed: 42, scrub: 0.3, linger: 0.9, bite: 0.25}
suspension: {frequency: 1.8, damping: 0.65, droop: 0.24}
pid:
  omega: {kp: 14, limit: 14}
  drift: {kp: 4.6}
boost: {acceleration: 4.5, time: 1.3, charge_time: 0.95}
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
  bronze: 1.402
  silver: 1.149
  gold: 1.075
  drift_silver: 0.719
  drift_gold: 0.836
