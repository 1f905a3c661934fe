version: 1
kind: hover
name: Dart
description: A hover racer that is fast on the straight, and carves long, wide arcs.
model: dart.glb
paint: pink
mass: 750
size: [2.4, 5.0, 0.7]
ride_height: 0.95
sound: {motor: jet, motor_pitch: 1.1, drive_pitch: 1.35}
seats:
  - {position: [0, -0.5, 0.66], lock_controls: true}
max_forward_speed: 27
max_backward_speed: 10
max_sideways_speed: 10
time_to_top_speed: 4.2
time_to_zero_speed: 2.8
steer_force: 80
turn_grip: 0.55
air_grip: 0.55
turn_drag: 0.56
boost_grip: 0.8
even_diagonal: true
carve: {angle: 26, drag: 0.15, scrub: 0.45, pull: 0.38, time: 3.5}
stumble: {time: 0.7, keep: 0.55}
boost: {acceleration: 21, time: 3.9, charge_time: 1.2}
slipstream: 3
jump_speed: 0
leg_reach: 1.0
max_slope: 22
rock_grip: 0.02
terrain_follow: 1
bank: 14
legs:
  - {position: [0, 1.8, -0.15]}
  - {position: [-1.0, -0.9, -0.15]}
  - {position: [1.0, -0.9, -0.15]}
pid:
  accelerate: {kp: 4, ki: 1, limit: 13}
  brake: {kp: 2, ki: 0, limit: 18}
  leg: {kp: 70, ki: 130, kd: 13, limit: 70}
pilot:
  margin: 1.14
  shortness: 23.7
  daring: 1.88
  braking_lead: -0.07
  sight: 5.7
  entry_lead: -0.11
  turn_lead: 0.23
  least_turn: 22
  hurry: 15
  overturn_cost: 10.1
  swerve: 1.3
medals:
  bronze: 1.33
  silver: 1.092
  gold: 1.042
