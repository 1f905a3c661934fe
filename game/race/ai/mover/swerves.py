"""A swerve makes more of a bend: the line swings out before it, so that a carve has further to turn."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.config.mover import MoverSpec
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.track.model import Floats

_ANGLES = tuple(map(math.radians, (15, 32, 58)))
"""The turns that a swerve may add."""
_SWING_TIME = 1.2  # s in which it swings out, and in which it straightens up again
_SLACK = 0.3  # m that it may reach beyond the corridor, which then trims it


class Swerve(NamedTuple):
    side: int
    """Of the carve: 1 is left."""
    offsets: Floats
    """What it adds to the line's."""
    swing: int
    """Samples from its beginning to the carve's."""
    bends: list[float]
    """The curvature that it adds to each sample of the carve."""
    costs: list[float]
    """Seconds that it costs if it begins at each sample. Infinite where it does not fit."""


def swerves(
    spec: MoverSpec, step: float, curvatures: Floats, room: tuple[Floats, Floats]
) -> Iterator[Swerve]:
    """`room` is how far the line may move to the right, as a negative offset, and to the left."""
    speed, full_lock = spec.max_forward_speed, max(spec.steer_force * TURN_PER_STEER_FORCE, 0.05)
    swing, carve = (max(round(time * speed / step), 2) for time in (_SWING_TIME, spec.pilot.swerve_time))
    out = np.full(swing, -0.5 / swing)
    unit_turns = np.concatenate([out, np.full(carve, 1 / carve), out])
    if len(unit_turns) > len(curvatures):
        return
    bends, lows, highs = (sliding_window_view(each, len(unit_turns)) for each in (curvatures, *room))
    for angle in _ANGLES:
        for side in (1, -1):
            slopes = np.cumsum(side * angle * unit_turns)
            offsets = np.cumsum(slopes) * step
            longer = (np.sum(slopes**2) / 2 - bends @ offsets) * step
            dragged = spec.turn_drag * angle / full_lock
            fits = ((lows - _SLACK <= offsets) & (offsets <= highs + _SLACK)).all(axis=1)
            costs = np.where(fits, spec.pilot.swerve_cost * (longer / speed + dragged), math.inf)
            yield Swerve(side, offsets, swing, [angle / (carve * step)] * carve, costs.tolist())
