"""The best AI, holding back so as to finish a lap in a given time."""

from itertools import accumulate

from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.ai.pilot import Pilot
from game.race.ai.racing_line import Line
from game.race.clock import TICK
from game.race.field.context import RunContext
from game.race.road.progress import Progress

_PICKUP, _FASTEST_CAR = 4.0, 42.0  # m/s², m/s
_CATCHING_UP = 0.22  # the share of its speed that it adds for each second that it is late
_SLOWEST_SHARE = 0.8
_GETAWAY = 1.5  # s from the signal to the start line


class Pacer(Pilot):
    """It follows a fast lap's speeds, scaled down, so it still brakes and drifts in the right places."""

    def __init__(self, context: RunContext, seconds: float) -> None:
        super().__init__(context, 0)
        body, course, self._clock = self._roster.bodies[0], self._course, 0.0
        top, limits = getattr(body.spec, "max_forward_speed", _FASTEST_CAR), self.line(body).speeds
        samples = (
            course.shifted(course.route.start, at) for at in range(round(course.length / course.step) + 1)
        )
        speeds = list(
            accumulate(
                (min(limits[sample], top) for sample in samples),
                lambda before, limit: min(limit, (before**2 + 2 * _PICKUP * course.step) ** 0.5),
                initial=8.0,
            )
        )
        stretch = (seconds - _GETAWAY) / sum(course.step / speed for speed in speeds)
        self._speeds = [speed / stretch for speed in speeds]
        self._due = list(accumulate((course.step / speed for speed in self._speeds), initial=_GETAWAY))

    def controls(self, tick: int) -> Controls:
        self._clock = tick * TICK
        return super().controls(tick)

    def _corner_speed(self, line: Line, progress: Progress, speed: float, bearing: float) -> float:
        at = int(clamp(progress.distance / self._course.step, 0, len(self._speeds) - 1))
        share = max(1 + _CATCHING_UP * (self._clock - self._due[at]), _SLOWEST_SHARE)
        return min(super()._corner_speed(line, progress, speed, bearing), self._speeds[at] * share)
