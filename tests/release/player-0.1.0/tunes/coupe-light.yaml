version: 1
name: Light
made_for: coupe
vehicle:
  mass: 1234.0
