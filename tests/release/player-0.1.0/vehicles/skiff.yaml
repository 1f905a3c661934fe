kind: hover
name: Skiff
mass: 550
ride_height: 0.95
max_forward_speed: 20
time_to_top_speed: 3
time_to_zero_speed: 2.5
turn_grip: 0.6
