# Saving this file reloads it in the running game. `sidestep check barge` test-drives it.
version: 1                          # The version of this file's format.
name: Barge                         # What the game calls it.
description: The forgiving all-rounder. Start here.  # One line on its character.
model: coupe.glb                    # The glTF file, beside the vehicle's file.
model_scale: 1                      # Times the model's own size. (0.001 to 1000)
model_heading: 0                    # Turns a model whose nose does not point along +Y. (-360 to 360 °)
model_offset: [0, 0, 0]             # Where the model's origin lies, from the centre of mass.
paint: teal                       # Its colour, unless the player chose one. (red, orange, yellow, lime, teal, blue, violet, pink, white, black)
mass: 1900                          # The mass that the controllers are tuned for. (15 to 20000 kg)
payload: 0                          # Extra mass that the controllers do not know of. (0 to 20000 kg)
size: [1.8, 4.3, 1]                 # The hull's width, length and height in m.
ride_height: 0.7                    # Height of the centre of mass at rest. (0.15 to 10 m)
use_default_car_controls: true      # Whether it reads its driver; if not, code sets its inputs.
seats:                              # Each has position and lock_controls.
  # position: Where the sitter's eyes are.
  # lock_controls: Whether the sitter drives; if not, they are a passenger.
  - {position: [-0.36, -0.25, 0.43], lock_controls: true}
sound:
  # rev_min:                        # Pitch at idle, times the true idle pitch. (0.1 to 8)
  # rev_multiplier:                 # Pitch added between idle and the red line. (0 to 40)
  # loop:                           # Your own WAV or OGG loop, beside the vehicle's file.
  loop_rpm: 3000                    # The engine speed at which the loop was recorded. (200 to 30000 rpm)
kind: car                           # What sort of vehicle it is.
max_force: 26000                    # Peak drive in first gear; unset, the engine's own. (500 to 200000 N)
omega_max: 0.85                     # The fastest it turns in grip. (0.15 to 4 rad/s)
omega_max_drift: 1.45               # The fastest it turns in a drift. (0.25 to 7 rad/s)
corner_speed: 16                    # Up to this speed it can hold its fastest turn. (4 to 70 m/s)
turning_radius: 5                   # The tightest circle at parking speed. (1 to 24 m)
braking: 13                         # Deceleration at full brake on tarmac. (2 to 60 m/s²)
air_drag: 0.55                      # Drag force per squared speed. (0 to 4 N s²/m²)
loose_grip: 0                       # How much grip the tyres win back on gravel, grass and snow. (0 to 1)
wheel_radius: 0.354                 # Sets the gearing and the wheels' size. (0.08 to 1.5 m)
wheelbase: 2.6                      # From front axle to rear axle. (0.6 to 12 m)
track_width: 1.56                   # From left wheel to right wheel. (0.35 to 7 m)
engine:
  idle_rpm: 900                     # The engine never turns slower. (200 to 4000 rpm)
  redline_rpm: 7500                 # Where the limiter cuts in. (1500 to 30000 rpm)
  cylinders: 8                      # Each fires once in two turns. (1 to 16)
  # firing_order:                   # Cylinder numbers; unset, the usual order.
  # banks:                          # The cylinders that share each exhaust.
  exhaust_length: 2.4               # A longer pipe booms lower. (0.3 to 10 m)
  intake: 0.4                       # How loud the intake roars on load. (0 to 1)
  turbo: 0                          # How loud the turbo whistles and blows off. (0 to 1)
  torque_curve: [[900, 150], [2500, 225], [5000, 280], [6500, 258], [7500, 215]]  # Pairs of rpm and Nm, or the name of a dyno file.
  braking: 0.12                     # Drag off the throttle at the red line, as a share of peak torque. (0 to 1)
gearbox:
  ratios: [4, 2.5, 1.75, 1.15, 0.8]  # Forward gears, first gear first.
  final_drive: 5                    # Multiplies every ratio. (0.8 to 24)
  reverse_ratio: 4                  # The ratio of reverse. (0.8 to 20)
  shift_time: 0.14                  # How long a shift cuts the drive. (0 to 1 s)
  automatic: true                   # Whether it shifts by itself.
drift:
  angle: 45                         # The drift angle at full throttle. (8 to 70 °)
  lifted_angle: 20                  # The drift angle off the throttle. (4 to 70 °)
  speed: 26                         # At this speed a full drift turns all the drive into wheelspin. (6 to 110 m/s)
  scrub: 2.5                        # How hard a full drift slows the car at that speed. (0 to 12 m/s²)
  linger: 1.1                       # How long the slide lasts once the steering is let go. (0.2 to 6 s)
  min_speed: 8                      # No drift starts below this. (2 to 40 m/s)
suspension:
  frequency: 1.9                    # Higher is stiffer. (0.45 to 8 Hz)
  damping: 0.7                      # 1 settles without a bounce. (0.1 to 3)
  droop: 0.22                       # How far a wheel can reach below its resting place. (0.04 to 1 m)
pid:
  omega:
    kp: 11                          # Answers the present error. (0 to 600)
    ki: 1                           # Answers an error that lasts. (0 to 1200)
    kd: 0                           # Damps a changing error. (0 to 80)
    limit: 12                       # The output is clamped to this, either way. (0 to 400)
  steering:
    kp: 22                          # Answers the present error. (0 to 600)
    ki: 40                          # Answers an error that lasts. (0 to 1200)
    kd: 0                           # Damps a changing error. (0 to 80)
    limit: 60                       # The output is clamped to this, either way. (0 to 400)
  drift:
    kp: 4                           # Answers the present error. (0 to 600)
    ki: 0.2                         # Answers an error that lasts. (0 to 1200)
    kd: 0.15                        # Damps a changing error. (0 to 80)
    limit: 2                        # The output is clamped to this, either way. (0 to 400)
