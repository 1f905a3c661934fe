"""The podium's measures, which the game and its model both go by. It faces -Y."""

PLINTHS = ((0.0, 1.2, 1.6, 3.5), (-6.7, -0.2, 1.1, 3.3), (6.7, -0.2, 0.75, 3.3))
"""By place: x, y, height and radius."""
