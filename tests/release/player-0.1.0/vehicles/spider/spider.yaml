# Saving this file reloads it in the running game. `sidestep check spider` test-drives it.
version: 1                          # The version of this file's format.
name: Spider                        # What the game calls it.
description: 'Six legs in a tripod gait. Slow, and nothing stops it.'  # One line on its character.
model: climber.glb                  # The glTF file, beside the vehicle's file.
model_scale: 1                      # Times the model's own size. (0.001 to 1000)
model_heading: 0                    # Turns a model whose nose does not point along +Y. (-360 to 360 °)
model_offset: [0, 0, 0]             # Where the model's origin lies, from the centre of mass.
paint: lime                         # Its colour, unless the player chose one. (red, orange, yellow, lime, teal, blue, violet, pink, white, black)
mass: 1400                          # The mass that the controllers are tuned for. (15 to 20000 kg)
payload: 0                          # Extra mass that the controllers do not know of. (0 to 20000 kg)
size: [1.9, 3.4, 1]                 # The hull's width, length and height in m.
ride_height: 1.8                    # Height of the centre of mass at rest. (0.15 to 10 m)
use_default_car_controls: true      # Whether it reads its driver; if not, code sets its inputs.
seats:                              # Each has position and lock_controls.
  # position: Where the sitter's eyes are.
  # lock_controls: Whether the sitter drives; if not, they are a passenger.
  - {position: [0, 1, 0.55], lock_controls: true}
sound:
  # rev_min:                        # Pitch at idle, times the true idle pitch. (0.1 to 8)
  # rev_multiplier:                 # Pitch added between idle and the red line. (0 to 40)
  # loop:                           # Your own WAV or OGG loop, beside the vehicle's file.
  loop_rpm: 3000                    # The engine speed at which the loop was recorded. (200 to 30000 rpm)
kind: walker                        # A hover craft's legs stand on water too. (walker, hover, person)
max_forward_speed: 8                # Top speed forward. (0.5 to 180 m/s)
max_backward_speed: 6               # Top speed backward. (0.5 to 60 m/s)
max_sideways_speed: 6               # Top speed sideways. (0.5 to 60 m/s)
time_to_top_speed: 1.4              # From rest to top speed. (0.1 to 20 s)
time_to_zero_speed: 0.9             # From top speed to rest. (0.05 to 20 s)
steer_force: 85                     # Steering torque: 100 turns at 90° a second. (0 to 700)
turn_grip: 1                        # The share of a turn's sideways force that comes outside the clamp. (0 to 1)
jump_speed: 4.5                     # Take-off speed; 0 cannot jump. (0 to 24 m/s)
leg_reach: 1.1                      # How far below its resting place a leg still finds ground. (0.1 to 5 m)
max_slope: 56                       # It slides back from steeper ground. (4 to 75 °)
rock_grip: 1                        # The share of its drive that is left on rubble. (0 to 1)
terrain_follow: 0.95                # 1 tilts with the ground; 0 stays level. (0 to 1)
bank: 0                             # How far it leans into its fastest turn. (0 to 45 °)
balance: 1.3                        # How briskly it rights itself. (0.3 to 6 Hz)
legs:
  - {position: [-1.7, 2.1, 0]}
  - {position: [1.7, 2.1, 0]}
  - {position: [-2.1, 0.7, 0]}
  - {position: [2.1, 0.7, 0]}
  - {position: [-2.1, -0.7, 0]}
  - {position: [2.1, -0.7, 0]}
  - {position: [-1.7, -2.1, 0]}
  - {position: [1.7, -2.1, 0]}
gait:
  step_radius: 0.75                 # A foot steps when it is this far from its resting place; less at a slow walk. (0.05 to 8 m)
  step_height: 0.4                  # How high a foot arcs. (0.02 to 2 m)
  step_speed: 5                     # How fast a foot swings at a slow walk. (0.5 to 48 m/s)
  run_cadence: 0                    # Above this many steps a second it runs, with all feet off the ground; 0 never does. (0 to 12 1/s)
  upper_length: 1.1                 # From hip to knee. (0.1 to 8 m)
  lower_length: 1.75                # From knee to ankle. (0.1 to 8 m)
  foot_height: 0.25                 # From ankle to sole; the foot is scaled to it. (0.02 to 1.5 m)
  knees: outward                    # Which way the knees point. (outward, forward, backward)
pid:
  accelerate:
    kp: 8                           # Answers the present error. (0 to 600)
    ki: 4                           # Answers an error that lasts. (0 to 1200)
    kd: 0                           # Damps a changing error. (0 to 80)
    limit: 10                       # The output is clamped to this, either way. (0 to 400)
  brake:
    kp: 12                          # Answers the present error. (0 to 600)
    ki: 4                           # Answers an error that lasts. (0 to 1200)
    kd: 0                           # Damps a changing error. (0 to 80)
    limit: 10                       # The output is clamped to this, either way. (0 to 400)
  leg:
    kp: 100                         # Answers the present error. (0 to 600)
    ki: 200                         # Answers an error that lasts. (0 to 1200)
    kd: 16                          # Damps a changing error. (0 to 80)
    limit: 60                       # The output is clamped to this, either way. (0 to 400)
