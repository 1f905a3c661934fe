"""A swerve makes more of a bend: the line swings out before it, so that a carve has further to turn."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.config.mover import MoverSpec
from game.race.ai.mover.carve_model import Waterway
from game.race.ai.mover.limits import full_lock
from game.race.road.course import Course
from game.track.model import Floats

_ANGLES = tuple(map(math.radians, (18, 42)))
"""The turns that a swerve may add."""
_SWING_TIME = 1.2  # s in which it swings out, and in which it straightens up again
_SLACK = 0.3  # m that it may reach beyond the corridor, which then trims it
_LEAST_TURN = math.radians(38)  # of the bend and the swerve together


class Swerve(NamedTuple):
    side: int
    """Of the carve: 1 is left."""
    offsets: Floats
    """What it adds to the line's."""
    swing: int
    """Samples from its beginning to the carve's."""
    carved: list[tuple[float, float]]
    """From there on, the curvature and the room that it adds."""
    costs: list[float]
    """In seconds, by the sample at which it begins. Infinite where it does not fit, or is of no use."""

    def cost_at(self, carve: int) -> float:
        return self.costs[carve - self.swing] if 0 <= carve - self.swing < len(self.costs) else math.inf


def swerves(spec: MoverSpec, way: Waterway, course: Course) -> Iterator[Swerve]:
    speed, step = spec.max_forward_speed, course.step
    swing, carve = (max(round(time * speed / step), 2) for time in (_SWING_TIME, spec.pilot.swerve_time))
    out = np.full(swing, -0.5 / swing)
    shares = np.concatenate([out, np.full(carve, 1 / carve), out])
    if len(shares) > len(way.curvatures):
        return
    begins = np.arange(len(way.curvatures) - len(shares) + 1) % course.count
    off_the_grid = (begins > course.route.start + swing) & (begins < course.count - len(shares))
    for side in (1, -1):
        bends = sliding_window_view(side * np.roll(way.curvatures, way.lead), len(shares))
        rooms = sliding_window_view(way.rooms[-side], len(shares))
        for angle in _ANGLES:
            slopes = np.cumsum(angle * shares)
            outward = -np.cumsum(slopes) * step
            longer = (np.sum(slopes**2) / 2 + bends @ outward) * step
            cost = spec.pilot.swerve_cost * (longer / speed + spec.turn_drag * angle / full_lock(spec))
            fits = (outward <= rooms + _SLACK).all(axis=1)
            of_use = bends[:, swing:-swing].sum(axis=1) * step + angle > _LEAST_TURN
            carved = list(
                zip((angle * shares[swing:] / step).tolist(), outward[swing:].tolist(), strict=True)
            )
            costs = np.where(fits & of_use & off_the_grid, cost, math.inf).tolist()
            yield Swerve(side, -side * outward, swing - way.lead, carved, costs)
