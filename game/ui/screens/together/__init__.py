"""The screens for playing with friends: on a split screen, and over a network."""
