version: 1
kind: walker
name: Runner
description: Two long legs that are fastest at a plain run, so keep a clean line, as its boosts are short and rubble trips it.
model: runner.glb
paint: red
mass: 520
size: [1.4, 2.2, 1.1]
ride_height: 2.3
sound: {motor: turbine, motor_pitch: 1.25, drive_pitch: 0.8, step_pitch: 1.15, volume: 0.9}
seats:
  - {position: [0, 0.35, 0.67], lock_controls: true}
rock_grip: 0.4
max_forward_speed: 12.2
max_backward_speed: 7
max_sideways_speed: 6
time_to_top_speed: 2.8
time_to_zero_speed: 1.3
steer_force: 110
jump_speed: 7
air_grip: 1
even_diagonal: true
leap: {bound: 5.6, window: 6.5}
stumble: {time: 1, keep: 0.45}
boost: {acceleration: 9, time: 2.6}
leg_reach: 1.0
terrain_follow: 0.15
bank: 12
legs:
  - {position: [-0.7, 0, 0], hip: [-0.7, -0.1, -0.25]}
  - {position: [0.7, 0, 0], hip: [0.7, -0.1, -0.25]}
gait:
  step_radius: 1.2
  step_height: 0.45
  step_speed: 6
  run_cadence: 2.8
  upper_length: 1.05
  lower_length: 1.35
  knees: backward
pid:
  brake: {limit: 15}
pilot: {margin: 0.1, shortness: 30, clearance: 0.7}
medals:
  bronze: 1.33
  silver: 1.099
  gold: 1.051
