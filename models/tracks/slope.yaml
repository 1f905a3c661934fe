version: 1
name: Steady hill
about: An endless plane that rises at 15°.
theme: plain
land: {ramp: 15}
