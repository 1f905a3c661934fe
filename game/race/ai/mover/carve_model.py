"""The AI's model of a carve: what it would earn along a line, and at what cost, if let go at each sample."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.ground import GRAVITY
from game.physics.moves.carve import BEST_TURN, FASTEST_WIND_UP, WIND_UP, WOUND_UP, carve_drag
from game.physics.moves.mover_moves import SURGE_TIME
from game.race.ai.mover.limits import full_lock
from game.race.road.course import Course
from game.track.layout.ribbon import directions, smoothed
from game.track.model import Floats

LONGEST_CARVE = 64  # samples
_RUN_ON = 200  # samples of the next lap that it plans for
_IN_HAND = 0.1  # s before a carve runs out at which it lets go
_RECOVERY = 0.45  # s that it takes to turn back to its line
_RECOVERY_SAMPLES = 12
_MOST_OVERTURN = math.radians(30)


class Waterway(NamedTuple):
    """A line as a carve meets it, by sample. It runs on beyond the end of the lap."""

    lead: int
    """Samples by which `curvatures` come early: a craft slides, so its nose turns before its path does."""
    curvatures: list[float]
    lengths: list[float]
    rooms: dict[int, list[float]]
    """Metres that it may stray to each side: 1 is left."""
    rings: list[bool]
    flights: list[float]
    """The seconds that it flies for, at the crest of a ramp."""

    @classmethod
    def of(
        cls, course: Course, spec: MoverSpec, offsets: Floats, limits: tuple[Floats, Floats]
    ) -> "Waterway":
        path = course.route.points[:, :2] + course.lefts * offsets[:, None]
        samples = [course.shifted(0, step) for step in range(course.count + _RUN_ON + LONGEST_CARVE)]
        lead = round(spec.pilot.turn_lead * spec.max_forward_speed / course.step)
        curvatures = smoothed(directions(path, course.closed)[1], 2.0, course.closed)
        rings, flights = np.zeros(course.count, bool), np.zeros(course.count)
        for part in (part for piece in course.route.pieces for part in piece.parts):
            if part.kind == "ring":
                rings[int(part.start)] = True
            elif part.kind == "ramp":
                height, run = part.heights[0], (part.end - part.start) / 2
                rise = spec.max_forward_speed * height / (run * course.step)
                flights[int(part.start + run) + 2] = flight_time(rise, height - 2 * spec.leg_reach)
        return cls(
            lead,
            curvatures[[course.shifted(sample, lead) for sample in samples]].tolist(),
            np.hypot(*np.diff(path[samples], axis=0).T).tolist(),
            {-1: (offsets - limits[0])[samples].tolist(), 1: (limits[1] - offsets)[samples].tolist()},
            rings[samples].tolist(),
            flights[samples].tolist(),
        )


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
    overturn: float = 0.0
    """Radians that it has turned further than its line."""
    inside: float = 0.0
    """Metres that it is inside its line."""


def flight_time(rise: float, drop: float) -> float:
    """Seconds until something that rises at this speed has come down by `drop` metres."""
    return max(rise + math.sqrt(max(rise**2 + 2 * GRAVITY * drop, 0.0)), 0.0) / GRAVITY


def least_turn(spec: MoverSpec, wind_up: float, charge: float) -> float:
    """The radians a second that it turns in a carve even if its line does not. Most as the bars fill."""
    filling = wind_up <= math.radians(spec.pilot.hurry) and charge < 1
    return min(BEST_TURN, full_lock(spec)) if filling else math.radians(spec.pilot.least_turn)


def follow_carve(
    spec: MoverSpec, way: Waterway, sample: int, carving: Carving, swerve: Sequence[tuple[float, float]] = ()
) -> Iterator[tuple[int, float, float]]:
    """Each sample at which it could let go, the seconds that it has cost by then, and those of its boost.

    `swerve` has the curvature and the room that a swerve adds at each sample.
    """
    side, speed, charge, wind_up, age, boost, flight, overturn, inside = carving
    top, full, charge_time, pilot = (
        spec.max_forward_speed,
        spec.boost.time,
        spec.boost.charge_time,
        spec.pilot,
    )
    braking, speeding_up = top / spec.time_to_zero_speed, top / spec.time_to_top_speed
    time, time_left, rooms = 0.0, (spec.carve.time or math.inf) - age - _IN_HAND, way.rooms[side]
    swerving = chain(swerve, repeat((0.0, 0.0)))
    for at, (more_bend, more_room) in zip(range(sample, sample + LONGEST_CARVE), swerving, strict=False):
        earned = min(boost + full * int(charge * STAGES) / STAGES, full)
        yield at, time + pilot.overturn_cost * max(overturn, 0.0) ** 2, earned

        step, flight = way.lengths[at] / speed, flight or way.flights[at]
        if (time := time + step) > time_left or overturn > _MOST_OVERTURN:
            return
        boost = max(boost - step, 0.0) + way.rings[at] * full / STAGES
        if flight:
            charge, flight = min(charge + step / charge_time, 1.0), max(flight - step, 0.0)
            continue
        wanted = (side * way.curvatures[at] + more_bend) * speed
        turn = max(
            wanted - (overturn + inside / (2 * speed * _RECOVERY)) / _RECOVERY,
            least_turn(spec, wind_up, charge),
        )
        overturn += (turn - wanted) * step
        inside += overturn * speed * step
        stray = inside + overturn * speed * _RECOVERY - more_room
        if turn > wanted and stray > min(rooms[at : at + _RECOVERY_SAMPLES]):
            return
        if wind_up := max(wind_up - min(turn, FASTEST_WIND_UP) * step, 0.0):
            charge = max(charge, WOUND_UP * (1 - wind_up / WIND_UP))
        else:
            charge = min(max(charge, WOUND_UP) + min(turn / BEST_TURN, 1.0) * step / charge_time, 1.0)
        most = (top + spec.boost.acceleration * SURGE_TIME * (boost > 0)) * (1 - carve_drag(spec, turn))
        speed = max(min(most, speed + speeding_up * step), speed - braking * step, 1.0)
