version: 1
kind: walker
name: Walker
description: Four legs that are as quick sideways as forward, and gain most from a boost out of a bend.
model: walker.glb
paint: yellow
mass: 900
size: [1.7, 2.8, 1.1]
ride_height: 1.8
rock_grip: 0.62
air_grip: 1
even_diagonal: true
leap: {bound: 5.2, window: 6.5}
stumble: {time: 0.8, keep: 0.5}
boost: {acceleration: 13, time: 3.9}
seats:
  - {position: [0, 0.55, 0.62], lock_controls: true}
legs:
  - {position: [-1.4, 1.35, 0], hip: [-0.8, 0.95, -0.25]}
  - {position: [1.4, 1.35, 0], hip: [0.8, 0.95, -0.25]}
  - {position: [-1.4, -1.35, 0], hip: [-0.8, -0.95, -0.25]}
  - {position: [1.4, -1.35, 0], hip: [0.8, -0.95, -0.25]}
gait: {step_radius: 0.9, step_height: 0.35, run_cadence: 4.5, upper_length: 1.0, lower_length: 1.35, knees: outward}
pilot: {margin: 0.1, shortness: 30, clearance: 0.7}
medals:
  bronze: 1.394
  silver: 1.12
  gold: 1.042
