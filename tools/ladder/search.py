"""Hunts for a faster lap: over the line, the braking points and contact with walls."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from game.race.ai.corners import CourseCorner, find_corners
from game.race.ai.racing_line import Line, plan_line
from game.race.driver import Driver
from game.race.road.course import Course
from game.race.simulation import Simulation
from game.track.layout.ribbon import directions, smoothed
from tools.ladder.drivers import Restriction, flat_out, on_a_line
from tools.ladder.laps import Event, Lap

_BRAKING_ZONE = 20  # samples before a corner that count toward it
_BUMP_WIDTH = 11  # samples
_BEYOND_ANY_LINE = 15.0  # m


class Approach(NamedTuple):
    """To one corner. Offsets are metres from the racing line toward its inside, and may lie in a wall."""

    entry: float = 0.0
    apex: float = 0.0
    exit: float = 0.0
    speed: float = 1.0
    """Times the planned speed: above 1 it brakes later."""

    def varied(self, chance: random.Random) -> "Approach":
        steps = (1.2, 1.2, 1.2, 0.06)
        pairs = zip(self, steps, strict=True)
        return Approach(
            *(value + chance.gauss(0, step) if chance.random() < 0.5 else value for value, step in pairs)
        )


OPENINGS = (
    Approach(),
    Approach(-0.8, 0.8, -0.8, 1.05),  # all of the road, and its verges
    Approach(-4, -11, -4, 1.3),  # round the outside, along the wall
    Approach(0, 5, 0, 1.1),  # cutting the corner
    Approach(2.5, -1, 2.5, 0.97),  # near the middle
)
_CAREFUL = Approach(1, -1, 1, 0.78), Approach(2, -2, 2, 0.7)
"""Tried last, if no lap has counted."""


@dataclass(frozen=True)
class Hunter:
    restriction: Restriction
    drifts: bool
    counts: Callable[[Lap], bool] = lambda lap: True
    """Whether a lap keeps to this driver's rules."""
    openings: tuple[Approach, ...] = OPENINGS


def corners_of(course: Course) -> list[CourseCorner]:
    bends = smoothed(directions(course.route.points, course.closed)[1], 3.0, course.closed)
    return find_corners(bends, np.abs(bends) > 1 / 200, course.step, course.closed)


def line_for(simulation: Simulation, hunter: Hunter, approaches: list[Approach]) -> Line:
    course, spec = simulation.course, simulation.player_body.spec
    samples, offsets, factors = (
        np.arange(course.count),
        np.array(plan_line(course, spec, 1.0).offsets),
        np.ones(course.count),
    )

    def distance(sample: float) -> np.ndarray:
        return (samples - sample + course.count / 2) % course.count - course.count / 2

    corners = corners_of(course)
    for (first, last, side), approach in zip(corners, approaches, strict=True):
        width = max(_BUMP_WIDTH, (last - first) / 3)
        for sample, metres in (
            (first - 8, approach.entry),
            ((first + last) / 2, approach.apex),
            (last + 8, approach.exit),
        ):
            offsets += side * metres * np.exp(-((distance(sample) / width) ** 2) / 2)
        factors[np.arange(first - _BRAKING_ZONE, last + 1) % course.count] = approach.speed
    line = plan_line(course, spec, 1.0, float(hunter.drifts), offsets)
    return replace(line, speeds=(np.array(line.speeds) * factors).tolist())


def on_its_line(simulation: Simulation, hunter: Hunter, approaches: list[Approach]) -> Driver:
    if hunter.restriction is flat_out:
        # The AI would swerve off the walls and verges that these lines are there to try.
        car = simulation.roster.blueprints[0]
        heedless = car.spec.pilot.model_copy(update={"swerve_room": -_BEYOND_ANY_LINE})
        simulation.retune(0, replace(car, spec=car.spec.model_copy(update={"pilot": heedless})))
    return on_a_line(simulation, line_for(simulation, hunter, approaches), hunter.restriction)


def drive_with(event: Event, hunter: Hunter, approaches: list[Approach], limit: float) -> Lap:
    return event.drive(lambda run: on_its_line(run, hunter, approaches), limit)


def search(event: Event, hunter: Hunter, laps: int, limit: float) -> tuple[Lap, list[Approach]]:
    """Every lap tries something at each corner, and each corner keeps what took it the least time.

    The first laps are the openings, and the last has the best of every corner. Only whole laps count.
    """
    course, chance = Course(event.setup.route), random.Random(str(event))
    corners = corners_of(course)
    starts = [course.distances[(corner.first - _BRAKING_ZONE) % course.count] for corner in corners]
    kept, kept_times = [Approach()] * len(corners), np.full(len(corners), math.inf)
    best = Lap(), kept
    for number in range(laps + len(_CAREFUL)):
        if number >= laps:
            if best[0].time < math.inf:
                break
            tried = [_CAREFUL[number - laps]] * len(corners)
        elif number < len(hunter.openings):
            tried = [hunter.openings[number]] * len(corners)
        else:
            tried = kept if number == laps - 1 else [approach.varied(chance) for approach in kept]
        lap = drive_with(event, hunter, tried, limit)
        times = _sector_times(lap, starts, course.length)
        if hunter.counts(lap):
            best = min(best, (lap, tried), key=lambda found: found[0].time)
            kept = [
                new if gain else old for old, new, gain in zip(kept, tried, times < kept_times, strict=True)
            ]
            kept_times = np.minimum(kept_times, times)
    return best


def _sector_times(lap: Lap, starts: list[float], length: float) -> np.ndarray:
    """From each of `starts` to the next one on the road; infinite where the lap did not get that far."""
    marks = np.append(np.sort(np.clip(starts, 1.0, length - 6)), length - 5)
    reached = np.interp(marks, np.maximum.accumulate(lap.distances), lap.clocks, right=math.nan)
    return np.nan_to_num(np.diff(reached), nan=math.inf)[np.argsort(np.argsort(starts))]
