"""The game's moves and rewards."""
