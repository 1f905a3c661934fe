"""Sidestep, an arcade drift game."""

VERSION = "0.3.0"
HANDLING = 3
"""Raise it when the physics or the scoring changes so much that results can no longer be compared."""
