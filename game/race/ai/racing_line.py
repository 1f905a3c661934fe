"""The line and the speeds that the AI aims for, from a course's shape and a vehicle's tunables."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.vehicles.car_pilot import CarPilotSpec
from game.physics.ground import GRAVITY
from game.race.ai.car.limits import car_limits
from game.race.ai.corners import CourseCorner, corner_numbers
from game.race.ai.limits import bends_of
from game.race.ai.mover.carve_plan import CarvePlan
from game.race.ai.mover.limits import mover_limits
from game.race.ai.mover.line import mover_line
from game.race.road.course import Course
from game.track.layout.pieces.earthworks import landing_speed, lips_of
from game.track.layout.ribbon import directions, smoothed
from game.track.model import Floats

_FASTEST = 120.0
_END_MARGIN = 8
_BRAVE = 0.5  # the daring from which it rides walls
_LANDING_AT = 0.7  # of the slope
_SETTLING = 4  # samples before a lip


@dataclass(frozen=True)
class Line:
    """For each sample of a course."""

    offsets: list[float]
    headings: list[float]
    """Radians from the X axis."""
    curvatures: list[float]
    speeds: list[float]
    grips: list[float]
    corners: Sequence[CourseCorner] = ()
    """Those that it may slide through."""
    corner_at: Sequence[int | None] = ()
    """For each sample, a place in `corners`."""
    carves: CarvePlan | None = None


def plan_line(
    course: Course,
    spec: CarSpec | MoverSpec,
    daring: float,
    eagerness: float = 1.0,
    offsets: Floats | None = None,
    pilot: CarPilotSpec | None = None,
) -> Line:
    """`daring` is the share that it plans to use of the cornering force that the best AI does.

    With an `eagerness` of 0 it never slides. Unset, `offsets` are those of the line that suits its pilot,
    and a car's `pilot` is the one that races it.
    """
    points, carves = course.route.points, None
    if isinstance(spec, CarSpec):
        pilot = pilot or spec.pilot
        if offsets is None:
            offsets = course.line(pilot.margin, pilot.shortness, pilot.cut, rides=daring >= _BRAVE)
    elif offsets is None:
        offsets, carves = mover_line(course.route, spec)
    lefts, curvatures = directions(points[:, :2] + course.lefts * offsets[:, None], course.closed)
    curvatures = smoothed(curvatures, 2.0, course.closed)
    bends = bends_of(curvatures)
    slopes = np.gradient(smoothed(points[:, 2], 2.0, course.closed)) / course.step
    grips, speeds, braking, corners = (
        car_limits(spec, pilot or spec.pilot, course, offsets, curvatures, slopes, daring, eagerness)
        if isinstance(spec, CarSpec)
        else mover_limits(spec, course, curvatures, slopes, daring * spec.pilot.daring, eagerness)
    )
    # Over a crest it would leave the ground, which is fine only if the road beyond runs straight.
    crests = np.maximum(-np.gradient(slopes) / course.step, 1e-5)
    coming = np.max([np.roll(bends, -step) for step in range(0, 16, 3)], axis=0)
    speeds = np.minimum(speeds, np.sqrt(np.maximum(0.85 * GRAVITY / crests, 3.0 / coming)))
    for jump in (piece for piece in course.route.pieces if piece.kind == "big_jump"):
        # A big jump is there to be flown, at a speed that ends well down its far slope.
        first, last = lips_of(jump)
        speeds[int(jump.start) : int(jump.end) + 1] = _FASTEST
        speeds[int(first) - _SETTLING : int(last)] = landing_speed(jump, _LANDING_AT)
    limits = np.clip(speeds, 3.0, _FASTEST).tolist()
    if not course.closed:
        limits[-_END_MARGIN:] = [0.0] * _END_MARGIN
    slowing = np.maximum(braking, 1.0).tolist()
    coming_speed = limits[-1]
    # Backward from the end; round a loop twice, so that its first corner slows its last straight.
    for here in [*reversed(range(course.count))] * (2 if course.closed else 1):
        braked = math.sqrt(coming_speed**2 + 2 * slowing[here] * course.step)
        coming_speed = limits[here] = min(braked, limits[here])
    return Line(
        offsets.tolist(),
        np.arctan2(-lefts[:, 0], lefts[:, 1]).tolist(),
        curvatures.tolist(),
        limits,
        grips.tolist(),
        corners,
        corner_numbers(corners, course.count),
        carves if eagerness else None,
    )
