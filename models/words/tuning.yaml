# What the tuning pages call a vehicle's keys. A name has room for about 15 letters.
tuning section:
  Handling: Handling | How it speeds up, stops, turns and slides.
  Response: Response | How it corrects itself. Small changes go a long way.
  Gearbox: Gearbox | The gears, and the engine's pull.
  Sound: Sound | These do not change how it drives.
  Boost: Boost | Speed that is gained and lost.
  Moves: Moves | Its leaps, carves and stumbles.
  Legs: Legs | What carries it.
  Body: Body | Its weight, size and springs.
tunable:
  mass: Weight | A heavy one shoves others aside.
  payload: Cargo | Extra weight that it is not set up for.
  size.0: Width | Of the part that bumps into things.
  size.1: Length | Of the part that bumps into things.
  size.2: Height | Of the part that bumps into things.
  ride_height: Ride height | How high its weight sits above the ground.
  model_scale: Model size | How large it is drawn.
  model_heading: Model turn | Turns a model whose nose does not point forward.
  model_pitch: Model tilt | Stands up a model that is on its end.
  model_roll: Model roll | Stands up a model that is on its side.
  wall_friction: Wall drag | How much speed a wall takes. With none it glides along.
  slipstream: Slipstream | The pull from close behind another vehicle.
  boost.acceleration: Boost push | How hard a boost pushes. With none it earns no boost.
  boost.time: Boost time | How long a full charge pushes.
  boost.charge_time: Charge time | How soon a boost is fully charged, at best.
  # Cars
  max_force: Power | The most that reaches the wheels.
  omega_max: Turn in grip | The fastest that it turns without sliding.
  omega_max_drift: Turn in a drift | The fastest that it turns while it slides.
  corner_speed: Corner speed | Up to this speed it can hold its fastest turn.
  turning_radius: Parking turn | The radius of its tightest circle, at a crawl.
  braking: Brakes | How hard it stops on tarmac.
  air_drag: Air drag | The power that the air takes at 100 km/h, or 62 mph.
  loose_grip: Off-road grip | How much grip the tyres win back on loose ground.
  wheel_radius: Wheel radius | Larger wheels make every gear longer.
  wheelbase: Wheelbase | From the front wheels to the rear ones.
  track_width: Axle width | From the left wheels to the right ones.
  drift.angle: Drift angle | How far sideways it goes at full throttle.
  drift.lifted_angle: Coasting angle | How far sideways it goes off the throttle.
  drift.speed: Drift speed | At this speed a full drift no longer gains any.
  drift.scrub: Drift drag | How hard a full drift slows it.
  drift.linger: Slide time | How long a slide lasts once you stop steering.
  drift.bite: Drift bite | How soon its path follows its nose into a drift.
  drift.min_speed: Drifts from | No drift starts below this speed.
  suspension.frequency: Stiffness | Stiff springs keep it level, and land harder.
  suspension.damping: Shock absorbers | From 100% on, it settles without a bounce.
  suspension.droop: Wheel travel | How far a wheel can reach down.
  gearbox.ratios: Gear {number} | A higher ratio pulls harder, and ends sooner.
  gearbox.final_drive: Final drive | A higher ratio makes every gear shorter.
  gearbox.reverse_ratio: Reverse gear | A higher ratio pulls harder, and ends sooner.
  gearbox.reverse_speed: Reverse speed | The fastest that it goes backward.
  gearbox.launch_revs: Launch revs | How high it revs as it pulls away.
  gearbox.shift_time: Shift time | How long a change of gear cuts the drive.
  engine.torque_curve: At {number} rpm | How hard the engine pulls at these revs.
  engine.idle_rpm: Idle | The engine never turns slower.
  engine.redline_rpm: Red line | The engine never turns faster.
  engine.braking: Engine braking | How much it slows off the throttle.
  # Sound
  engine.type: Engine | For its sound and its dial. It drives the same.
  engine.cylinders: Cylinders | More of them sound higher and smoother.
  engine.rotors: Rotors | More of them sound higher and smoother.
  engine.exhaust_length: Exhaust length | A longer pipe booms lower.
  engine.intake: Intake roar | How loud it is under load.
  engine.turbo: Turbo | How loud it whistles and blows off.
  engine.turbo_pitch: Turbo pitch | A small turbo whistles higher, and sooner.
  engine.supercharger: Supercharger | How loud it is under load.
  engine.rasp: Rasp | From a hushed exhaust to an open, harsh one.
  engine.thrum: Offbeat | From even firing to a strong burble.
  engine.lope: Lumpy idle | How unevenly it ticks over.
  engine.crackle: Crackle | How much it bangs when you let go at high revs.
  engine.fan: Cooling fan | How loud it is.
  engine.gear_whine: Gear whine | How loud it is.
  sound.volume: Engine volume | How loud it is.
  sound.rev_min: Idle pitch | How high it sounds at rest.
  sound.rev_multiplier: Pitch range | How far its note climbs up to the red line.
  sound.loop_rpm: Recorded at | The revs in your own recording of the engine.
  sound.motor: Engine | For its sound and its dial. It drives the same.
  sound.motor_pitch: Engine pitch | A smaller engine sounds higher.
  sound.drive_pitch: Drive pitch | How high its fans or its legs sound.
  sound.beat: Thump | How loud its fans thump, or its joints tick.
  sound.step_pitch: Footstep pitch | A lighter foot lands higher, and more softly.
  # Walkers and hover craft
  max_forward_speed: Top speed | The fastest that it goes forward.
  max_backward_speed: Reverse speed | The fastest that it goes backward.
  max_sideways_speed: Side speed | The fastest that it goes sideways.
  time_to_top_speed: Run-up time | From rest to top speed.
  time_to_zero_speed: Stopping time | From top speed to rest.
  steer_force: Steering | How quickly it turns at full lock.
  turn_grip: Grip in turns | With less it swings wide.
  air_grip: Air steering | How well it follows the steering in the air.
  turn_drag: Turn drag | How much of its top speed a hard turn costs.
  boost_grip: Boost grip | How much of that loss a boost spares it.
  jump_speed: Jump speed | How fast it takes off. With none it cannot jump.
  leg_reach: Leg reach | How far down it still finds the ground.
  max_slope: Steepest climb | It slides back from steeper ground.
  rock_grip: Grip on rocks | How much of its drive is left on rubble.
  terrain_follow: Slope tilt | How far it tilts with the ground.
  bank: Lean | How far it leans into its fastest turn.
  balance: Balance | How briskly it rights itself.
  legs: Leg {number} | A leg that is off carries nothing.
  leap.bound: Side leap | How far it leaps sideways at a run.
  leap.window: Daring leap | A leap this near to an edge or an obstacle earns a boost.
  stumble.time: Stumble time | How long it takes to recover. With none it never stumbles.
  stumble.keep: Stumble speed | How much of its speed a stumble leaves.
  carve.angle: Carve angle | How far its tail swings out. With none it cannot carve.
  carve.drag: Carve drag | How much of its top speed a carve costs.
  carve.scrub: Straight drag | What a carve costs on top of that when it is held straight.
  carve.pull: Carve pull | How much a carve turns by itself.
  carve.time: Carve time | After this a carve loses its charge. With none it never does.
  gait.step_radius: Stride | How far a foot trails before it steps.
  gait.step_height: Step height | How high it lifts its feet.
  gait.step_speed: Step speed | How fast a foot swings at a slow walk.
  gait.run_cadence: Runs from | It runs above this many steps a second. At 0 it never does.
  gait.upper_length: Thigh | From hip to knee.
  gait.lower_length: Shin | From knee to ankle.
  gait.foot_height: Foot | From ankle to sole.
  gait.knees: Knees | Which way they point.
  # The controllers' gains
  pid.omega.kp: Turn response | How hard it answers at once. Too much makes it wobble.
  pid.omega.ki: Turn trim | How firmly it makes up for what is still missing.
  pid.omega.kd: Turn damping | How much it holds back, so as not to overshoot.
  pid.omega.limit: Turn limit | The most that it may use for this.
  pid.steering.kp: Grip response | How hard it answers at once. Too much makes it wobble.
  pid.steering.ki: Grip trim | How firmly it makes up for what is still missing.
  pid.steering.kd: Grip damping | How much it holds back, so as not to overshoot.
  pid.steering.limit: Grip limit | The most that it may use for this.
  pid.drift.kp: Drift response | How hard it answers at once. Too much makes it wobble.
  pid.drift.ki: Drift trim | How firmly it makes up for what is still missing.
  pid.drift.kd: Drift damping | How much it holds back, so as not to overshoot.
  pid.drift.limit: Drift limit | The most that it may use for this.
  pid.accelerate.kp: Drive response | How hard it answers at once. Too much makes it wobble.
  pid.accelerate.ki: Drive trim | How firmly it makes up for what is still missing.
  pid.accelerate.kd: Drive damping | How much it holds back, so as not to overshoot.
  pid.accelerate.limit: Drive limit | The most that it may use for this.
  pid.brake.kp: Brake response | How hard it answers at once. Too much makes it wobble.
  pid.brake.ki: Brake trim | How firmly it makes up for what is still missing.
  pid.brake.kd: Brake damping | How much it holds back, so as not to overshoot.
  pid.brake.limit: Brake limit | The most that it may use for this.
  pid.leg.kp: Leg response | How hard it answers at once. Too much makes it wobble.
  pid.leg.ki: Leg trim | How firmly it makes up for what is still missing.
  pid.leg.kd: Leg damping | How much it holds back, so as not to overshoot.
  pid.leg.limit: Leg limit | The most that it may use for this.
tunable's value:
  piston: Piston
  rotary: Rotary
  electric: Electric
  usual: The usual
  pump: Pump
  turbine: Turbine
  jet: Jet
  diesel: Diesel
  two_stroke: Two-stroke
  outward: Outward
  forward: Forward
  backward: Backward
test sheet:
  0–100 km/h: 0 to {speed} | Flat out from rest.
  Top speed: Top speed | Flat out from rest.
  Time to top speed: Run-up time | From rest to top speed.
  Braking from 100 km/h: Braking from {speed} | How far it takes to stop.
  Time to stop: Stopping time | From top speed to rest.
  Grip radius: Turn in grip | The radius of its turn at full lock.
  Drift radius: Turn in a drift | The radius of its turn at full lock.
  Turning radius: Tightest turn | The radius of its turn at full lock.
  Drift angle: Drift angle | How far sideways it goes at full throttle.
  Sag: Sag | How far it sinks under its own weight.
  Settling after a 1 m drop: Settling time | After a drop of 1 m.
