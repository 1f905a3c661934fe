version: 1
kind: hover
name: Hover
description: Nimble on land and water, it turns hard but slides wide, so turn early.
model: hover.glb
paint: teal
mass: 600
size: [2.3, 3.6, 0.8]
ride_height: 0.95
seats:
  - {position: [0, -0.05, 0.62], lock_controls: true}
max_forward_speed: 24
max_backward_speed: 10
max_sideways_speed: 10
time_to_top_speed: 3
time_to_zero_speed: 2.2
steer_force: 100
turn_grip: 0.6
air_grip: 0.6
turn_drag: 0.5
boost_grip: 0.8
even_diagonal: true
carve: {angle: 32, drag: 0.09, scrub: 0.45, pull: 0.3, time: 3.5}
stumble: {time: 0.6, keep: 0.6}
boost: {acceleration: 23, time: 4.2, charge_time: 1.1}
slipstream: 3
jump_speed: 0
leg_reach: 0.9
max_slope: 22
rock_grip: 0.03
terrain_follow: 1
bank: 11
legs:
  - {position: [-0.95, 1.2, -0.15]}
  - {position: [0.95, 1.2, -0.15]}
  - {position: [-0.95, -1.2, -0.15]}
  - {position: [0.95, -1.2, -0.15]}
pid:
  accelerate: {kp: 4, ki: 1, limit: 12}
  brake: {kp: 2.2, ki: 0, limit: 14}
  leg: {kp: 70, ki: 130, kd: 13, limit: 70}
medals:
  bronze: 1.33
  silver: 1.102
  gold: 1.04
