version: 1
name: Slope
about: An endless plane that rises 15° along +Y.
theme: plain
land: {ramp: 15}
