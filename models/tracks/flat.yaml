version: 1
name: Level ground
about: An endless level plane, for measuring.
theme: plain
