"""Feels for the still air behind another vehicle."""

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.physics.ground import SEES_HULLS, cast_ray
from game.physics.impacts import VEHICLE_TAG
from game.physics.scalars import clamp

_SLOWEST, _FULL_SPEED = 14.0, 24.0  # m/s
_REACH = 0.9  # s of travel


def shelter(world: BulletWorld, centre: LPoint3, velocity: LVector3, length: float) -> float:
    """0..1: it grows with the speed, and with the nearness of a vehicle that is straight ahead."""
    speed = velocity.length()
    if speed < _SLOWEST:
        return 0.0
    start = centre + velocity * (length * 0.6 / speed)
    hit = cast_ray(world, start, start + velocity * _REACH, SEES_HULLS)
    if hit is None or not hit.node.has_tag(VEHICLE_TAG):
        return 0.0
    return clamp((speed - _SLOWEST) / (_FULL_SPEED - _SLOWEST), 0.0, 1.0) * min(2 * (1 - hit.fraction), 1.0)
