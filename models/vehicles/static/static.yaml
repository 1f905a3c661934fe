version: 1
kind: car
car_class: pro
name: Static
description: 'Electric, with no gears: stop it late, turn it short, and fire it out.'
model: static.glb
paint: white
mass: 1950
size: [1.96, 4.6, 0.95]
ride_height: 0.66
wheel_radius: 0.37
wheelbase: 2.85
track_width: 1.68
seats:
  - {position: [-0.36, 0.0, 0.42], lock_controls: true}
max_force: 31650
omega_max: 0.9
omega_max_drift: 2.4
corner_speed: 14.6
turning_radius: 4.6
braking: 21
air_drag: 0.7
wall_friction: 0.54
slipstream: 3
engine:
  type: electric
  idle_rpm: 450
  redline_rpm: 18000
  torque_curve: [[450, 1140], [4600, 1140], [6000, 901], [8000, 661], [12000, 393], [18000, 199]]
  braking: 0.16
  gear_whine: 0.7
gearbox:
  ratios: [3.21]
  final_drive: 3.2
  reverse_ratio: 3.21
  launch_revs: 0
  reverse_speed: 13
drift: {angle: 29, lifted_angle: 17, speed: 38, scrub: 3.6, linger: 0.7, bite: 0.36}
suspension: {frequency: 2.1, damping: 0.8, droop: 0.24}
pid:
  omega: {kp: 19, limit: 22}
  drift: {kp: 4.6}
boost: {acceleration: 14, time: 1, charge_time: 1}
pilot:
  margin: 1.894
  shortness: 0.202
  daring: 1.094
  braking_lead: -0.014
  sight: 5.531
  sight_time: 0.448
  entry_lead: 0.349
  exit_lead: 0.159
  cut: 0.774
  loose_daring: 0.042
  braking: 1.323
  tightening: 1.351
  drift_correction: 2.774
  grip_correction: 2.09
  swerve_time: 0.493
  swerve_room: 0.012
  watch_time: 0.731
  watch_room: -0.319
  watch_daring: 0.667
  swing_caution: 0.24
  entry_demand: 1.703
  exit_demand: 0.612
  entry_correction: 0.837
  exit_correction: 0.616
  loose_demand: 0.058
  overlap: 0.448
  patience: 0.093
  refire: 0.672
  flair: 0.214
drift_pilot:
  margin: 2.163
  shortness: 0.209
  daring: 1.166
  braking_lead: -0.163
  sight: 5.797
  sight_time: 0.368
  entry_lead: 0.362
  exit_lead: 0.143
  cut: 0.529
  loose_daring: -0.07
  braking: 0.575
  tightening: 1.247
  drift_correction: 1.724
  grip_correction: 2.766
  swerve_time: 0.634
  swerve_room: 1.41
  watch_time: 1.101
  watch_room: 0.043
  watch_daring: 0.897
  swing_caution: 0.145
  entry_demand: 0.144
  exit_demand: 0.366
  entry_correction: 0.106
  exit_correction: 0.779
  loose_demand: -0.838
  overlap: 0.412
  patience: 0.066
  refire: 0.511
  flair: 0.96
medals:
  bronze: 1.405
  silver: 1.154
  gold: 1.081
  drift_bronze: 0.219
  drift_silver: 0.552
  drift_gold: 0.757
