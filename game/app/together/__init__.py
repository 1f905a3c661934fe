"""Playing with friends: on a split screen, and over a network."""
