"""Turns a flying car so that it lands on its wheels."""

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LVector3

from game.config.car import CarSpec
from game.physics.body import BodyFrame
from game.physics.ground import SEES_GROUND, UP, cast_ray

_LOOK_AHEAD = 0.3  # s
_LOOK_DOWN = 6.0  # m
_STEEPEST_LANDING = 0.8  # a normal's z
_ALONGSIDE = 0.94  # the cosine from its up to a steeper normal, as when it hops on a wall
_LEVEL_RATE = 5.0  # rad/s, of a critically damped spring
_YAW_DAMPING = 2.5  # 1/s


def levelling(spec: CarSpec, world: BulletWorld, body: BulletRigidBodyNode, frame: BodyFrame) -> LVector3:
    """The angular acceleration toward the slope of the ground that it will land on."""
    ahead = frame.centre + body.get_linear_velocity() * _LOOK_AHEAD
    landing = cast_ray(world, frame.centre, ahead - UP * _LOOK_DOWN, SEES_GROUND)
    if landing and frame.up.z < 0.5 and (landing.point - frame.centre).length() < max(spec.size) / 2:
        # It is not flying, but lies on its side or its roof.
        return LVector3()
    can_land = landing and (landing.normal.z > _STEEPEST_LANDING or landing.normal.dot(frame.up) > _ALONGSIDE)
    level = landing.normal if landing and can_land else UP
    spin = body.get_angular_velocity()
    yaw = frame.up * spin.dot(frame.up)
    return frame.up.cross(level) * _LEVEL_RATE**2 - (spin - yaw) * (2 * _LEVEL_RATE) - yaw * _YAW_DAMPING
