"""How fast a walker or a hover craft can take each part of a line."""

import numpy as np

from game.config.mover import MoverSpec
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.race.ai.corners import find_corners
from game.race.ai.limits import Limits, bends_of
from game.race.road.course import Course
from game.track.model import Floats

_WIDEST_CARVE = 110.0  # m of radius


def full_lock(spec: MoverSpec) -> float:
    """Its fastest turn in radians a second, kept above 0 so that it can be divided by."""
    return max(spec.steer_force * TURN_PER_STEER_FORCE, 0.05)


def turning_speeds(spec: MoverSpec, bends: Floats, daring: float | Floats) -> Floats:
    """The most that its grip and its steering allow."""
    sideways = min(spec.pid.brake.limit, 5 * spec.pid.brake.kp) / max(1 - spec.turn_grip, 0.01)
    omega = full_lock(spec) * 0.9 * daring
    return np.asarray(np.minimum(np.sqrt(sideways * 0.9 * daring / bends), omega / bends))


def mover_limits(
    spec: MoverSpec, course: Course, curvatures: Floats, slopes: Floats, daring: float, eagerness: float
) -> Limits:
    grips, bends = np.ones(course.count), bends_of(curvatures)
    # It runs wide to go faster, which a road for cars may punish with a wall.
    on_its_own = np.array(course.route.kinds) == spec.kind
    speeds = turning_speeds(spec, bends, np.where(on_its_own, daring, daring / max(spec.pilot.daring, 1.0)))
    braking = min(spec.pid.brake.limit, spec.max_forward_speed / spec.time_to_zero_speed) * spec.pilot.braking
    corners = find_corners(curvatures, bends > 1 / _WIDEST_CARVE, course.step, course.closed)
    return Limits(grips, speeds, grips * braking, corners if spec.carve.angle and eagerness else ())
