"""Works out where a hover craft should carve, and where it should let go.

A carve ends a boost and earns the next, so each choice depends on those that follow. Going backward along the
line, the plan finds the least time to the end from each sample, for each amount of surge that may be left.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.ground import GRAVITY
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.physics.mover.propulsion import SURGE_FADE
from game.physics.moves.carve import BEST_TURN, WIND_UP, WOUND_UP, carve_drag
from game.physics.moves.mover_moves import SURGE_TIME
from game.race.ai.limits import bends_of
from game.race.ai.mover.limits import turning_speeds
from game.race.ai.mover.swerves import Swerve, swerves
from game.race.road.course import Course
from game.track.layout.ribbon import directions, smoothed
from game.track.model import Floats

_LEVELS = 64  # of surge that it plans for
_RUN_ON = 200  # samples of the next lap that it plans for
_LONGEST = 64  # samples of one carve
_GENTLEST = 1 / 250  # 1/m: it starts no carve in a bend that is gentler
_OTHER_WAY = 1 / 400  # 1/m: the bend the other way that ends a carve
_SWERVE_EVERY = 4  # samples at which it tries a swerve
_IN_HAND = 0.1  # s before a carve runs out at which it lets go


class Carving(NamedTuple):
    """A carve under way. The defaults are a new one's."""

    side: int
    speed: float
    charge: float = 0.0
    wind_up: float = WIND_UP
    age: float = 0.0
    boost: float = 0.0
    """Seconds of it, from a ring."""
    flight: float = 0.0
    """Seconds until it lands."""


class _Release(NamedTuple):
    time: float
    """To the end of the plan."""
    sample: int
    surge_left: float


class _Start(NamedTuple):
    most_surge: float
    """With more of it left, a carve is not worth starting."""
    release: _Release
    swerve: Swerve | None


class CarvePlan:
    def __init__(
        self, course: Course, spec: MoverSpec, offsets: Floats, corridor: tuple[Floats, Floats] | None = None
    ) -> None:
        """Given the corridor that the line lies in, it plans swerves too."""
        self._count, self._full = course.count, spec.boost.time
        self._carving_speed = spec.max_forward_speed * (1 - spec.carve.drag)
        self._spec, self._surge = spec, spec.boost.acceleration * SURGE_TIME
        self._fade = self._surge / SURGE_FADE
        # A surge is measured by the seconds that it has to go: those of the boost, and then of its fade.
        self._surges = np.linspace(0, spec.boost.time + self._fade, _LEVELS)
        self._per_second = (_LEVELS - 1) / float(self._surges[-1])

        path = course.route.points[:, :2] + course.lefts * offsets[:, None]
        samples = [course.shifted(0, step) for step in range(course.count + _RUN_ON + _LONGEST)]
        # A craft slides, so its nose turns a moment before its path does.
        self._lead = round(spec.pilot.turn_lead * spec.max_forward_speed / course.step)
        of_path = smoothed(directions(path, course.closed)[1], 2.0, course.closed)
        curvatures = of_path[[course.shifted(sample, self._lead) for sample in samples]]
        rings, flights = _rings_and_flights(course, spec)
        self._curvatures: list[float] = curvatures.tolist()
        self._lengths: list[float] = np.hypot(*np.diff(path[samples], axis=0).T).tolist()
        self._rings = [sample in rings for sample in samples]
        self._flights = [flights.get(sample, 0.0) for sample in samples]
        self._times = np.zeros((len(samples), _LEVELS))
        self._speeds = self._free_speeds(curvatures)
        self._starts: dict[int, _Start] = {}
        if corridor is None:
            self._plan_backward(())
        else:
            right, left = ((limit - offsets)[samples] for limit in corridor)
            self._plan_backward(list(swerves(spec, course.step, of_path[samples], (right, left))))

    def surge_left(self, boost: float, surge: float) -> float:
        """In seconds, from a boost's time and the speed that it adds."""
        return boost + self._fade if boost else surge / SURGE_FADE

    def side_to_start(self, sample: int, surge_left: float) -> int:
        """Of the carve that it should start here, on the water; 0 for none."""
        start = self._starts.get(sample)
        if start is None or surge_left > start.most_surge or self._flights[sample]:
            return 0
        return 1 if self._curvatures[sample] > 0 else -1

    def is_worth_starting(self, sample: int, surge_left: float, carving: Carving) -> bool:
        time = self._best_release(sample, carving).time + self._spec.pilot.carve_cost
        return time < self._time_from(sample, surge_left)

    def should_hold(self, sample: int, carving: Carving) -> bool:
        return self._best_release(sample, carving).sample > sample

    def _time_from(self, sample: int, surge_left: float) -> float:
        level = min(surge_left * self._per_second, _LEVELS - 1.001)
        lower = int(level)
        less, more = self._times.item(sample, lower), self._times.item(sample, lower + 1)
        return less + (more - less) * (level - lower)

    def _free_speeds(self, curvatures: Floats) -> Floats:
        """Out of a carve, by sample and surge."""
        spec, bends = self._spec, bends_of(curvatures)[:, None]
        top = spec.max_forward_speed + np.minimum(self._surges * SURGE_FADE, self._surge)
        drag = spec.turn_drag * (1 - spec.boost_grip * (self._surges > self._fade))
        half_lock = max(spec.steer_force * TURN_PER_STEER_FORCE, 0.05) / 2
        speeds = np.maximum(top / (1 + top * drag * bends / half_lock), top * (1 - drag))
        return np.asarray(np.clip(turning_speeds(spec, bends, spec.pilot.daring), 1.0, speeds))

    def _after_step(self, at: int, surges: Floats, time: Floats) -> Floats:
        """What is left of these surges at the next sample."""
        if self._rings[at]:
            surges = np.minimum(np.maximum(surges, self._fade) + self._full / STAGES, self._surges[-1])
        return surges - time

    def _plan_backward(self, swerves: Sequence[Swerve]) -> None:
        spec, surges, times, speed = self._spec, self._surges, self._times, self._carving_speed
        braking = spec.max_forward_speed / spec.time_to_zero_speed
        for at in reversed(range(len(times) - _LONGEST)):
            step = self._lengths[at] / self._speeds[at]
            times[at] = step + np.interp(self._after_step(at, surges, step), surges, times[at + 1])
            choices = (each for each in self._carves_from(at, swerves) if each[0].sample > at)
            if best := min(choices, key=lambda each: each[0], default=None):
                # It gains a little while it sheds the speed that it came with.
                extra = np.maximum(self._speeds[at] - speed, 0.0)
                shedding = np.minimum(extra / braking, (best[0].sample - at) * step)
                carved = (
                    best[0].time + spec.pilot.carve_cost - (extra - braking * shedding / 2) * shedding / speed
                )
                if (better := surges[carved < times[at]]).size:
                    times[at] = np.minimum(times[at], carved)
                    self._starts[at] = _Start(float(better[-1]), *best)

    def _carves_from(self, at: int, swerves: Sequence[Swerve]) -> Iterator[tuple[_Release, Swerve | None]]:
        curvature, speed = self._curvatures[at], self._carving_speed
        if abs(curvature) > _GENTLEST or self._flights[at]:
            yield self._best_release(at, Carving(1 if curvature > 0 else -1, speed)), None
        for swerve in () if at % _SWERVE_EVERY else swerves:
            begins = at + self._lead - swerve.swing
            fits = 0 <= begins < len(swerve.costs) and swerve.costs[begins] < math.inf
            if fits and swerve.side * self._curvatures[at + len(swerve.bends) // 2] > -_OTHER_WAY:
                release = self._best_release(at, Carving(swerve.side, speed), swerve.bends)
                yield release._replace(time=release.time + swerve.costs[begins]), swerve

    def swerving(self) -> Floats:
        """What the plan's swerves add to the line's offsets, over a lap from a good start."""
        added, at, surge = np.zeros(self._count), 0, self._fade + self._full / 2
        while at < self._count:
            if (start := self._starts.get(at)) and surge <= start.most_surge:
                if swerve := start.swerve:
                    samples = at + self._lead - swerve.swing + np.arange(len(swerve.offsets))
                    added[samples % self._count] += swerve.offsets
                _, at, surge = start.release
            else:
                step = self._lengths[at] / np.interp([surge], self._surges, self._speeds[at])
                at, surge = at + 1, max(self._after_step(at, np.array([surge]), step).item(), 0.0)
        return added

    def _best_release(self, sample: int, carving: Carving, swerve: Sequence[float] = ()) -> _Release:
        """Follows a carve along the line, with the curvatures that a swerve adds."""
        spec, (side, speed, charge, wind_up, age, boost, flight) = self._spec, carving
        top, full, charge_time = spec.max_forward_speed, spec.boost.time, spec.boost.charge_time
        braking, speeding_up = top / spec.time_to_zero_speed, top / spec.time_to_top_speed
        time, time_left, best = 0.0, (spec.carve.time or math.inf) - age - _IN_HAND, (math.inf, sample, 0.0)
        for at, swerving in zip(range(sample, sample + _LONGEST), chain(swerve, repeat(0.0)), strict=False):
            earned = min(boost + full * int(charge * STAGES) / STAGES, full)
            surge_left = earned + self._fade if earned else 0.0
            best = min(best, (time + self._time_from(at, surge_left), at, surge_left))
            bend, flight = side * self._curvatures[at] + swerving, flight or self._flights[at]
            step = self._lengths[at] / speed
            if time + step > time_left or (swerve and not swerving) or (bend < -_OTHER_WAY and not flight):
                break
            time, boost = time + step, max(boost - step, 0.0) + self._rings[at] * full / STAGES
            if flight:
                charge, flight = min(charge + step / charge_time, 1.0), max(flight - step, 0.0)
                continue
            turn = max(bend, 0.0) * speed
            if wind_up := max(wind_up - turn * step, 0.0):
                charge = max(charge, WOUND_UP * (1 - wind_up / WIND_UP))
            else:
                charge = min(max(charge, WOUND_UP) + min(turn / BEST_TURN, 1.0) * step / charge_time, 1.0)
            wanted = (top + self._surge * (boost > 0)) * (1 - carve_drag(spec, turn))
            speed = max(min(wanted, speed + speeding_up * step), speed - braking * step, 1.0)
        return _Release(*best)


def _rings_and_flights(course: Course, spec: MoverSpec) -> tuple[set[int], dict[int, float]]:
    """The samples of the rings; and of the ramps' crests, each with the seconds that it flies for."""
    rings, flights = set(), {}
    for part in (part for piece in course.route.pieces for part in piece.parts):
        if part.kind == "ring":
            rings.add(int(part.start))
        elif part.kind == "ramp":
            rise = spec.max_forward_speed * part.heights[0] / ((part.end - part.start) / 2 * course.step)
            flights[int((part.start + part.end) / 2) + 2] = flight_time(
                rise, part.heights[0] - 2 * spec.leg_reach
            )
    return rings, flights


def flight_time(rise: float, drop: float) -> float:
    """Seconds until something that rises at this speed has come down by `drop` metres."""
    return max(rise + math.sqrt(max(rise**2 + 2 * GRAVITY * drop, 0.0)), 0.0) / GRAVITY
