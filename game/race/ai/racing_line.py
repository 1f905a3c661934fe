"""The line and the speeds that the AI aims for, from a course's shape and a vehicle's tunables."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.ground import GRAVITY
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.race.ai.corners import CourseCorner, corner_numbers, find_corners
from game.race.road.course import Course
from game.track.layout.ribbon import directions, smoothed
from game.track.model import Floats

_FASTEST = 120.0
_END_MARGIN = 8
_LOOSE_DARING = 0.12
_WIDEST_CARVE = 110.0  # m of radius


@dataclass(frozen=True)
class Line:
    """For each sample of a course."""

    offsets: list[float]
    curvatures: list[float]
    speeds: list[float]
    grips: list[float]
    corners: Sequence[CourseCorner] = ()
    """Those that it slides through."""
    corner_at: Sequence[int | None] = ()
    """For each sample, a place in `corners`."""


class _Limits(NamedTuple):
    grips: Floats
    speeds: Floats
    braking: Floats
    corners: Sequence[CourseCorner] = ()


def _car_limits(
    spec: CarSpec, course: Course, curvatures: Floats, slopes: Floats, daring: float, eagerness: float
) -> _Limits:
    grounds = [course.surfaces[name] for name in course.route.surfaces]
    grips = np.array([each.grip + (1 - each.grip) * spec.loose_grip * each.loose for each in grounds])
    grips, bends = np.minimum(grips, smoothed(grips, 4.0, course.closed)), _bends(curvatures)

    def fastest(omega: float) -> Floats:
        return np.asarray(np.minimum(np.sqrt(omega * spec.corner_speed * grips / bends), omega / bends))

    # Beside a loose road the ground is much like it, so running wide costs little.
    loose = smoothed(np.array([each.name != "tarmac" for each in grounds], float), 6.0, course.closed)
    in_drift = fastest(max(spec.omega_max_drift, spec.omega_max) * daring) * (1 + _LOOSE_DARING * loose)
    # Grip is easy to use in full, so even a timid driver comes near its limit.
    in_grip = fastest(spec.omega_max * math.sqrt(daring))
    worth_it = fastest(spec.omega_max) < np.minimum(in_drift, spec.drift.speed) * eagerness
    corners = find_corners(
        curvatures, worth_it & (in_drift > 1.3 * spec.drift.min_speed), course.step, course.closed
    )
    sliding = np.array([number is not None for number in corner_numbers(corners, course.count)])
    # The bend that leads into a drift, or out of one, is taken in that drift if grip will not do.
    speeds = np.where(
        smoothed(sliding.astype(float), 3.0, course.closed) > 0.02, np.maximum(in_drift, in_grip), in_grip
    )
    return _Limits(grips, speeds, spec.braking * grips * 0.9 * daring + GRAVITY * slopes, corners)


def _bends(curvatures: Floats) -> Floats:
    return np.asarray(np.maximum(np.abs(curvatures), 1e-4))


def _mover_limits(
    spec: MoverSpec, course: Course, curvatures: Floats, slopes: Floats, daring: float, eagerness: float
) -> _Limits:
    grips, bends = np.ones(course.count), _bends(curvatures)
    sideways = min(spec.pid.brake.limit, 5 * spec.pid.brake.kp) / max(1 - spec.turn_grip, 0.01)
    omega = spec.steer_force * TURN_PER_STEER_FORCE * 0.9 * daring
    speeds = np.minimum(np.sqrt(sideways * 0.9 * daring / bends), omega / bends)
    braking = min(spec.pid.brake.limit, spec.max_forward_speed / spec.time_to_zero_speed) * 0.75
    corners = find_corners(curvatures, bends > 1 / _WIDEST_CARVE, course.step, course.closed)
    return _Limits(grips, speeds, grips * braking, corners if spec.carve.angle and eagerness else ())


_LIMITS: dict[type, Callable[..., _Limits]] = {CarSpec: _car_limits, MoverSpec: _mover_limits}


def plan_line(
    course: Course,
    spec: CarSpec | MoverSpec,
    daring: float,
    eagerness: float = 1.0,
    offsets: Floats | None = None,
) -> Line:
    """`daring` is the share of the vehicle's cornering force that it plans to use.

    With an `eagerness` of 1 a car drifts where that is faster than grip, with more in gentler bends too, and
    with 0 nowhere. Unset, `offsets` are those of the course's own racing line.
    """
    points, offsets = course.route.points, course.line_offsets if offsets is None else offsets
    _, curvatures = directions(points[:, :2] + course.lefts * offsets[:, None], course.closed)
    curvatures = smoothed(curvatures, 2.0, course.closed)
    bends = _bends(curvatures)
    slopes = np.gradient(smoothed(points[:, 2], 2.0, course.closed)) / course.step
    grips, speeds, braking, corners = _LIMITS[type(spec)](spec, course, curvatures, slopes, daring, eagerness)
    # Over a crest it would leave the ground, which is fine only if the road beyond runs straight.
    crests = np.maximum(-np.gradient(slopes) / course.step, 1e-5)
    coming = np.max([np.roll(bends, -step) for step in range(0, 16, 3)], axis=0)
    speeds = np.minimum(speeds, np.sqrt(np.maximum(0.85 * GRAVITY / crests, 3.0 / coming)))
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
        curvatures.tolist(),
        limits,
        grips.tolist(),
        corners,
        corner_numbers(corners, course.count),
    )
