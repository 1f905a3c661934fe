name: Käfer
description: Für die Straße, 90° quer.
mass: 900
engine:
  torque_curve: dyno.csv
