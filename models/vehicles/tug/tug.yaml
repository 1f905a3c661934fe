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
max_forward_speed: 29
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
carve: {angle: 50, drag: 0, scrub: 0.8, pull: 0.3, time: 7}
stumble: {time: 0.4, keep: 0.75}
boost: {acceleration: 14.8, time: 6, charge_time: 2.2}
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
  daring: 1.92
  clearance: 1.337
  sight_time: 0.714
  slide_lead: 0.513
  turn_lead: 0.323
  exit_lead: -0.178
  least_turn: 16.476
  hurry: 5.414
  overturn_cost: 9.746
  carve_cost: 0.225
  margin: 0.594
  shortness: 15.934
  braking_lead: -0.028
  sight: 8.44
  entry_lead: -0.006
  braking: 0.544
  stray: 2.315
  air_gain: 0.111
  swerve: 1.185
  swerve_time: 1.265
  swerve_cost: 1.415
  take_off: 0.914
  late_leap: 1.421
  landing: 0.465
  lining_up: 0.953
medals:
  bronze: 1.33
  silver: 1.069
  gold: 1.04
