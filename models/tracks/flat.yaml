version: 1
name: Flat
about: An endless level plane, for measuring.
theme: plain
