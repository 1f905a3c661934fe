"""Notices a guest whose vehicle moves faster than its tunables allow."""

import math

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.net.states import State
from game.physics.car.gearing import Gearing
from game.physics.moves.leaps import BOUND_TIME
from game.race.road.course import Course

_MARGIN, _DOWNHILL = 1.1, 6.0  # times, m/s
_MOST_EXCESS = 15.0  # m
_PAST_A_PIECE = 60.0
"""Metres that one who has fallen in a course's piece twice is put on by."""
_RESTING = 3.0  # s between two such favours


def fastest(spec: CarSpec | MoverSpec) -> float:
    if isinstance(spec, CarSpec):
        own = Gearing(spec).top_speed(len(spec.gearbox.ratios))
    else:
        along = max(spec.max_forward_speed, spec.max_backward_speed)
        own = math.hypot(along, max(spec.max_sideways_speed, spec.leap.bound / BOUND_TIME))
    return _MARGIN * own + spec.boost.acceleration * spec.boost.time + _DOWNHILL


class SpeedCheck:
    def __init__(self, course: Course | None) -> None:
        """With a `course`, a reset may not take it far along that."""
        self._course, self._excess, self._favoured_at = course, 0.0, -math.inf
        self._last: State | None = None
        self.failed = False

    def follow(self, state: State, limit: float) -> None:
        """The states' times rise, and none lies in the future. Their distances are the host's."""
        last, self._last = self._last, state
        if last is None:
            return
        moved = (
            math.dist(state.row[:2], last.row[:2]) if state.jumps == last.jumps else self._gain(last, state)
        )
        self._excess = max(self._excess + moved - limit * (state.time - last.time), 0.0)
        self.failed |= self._excess > _MOST_EXCESS

    def _gain(self, last: State, state: State) -> float:
        if (course := self._course) is None:
            return 0.0
        gain = state.distance - last.distance
        if gain > _MOST_EXCESS / 2 and course.parts and state.time > self._favoured_at + _RESTING:
            self._favoured_at, gain = state.time, gain - _PAST_A_PIECE
        return max(gain, 0.0)
