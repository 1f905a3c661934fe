version: 1
kind: car
name: Muscle
description: A heavy V8. Slow to turn, and its slides go on for ever.
model: muscle.glb
paint: violet
mass: 1850
size: [1.96, 4.9, 1.0]
ride_height: 0.7
wheel_radius: 0.37
wheelbase: 2.9
track_width: 1.68
seats:
  - {position: [-0.4, -0.48, 0.46], lock_controls: true}
max_force: 24000
omega_max: 0.6
omega_max_drift: 1.54
corner_speed: 16.9
turning_radius: 6
braking: 11.5
air_drag: 0.8
wall_friction: 0.55
slipstream: 2
engine:
  cylinders: 8
  idle_rpm: 700
  redline_rpm: 6200
  torque_curve: [[700, 400], [2000, 560], [3600, 620], [5000, 560], [6200, 420]]
  exhaust_length: 3.4
  intake: 0.3
gearbox:
  ratios: [2.9, 1.85, 1.3, 0.95]
  final_drive: 3.7
  reverse_ratio: 4.5
  shift_time: 0.22
drift: {angle: 45, lifted_angle: 26, speed: 37, scrub: 1.5, linger: 1.7, bite: 0.22}
suspension: {frequency: 1.6, damping: 0.65}
pid:
  omega: {kp: 8, limit: 9}
  drift: {kp: 3.2}
boost: {acceleration: 6.5, time: 3, charge_time: 2.4}
