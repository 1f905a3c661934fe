"""Sound: the engines' synthesiser, and the mixer that plays what the simulation's readings call for."""
