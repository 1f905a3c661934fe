# The player on foot is one more MovementDriver. The hull is the head and trunk.
version: 1
kind: person
name: On foot
paint: white
mass: 75
size: [0.5, 0.5, 1.2]
ride_height: 1.15
seats: []
max_forward_speed: 5.5
max_backward_speed: 2.5
max_sideways_speed: 3
time_to_top_speed: 0.9
time_to_zero_speed: 0.25
steer_force: 170
jump_speed: 4.5
leg_reach: 0.45
max_slope: 45
terrain_follow: 0
bank: 0
legs:
  - {position: [-0.11, 0, 0], hip: [-0.1, 0, -0.23]}
  - {position: [0.11, 0, 0], hip: [0.1, 0, -0.23]}
gait:
  step_radius: 0.42
  step_height: 0.16
  step_speed: 2.5
  run_cadence: 2.8
  upper_length: 0.44
  lower_length: 0.44
  foot_height: 0.09
  knees: forward
pid:
  accelerate: {limit: 20}
  brake: {limit: 30}
  leg: {kp: 160, kd: 22, limit: 90}
