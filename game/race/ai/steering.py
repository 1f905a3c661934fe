"""The interface between a pilot and the code that steers one kind of vehicle."""

import math
from typing import Any, NamedTuple, Protocol

from panda3d.core import LVector3

from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.ai.style import Style

_SQUARE = math.pi / 2
_NEAREST, _FURTHEST = 3.0, 60.0  # m


class Aim(NamedTuple):
    curvature: float
    """The curvature that its path should have now, positive to the left."""
    speed: float
    grip: float
    side: int = 0
    """Of the corner that it should be sliding through: +1 is left, and 0 is none."""
    tidy: bool = True
    """Whether it does this corner's move well."""
    flair: float = 0.0
    """The share of a car's full drift angle that it keeps, with touches of the handbrake if need be."""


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


def bearing_of(gap: LVector3, heading: float) -> float:
    """Radians to the left of `heading`."""
    return math.remainder(math.atan2(gap.y, gap.x) - heading, math.tau)


def arc(gap: LVector3, heading: float, furthest: float = _FURTHEST) -> float:
    """The curvature of the arc that leaves along `heading` and ends `gap` away, or at most `furthest`."""
    bearing = clamp(bearing_of(gap, heading), -_SQUARE, _SQUARE)
    return 2 * math.sin(bearing) / clamp(math.hypot(gap.x, gap.y), _NEAREST, furthest)


def limited(controls: Controls, power: float) -> Controls:
    return controls._replace(accelerate=power) if controls.accelerate > power else controls
