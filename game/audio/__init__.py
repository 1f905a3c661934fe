"""Sound: a synthesiser, and the mixer that plays what it makes from the simulation's readings."""
