"""How fast a car can take each part of a line, and where its corners are."""

import numpy as np

from game.config.car import CarSpec
from game.config.vehicles.car_pilot import CarPilotSpec
from game.physics.ground import GRAVITY
from game.race.ai.corners import find_corners
from game.race.ai.limits import Limits, bends_of
from game.race.road.course import Course
from game.track.layout.ribbon import smoothed
from game.track.model import Floats

_GENTLEST_CORNER = 1.25  # times `drift.speed`, which grip just holds in it
_LIE_OF_THE_LAND = 12.0  # samples
_FASTEST_RISE = 4.45  # m/s off a ramp
_SLOWEST_DRIFT = 1.3  # times `drift.min_speed`


def car_limits(
    spec: CarSpec,
    pilot: CarPilotSpec,
    course: Course,
    offsets: Floats,
    curvatures: Floats,
    slopes: Floats,
    daring: float,
    eagerness: float,
) -> Limits:
    grounds = [course.surfaces[name] for name in course.route.surfaces]
    grips = np.array([each.grip + (1 - each.grip) * spec.loose_grip * each.loose for each in grounds])
    grips, bends = np.minimum(grips, smoothed(grips, 4.0, course.closed)), bends_of(curvatures)
    braking = spec.braking * grips * pilot.braking * daring + GRAVITY * slopes
    loose_daring = 1 + pilot.loose_daring * (1 - grips)
    for sample in course.banks:
        grips[sample] *= course.bank_gain(sample, offsets[sample])

    def fastest(omega: float | Floats) -> Floats:
        return np.asarray(np.minimum(np.sqrt(omega * spec.corner_speed * grips / bends), omega / bends))

    in_drift = fastest(spec.omega_max_drift * daring * pilot.daring * loose_daring)
    # Grip is easy to use in full, so even a timid driver comes near its limit.
    speeds = fastest(spec.omega_max * min(daring, 1.0) ** 0.5)
    if eagerness:
        speeds = np.where(
            in_drift > _SLOWEST_DRIFT * spec.drift.min_speed, np.maximum(in_drift, speeds), speeds
        )
    # Too high a jump ends in a bounce, and a car can neither brake nor turn until that is over.
    ramps = slopes - smoothed(slopes, _LIE_OF_THE_LAND, course.closed)
    speeds = np.minimum(speeds, _FASTEST_RISE / np.maximum(ramps, 1e-3))
    tight = fastest(spec.omega_max) < _GENTLEST_CORNER * spec.drift.speed
    corners = find_corners(curvatures, tight, course.step, course.closed)
    return Limits(grips, speeds, braking, corners)
