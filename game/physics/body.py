"""Reads and writes a Bullet rigid body: its shape, its axes and its motion."""

from dataclasses import dataclass

from panda3d.bullet import BulletConvexHullShape, BulletRigidBodyNode
from panda3d.core import LMatrix4, LPoint3, LQuaternion, LVector3, TransformState

_HULL_MARGIN = 0.04  # m: Bullet grows a convex hull by this much
_FASTEST = 250.0  # m/s
_FASTEST_SPIN = 25.0  # rad/s

Motion = tuple[LPoint3, LQuaternion, LVector3, LVector3]
"""Position, rotation, velocity and angular velocity."""


@dataclass(slots=True)
class Frame:
    """Where a body is and which way its axes point, in the world's axes."""

    matrix: LMatrix4
    centre: LPoint3
    right: LVector3
    nose: LVector3
    up: LVector3


def frame_of(transform: TransformState) -> Frame:
    # Copies, because what a transform returns lives only as long as the transform.
    matrix, centre = LMatrix4(transform.get_mat()), LPoint3(transform.get_pos())
    rotation = transform.get_norm_quat()
    return Frame(matrix, centre, rotation.get_right(), rotation.get_forward(), rotation.get_up())


def get_motion(body: BulletRigidBodyNode) -> Motion:
    transform = body.get_transform()
    pose = LPoint3(transform.get_pos()), LQuaternion(transform.get_norm_quat())
    return *pose, body.get_linear_velocity(), body.get_angular_velocity()


def set_motion(body: BulletRigidBodyNode, motion: Motion) -> None:
    position, rotation, velocity, spin = motion
    body.clear_forces()
    body.set_linear_velocity(velocity)
    body.set_angular_velocity(spin)
    body.set_transform(TransformState.make_pos_quat_scale(position, rotation, (1, 1, 1)))


def limit_motion(body: BulletRigidBodyNode) -> None:
    """A wild tune may shake its vehicle, but an infinite speed would ruin the whole Bullet world."""
    velocity, spin = body.get_linear_velocity(), body.get_angular_velocity()
    if velocity.length() > _FASTEST:
        body.set_linear_velocity(velocity.normalized() * _FASTEST)
    if spin.length() > _FASTEST_SPIN:
        body.set_angular_velocity(spin.normalized() * _FASTEST_SPIN)


def hull_shape(size: tuple[float, float, float]) -> BulletConvexHullShape:
    """A box with its corners cut and its nose and tail raised, to slide over what it meets."""
    x, y, z = (extent / 2 - _HULL_MARGIN for extent in size)
    hull = BulletConvexHullShape()
    for side in (-1, 1):
        for end in (-1, 1):
            for across, along, up in ((0.9, 0.65, -1), (1, 0.9, -0.3), (0.75, 1, -0.3), (1, 0.9, 0.3)):
                hull.add_point(LPoint3(side * x * across, end * y * along, z * up))
            hull.add_point(LPoint3(side * x * 0.8, end * y * 0.5, z))
    return hull
