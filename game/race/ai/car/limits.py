"""How fast a car can take each part of a line, and where it drifts."""

import math

import numpy as np

from game.config.car import CarSpec
from game.physics.ground import GRAVITY
from game.race.ai.corners import corner_numbers, find_corners
from game.race.ai.limits import Limits, bends_of
from game.race.road.course import Course
from game.track.layout.ribbon import smoothed
from game.track.model import Floats

_LOOSE_DARING = 0.12


def car_limits(
    spec: CarSpec, course: Course, curvatures: Floats, slopes: Floats, daring: float, eagerness: float
) -> Limits:
    grounds = [course.surfaces[name] for name in course.route.surfaces]
    grips = np.array([each.grip + (1 - each.grip) * spec.loose_grip * each.loose for each in grounds])
    grips, bends = np.minimum(grips, smoothed(grips, 4.0, course.closed)), bends_of(curvatures)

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
    return Limits(grips, speeds, spec.braking * grips * 0.9 * daring + GRAVITY * slopes, corners)
