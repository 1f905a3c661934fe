version: 1
kind: hover
name: Razor
description: A hover bike that lies down into a turn and hardly slides, with short carves that fire short, hard boosts.
model: razor.glb
paint: lime
mass: 260
size: [0.9, 3.2, 0.7]
ride_height: 0.95
sound: {motor: two_stroke, motor_pitch: 1.1, drive_pitch: 2.2}
seats:
  - {position: [0, 0.1, 0.95], lock_controls: true}
max_forward_speed: 25.8
max_backward_speed: 6
max_sideways_speed: 5
time_to_top_speed: 2.2
time_to_zero_speed: 1.8
steer_force: 68
turn_grip: 0.85
air_grip: 0.7
turn_drag: 0.5
boost_grip: 0.8
even_diagonal: true
carve: {angle: 9, drag: 0.1, scrub: 0.45, pull: 0.4, time: 2.6}
stumble: {time: 0.9, keep: 0.45}
boost: {acceleration: 28, time: 2.8, charge_time: 0.8}
slipstream: 3
jump_speed: 0
leg_reach: 1.0
max_slope: 22
rock_grip: 0.02
terrain_follow: 1
bank: 45
balance: 1.8
legs:
  - {position: [0, 1.15, -0.2]}
  - {position: [0, -1.15, -0.2]}
pid:
  accelerate: {kp: 4, ki: 1, limit: 16}
  brake: {kp: 3, ki: 0, limit: 16}
  leg: {kp: 70, ki: 130, kd: 13, limit: 70}
pilot:
  daring: 1.922
  turn_lead: 0.231
  margin: 0.886
  shortness: 26.605
  braking_lead: -0.002
  sight: 7.148
  sight_time: 0.491
  entry_lead: -0.029
  exit_lead: -0.159
  braking: 1.081
  clearance: 1.489
  slide_lead: 0.801
  least_turn: 22.94
  hurry: 6.958
  stray: 2.825
  overturn_cost: 7.008
  carve_cost: 0.154
  air_gain: 0.094
  swerve: 1.202
  swerve_time: 1.163
  swerve_cost: 1.693
  take_off: 0.908
  late_leap: 1.196
  landing: 1.151
  lining_up: 0.939
medals:
  bronze: 1.467
  silver: 1.172
  gold: 1.087
