version: 1
kind: hover
name: Tug
description: Heavy on its six pods, it wallows if only steered, but swung broadside it holds the longest bend at full speed.
model: tug.glb
paint: blue
mass: 2400
size: [3.0, 4.8, 1.0]
ride_height: 1.05
sound: {motor: diesel, motor_pitch: 0.85, drive_pitch: 0.6, beat: 1}
seats:
  - {position: [0, 0.55, 1.4], lock_controls: true}
max_forward_speed: 29.5
max_backward_speed: 9
max_sideways_speed: 8
time_to_top_speed: 4.2
time_to_zero_speed: 3.4
steer_force: 72
turn_grip: 0.7
air_grip: 0.5
turn_drag: 0.76
boost_grip: 0.5
even_diagonal: true
carve: {angle: 50, drag: 0, scrub: 0.6, pull: 0.3, time: 7}
stumble: {time: 0.4, keep: 0.75}
boost: {acceleration: 13.5, time: 6, charge_time: 2.2}
slipstream: 3
jump_speed: 0
leg_reach: 0.9
max_slope: 22
rock_grip: 0.04
terrain_follow: 1
bank: 4
legs:
  - {position: [-1.2, 1.5, -0.3]}
  - {position: [1.2, 1.5, -0.3]}
  - {position: [-1.4, 0, -0.3]}
  - {position: [1.4, 0, -0.3]}
  - {position: [-1.35, -1.55, -0.3]}
  - {position: [1.35, -1.55, -0.3]}
pid:
  accelerate: {kp: 4, ki: 1, limit: 12}
  brake: {kp: 1.9, ki: 0, limit: 17}
  leg: {kp: 70, ki: 130, kd: 13, limit: 70}
pilot:
  daring: 2
  clearance: 0.9
  sight_time: 0.55
  slide_lead: 0.2
  turn_lead: 0.17
  exit_lead: -0.12
  least_turn: 17
  hurry: 4
  overturn_cost: 13
  carve_cost: 0.28
medals:
  bronze: 1.33
  silver: 1.09
  gold: 1.04
