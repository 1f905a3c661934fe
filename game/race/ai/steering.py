"""The interface between a pilot and the code that steers one kind of vehicle."""

from typing import Any, NamedTuple, Protocol

from game.physics.controls import Controls
from game.race.ai.style import Style


class Aim(NamedTuple):
    curvature: float
    """The curvature that its path should have now, positive to the left."""
    coming: float
    """The line's curvature a moment ahead."""
    speed: float
    grip: float
    showy: bool
    """Whether to drift wherever it can, and not only where it pays."""
    side: int = 0
    """Of the corner that it should be sliding through: +1 is left, and 0 is none."""
    tidy: bool = True
    """Whether it does this corner's move well."""


class Travel(NamedTuple):
    speed: float
    forward: bool
    slip: float
    """Radians from the travel to the nose."""
    bearing: float
    """Radians from the travel to the place that it aims for."""
    offset: float
    """Metres to the left of the road's middle."""


class Steering(Protocol):
    def follow(self, body: Any, aim: Aim, travel: Travel, style: Style) -> Controls:
        """With as much of the throttle as the style allows."""

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        """Gets it off whatever it is stuck on. `done` runs from 0 to 1."""


def limited(controls: Controls, power: float) -> Controls:
    return controls._replace(accelerate=power) if controls.accelerate > power else controls
