name: Mule
mass: 1650
wall_friction: 0.5
slipstream: 2
boost: {acceleration: 6}
drift: {angle: 42, bite: 0.3}
