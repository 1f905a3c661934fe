version: 1
kind: walker
name: Scuttler
description: Eight short legs that take a corner crabwise, nose to the inside, and are at full speed in a second.
model: scuttler.glb
paint: violet
mass: 1100
size: [2.1, 2.0, 0.7]
ride_height: 1.25
sound: {motor: electric, motor_pitch: 0.8, drive_pitch: 1.8, beat: 0.9, step_pitch: 2}
seats:
  - {position: [0, 0.35, 0.62], lock_controls: true}
rock_grip: 0.8
max_forward_speed: 11.6
max_backward_speed: 8
max_sideways_speed: 11.6
time_to_top_speed: 0.9
time_to_zero_speed: 0.8
steer_force: 140
turn_grip: 0.25
jump_speed: 5.6
air_grip: 1
even_diagonal: true
leap: {bound: 5.2, window: 6.5}
stumble: {time: 0.7, keep: 0.55}
boost: {acceleration: 8.2, time: 4.5}
leg_reach: 0.8
max_slope: 48
terrain_follow: 1
bank: 6
legs:
  - {position: [-1.45, 1.4, 0], hip: [-0.78, 0.6, -0.22]}
  - {position: [1.45, 1.4, 0], hip: [0.78, 0.6, -0.22]}
  - {position: [-1.9, 0.5, 0], hip: [-1.0, 0.2, -0.22]}
  - {position: [1.9, 0.5, 0], hip: [1.0, 0.2, -0.22]}
  - {position: [-1.9, -0.55, 0], hip: [-1.0, -0.26, -0.22]}
  - {position: [1.9, -0.55, 0], hip: [1.0, -0.26, -0.22]}
  - {position: [-1.45, -1.45, 0], hip: [-0.78, -0.66, -0.22]}
  - {position: [1.45, -1.45, 0], hip: [0.78, -0.66, -0.22]}
gait:
  step_radius: 0.55
  step_height: 0.25
  run_cadence: 7
  upper_length: 0.85
  lower_length: 1.15
  foot_height: 0.18
  knees: outward
pid:
  accelerate: {limit: 16}
  brake: {kp: 3.2, ki: 0, limit: 16}
  leg: {kp: 200, kd: 28, limit: 110}
pilot: {margin: 0.1, shortness: 30, clearance: 1, slide_lead: 1}
medals:
  bronze: 1.33
  silver: 1.125
  gold: 1.085
