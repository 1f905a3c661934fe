version: 1
name: Long slides
made_for: barge
vehicle:
  drift:
    angle: 48.0
    linger: 1.8
  pid:
    omega:
      kp: 9.5
