"""A driver is whatever supplies controls: a keyboard, a pad, the AI, a script or a bot."""

from collections.abc import Callable

from game.physics.controls import Controls

Driver = Callable[[], Controls]
"""It is asked once before each step, for what is pressed in that tick."""
