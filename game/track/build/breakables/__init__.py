"""Sets out the things that give way, and lists them for the simulation."""
