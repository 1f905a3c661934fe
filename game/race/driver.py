"""The one thing that keys, the AI, scripts and bots have in common."""

from typing import Protocol

from game.physics.controls import Controls


class Driver(Protocol):
    def __call__(self) -> Controls:
        """What is pressed in the coming tick. It is asked once before each step."""
