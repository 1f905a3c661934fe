"""What the files of all kinds of vehicle are made of. `car` and `mover`, one level up, build on these."""
