"""Works out where a hover craft should carve, and where it should let go.

A carve ends a boost and earns the next, so each choice depends on those that follow. Going backward along the
line, the plan finds the least time to the end from each sample, for each amount of surge that may be left.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.mover.propulsion import SURGE_FADE
from game.physics.moves.mover_moves import SURGE_TIME
from game.race.ai.limits import bends_of
from game.race.ai.mover.carve_model import LONGEST_CARVE, Carving, Waterway, follow_carve
from game.race.ai.mover.limits import full_lock, turning_speeds
from game.race.ai.mover.swerves import Swerve
from game.track.model import Floats

_LEVELS = 64  # of surge that it plans for
_CARVE_EVERY, _SWERVE_EVERY = 2, 4  # samples at which it tries to start each
_GENTLEST = 1 / 250  # 1/m: it starts no carve in a bend that is gentler


class _Release(NamedTuple):
    time: float
    """To the end of the plan."""
    sample: int
    surge_left: float


class _Start(NamedTuple):
    most_surge: float
    """With more of it left, the carve is not worth starting."""
    release: _Release
    swerve: Swerve | None


class CarvePlan:
    def __init__(self, spec: MoverSpec, way: Waterway, swerves: Sequence[Swerve] = ()) -> None:
        self._spec, self._way = spec, way
        self._fade = spec.boost.acceleration * SURGE_TIME / SURGE_FADE
        # A surge is measured by the seconds that it has to go: those of the boost, and then of its fade.
        self._surges = np.linspace(0, spec.boost.time + self._fade, _LEVELS)
        self._per_second = (_LEVELS - 1) / float(self._surges[-1])
        self._speeds = self._free_speeds()
        self._times = np.zeros(self._speeds.shape)
        self._starts: dict[int, _Start] = {}
        self._plan_backward(swerves)

    def surge_left(self, boost: float, surge: float = 0.0) -> float:
        """In seconds, from a boost's time and the speed that it adds."""
        return boost + self._fade if boost else surge / SURGE_FADE

    def side_to_start(self, sample: int, surge_left: float) -> int:
        """Of the carve that it should start here, on the water; 0 for none."""
        sample -= sample % _CARVE_EVERY
        start = self._starts.get(sample)
        if start is None or surge_left > start.most_surge or self._way.flights[sample]:
            return 0
        return 1 if self._way.curvatures[sample] > 0 else -1

    def gain(self, sample: int, surge_left: float, carving: Carving) -> float:
        """The seconds by which starting this carve now beats the plan."""
        release = self._best_release(sample, carving)
        if release.sample <= sample + _CARVE_EVERY:
            return -math.inf
        return self._time_from(sample, surge_left) - release.time - self._spec.pilot.carve_cost

    def should_hold(self, sample: int, carving: Carving) -> bool:
        return self._best_release(sample, carving).sample > sample

    def swerving(self, count: int) -> Floats:
        """What the plan's swerves add to the line's offsets, over a lap of so many samples."""
        added, at, surge = np.zeros(count), 0, self.surge_left(self._spec.boost.time / 2)
        while at < count:
            if (start := self._starts.get(at)) and surge <= start.most_surge:
                if swerve := start.swerve:
                    added[(at - swerve.swing + np.arange(len(swerve.offsets))) % count] += swerve.offsets
                _, at, surge = start.release
            else:
                time = self._way.lengths[at] / np.interp([surge], self._surges, self._speeds[at])
                at, surge = at + 1, max(self._after_step(at, np.array([surge]), time).item(), 0.0)
        return added

    def _free_speeds(self) -> Floats:
        """Out of a carve, by sample and surge."""
        spec, bends = self._spec, bends_of(np.array(self._way.curvatures))[:, None]
        top = spec.max_forward_speed + np.minimum(self._surges, self._fade) * SURGE_FADE
        drag = spec.turn_drag * (1 - spec.boost_grip * (self._surges > self._fade))
        speeds = np.maximum(top / (1 + 2 * top * drag * bends / full_lock(spec)), top * (1 - drag))
        return np.asarray(np.clip(turning_speeds(spec, bends, spec.pilot.daring), 1.0, speeds))

    def _after_step(self, at: int, surges: Floats, time: Floats) -> Floats:
        """What is left of these surges at the next sample."""
        if self._way.rings[at]:
            longer = np.maximum(surges, self._fade) + self._spec.boost.time / STAGES
            surges = np.minimum(longer, self._surges[-1])
        return surges - time

    def _plan_backward(self, swerves: Sequence[Swerve]) -> None:
        spec, surges, times = self._spec, self._surges, self._times
        speed = spec.max_forward_speed * (1 - spec.carve.drag)
        braking = spec.max_forward_speed / spec.time_to_zero_speed
        for at in reversed(range(len(times) - LONGEST_CARVE)):
            step = self._way.lengths[at] / self._speeds[at]
            times[at] = step + np.interp(self._after_step(at, surges, step), surges, times[at + 1])
            choices = [each for each in self._carves_from(at, speed, swerves) if each[0].sample > at]
            if not choices:
                continue
            release, swerve = min(choices, key=lambda each: each[0])
            # It gains a little while it sheds the speed that it came with.
            extra = np.maximum(self._speeds[at] - speed, 0.0)
            shedding = np.minimum(extra / braking, (release.sample - at) * step)
            carved = (
                release.time + spec.pilot.carve_cost - (extra - braking * shedding / 2) * shedding / speed
            )
            if (better := surges[carved < times[at]]).size:
                times[at] = np.minimum(times[at], carved)
                self._starts[at] = _Start(float(better[-1]), release, swerve)

    def _carves_from(
        self, at: int, speed: float, swerves: Sequence[Swerve]
    ) -> Iterator[tuple[_Release, Swerve | None]]:
        curvature = self._way.curvatures[at]
        if (abs(curvature) > _GENTLEST and not at % _CARVE_EVERY) or self._way.flights[at]:
            yield self._best_release(at, Carving(1 if curvature > 0 else -1, speed)), None
        for swerve in () if at % _SWERVE_EVERY else swerves:
            if (cost := swerve.cost_at(at)) < math.inf:
                release = self._best_release(at, Carving(swerve.side, speed), swerve.carved)
                yield release._replace(time=release.time + cost), swerve

    def _best_release(
        self, sample: int, carving: Carving, swerve: Sequence[tuple[float, float]] = ()
    ) -> _Release:
        best = math.inf, sample, 0.0
        for at, time, boost in follow_carve(self._spec, self._way, sample, carving, swerve):
            surge_left = self.surge_left(boost)
            best = min(best, (time + self._time_from(at, surge_left), at, surge_left))
        return _Release(*best)

    def _time_from(self, sample: int, surge_left: float) -> float:
        level = min(surge_left * self._per_second, _LEVELS - 1.001)
        lower = int(level)
        less, more = self._times.item(sample, lower), self._times.item(sample, lower + 1)
        return less + (more - less) * (level - lower)
