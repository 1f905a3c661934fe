version: 1
kind: car
name: Hatch
description: Light and all revs, it corners hardest once its tail is out, so start early.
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
max_force: 11400
omega_max: 0.72
omega_max_drift: 2.02
corner_speed: 15.6
turning_radius: 4.3
braking: 14.5
air_drag: 0.85
wall_friction: 0.55
slipstream: 3
engine:
  cylinders: 3
  idle_rpm: 1100
  redline_rpm: 9500
  torque_curve: [[1100, 80], [4000, 118], [6000, 140], [7800, 162], [9500, 142]]
  exhaust_length: 1.3
  intake: 0.85
  rasp: 0.35
  crackle: 0.5
gearbox:
  ratios: [4.2, 2.55, 1.8, 1.38, 1.13, 0.95]
  final_drive: 6
  shift_time: 0.09
drift: {angle: 31, lifted_angle: 17, speed: 32.5, scrub: 1.5, linger: 0.75, bite: 0.05}
suspension: {frequency: 2.2}
pid:
  omega: {kp: 15, limit: 16}
  drift: {kp: 5.5}
boost: {acceleration: 12, time: 1.15, charge_time: 1.15}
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
drift_pilot: {}
medals:
  bronze: 1.402
  silver: 1.149
  gold: 1.075
  drift_silver: 0.719
  drift_gold: 0.836
