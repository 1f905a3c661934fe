"""Help for a player: it changes their `Controls` on the way to the simulation, and nothing else."""
