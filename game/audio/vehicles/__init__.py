"""The voices of vehicles: the loops of their engines, and how these follow a reading."""
