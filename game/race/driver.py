"""A driver is whatever supplies controls: a keyboard, a pad, the AI, a script or a bot."""

from typing import Protocol

from game.physics.controls import Controls


class Driver(Protocol):
    def __call__(self) -> Controls:
        """What is pressed in the coming tick. It is asked once before each step."""
