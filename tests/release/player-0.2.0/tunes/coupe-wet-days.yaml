version: 1
name: Wet days
made_for: coupe
vehicle:
  boost:
    acceleration: 9.0
  drift:
    angle: 34.0
