version: 1
kind: car
name: Coupe
description: The forgiving all-rounder. Start here.
model: coupe.glb
paint: orange
mass: 1480
size: [1.8, 4.3, 1.0]
ride_height: 0.7
wheel_radius: 0.354
wheelbase: 2.6
track_width: 1.56
seats:
  - {position: [-0.36, -0.25, 0.43], lock_controls: true}
max_force: 20000
omega_max: 0.69
omega_max_drift: 1.74
corner_speed: 16.4
wall_friction: 0.55
slipstream: 2
engine:
  cylinders: 4
  idle_rpm: 900
  redline_rpm: 7500
  torque_curve: [[900, 150], [2500, 225], [5000, 280], [6500, 258], [7500, 215]]
  exhaust_length: 2.4
  intake: 0.4
gearbox:
  ratios: [4, 2.5, 1.75, 1.15, 0.8]
  final_drive: 5
drift: {speed: 38, scrub: 1.5, bite: 0.22}
boost: {acceleration: 7, time: 1.8, charge_time: 1.6}
