version: 1
kind: walker
name: Climber
description: Six legs that are slow to run and hard to trip, so leap before a bend and let the long boost carry you round.
model: climber.glb
paint: lime
mass: 1400
size: [1.9, 3.4, 1.0]
ride_height: 1.8
sound: {motor: diesel, motor_pitch: 1.2, drive_pitch: 0.55, beat: 0.25, step_pitch: 0.8}
seats:
  - {position: [0, 1.0, 0.55], lock_controls: true}
max_forward_speed: 9.5
max_backward_speed: 6
max_sideways_speed: 6
time_to_top_speed: 1.4
time_to_zero_speed: 1
steer_force: 85
jump_speed: 5.5
air_grip: 1
even_diagonal: true
leap: {bound: 5, window: 6.5}
stumble: {time: 0.5, keep: 0.7}
boost: {acceleration: 12.2, time: 6}
leg_reach: 0.9
max_slope: 56
terrain_follow: 0.95
bank: 0
legs:
  - {position: [-1.8, 2.0, 0], hip: [-0.85, 1.2, -0.2]}
  - {position: [1.8, 2.0, 0], hip: [0.85, 1.2, -0.2]}
  - {position: [-2.2, 0, 0], hip: [-0.95, 0, -0.2]}
  - {position: [2.2, 0, 0], hip: [0.95, 0, -0.2]}
  - {position: [-1.8, -2.0, 0], hip: [-0.85, -1.2, -0.2]}
  - {position: [1.8, -2.0, 0], hip: [0.85, -1.2, -0.2]}
gait: {step_radius: 0.75, step_height: 0.4, upper_length: 1.1, lower_length: 1.75, knees: outward}
pilot: {margin: 0.1, shortness: 30, clearance: 0.7}
medals:
  bronze: 1.421
  silver: 1.154
  gold: 1.076
