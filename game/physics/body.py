"""A vehicle's Bullet rigid body: its shape, its axes, its motion and the forces on it."""

from dataclasses import dataclass

from panda3d.bullet import BulletCapsuleShape, BulletConvexHullShape, BulletRigidBodyNode
from panda3d.core import LMatrix4, LPoint3, LQuaternion, LVector3, NodePath, TransformState, heads_up

from game.config.vehicles.vehicle import VehicleSpec
from game.physics.ground import PEDESTRIAN_MASK, UP, VEHICLE_MASK, VEHICLE_TAG

_HULL_MARGIN = 0.04  # m: Bullet grows a convex hull by this much
_FASTEST = 250.0  # m/s
_FASTEST_SPIN = 25.0  # rad/s

Motion = tuple[LPoint3, LQuaternion, LVector3, LVector3]
"""Position, rotation, velocity and angular velocity."""


@dataclass(slots=True)
class BodyFrame:
    """Where a body is and which way its axes point, in the world's axes."""

    matrix: LMatrix4
    centre: LPoint3
    right: LVector3
    nose: LVector3
    up: LVector3


def frame_of(transform: TransformState) -> BodyFrame:
    # Copies, because what a transform returns lives only as long as the transform.
    matrix, centre = LMatrix4(transform.get_mat()), LPoint3(transform.get_pos())
    rotation = transform.get_norm_quat()
    return BodyFrame(matrix, centre, rotation.get_right(), rotation.get_forward(), rotation.get_up())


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


class Hull:
    def __init__(self, name: str) -> None:
        self.body = BulletRigidBodyNode(name)
        # Forces do not wake a sleeping body.
        self.body.set_deactivation_enabled(False)
        self.body.set_into_collide_mask(VEHICLE_MASK)
        self.body.set_friction(0.35)
        self.path = NodePath(self.body)
        self.set_index(0)

    def set_index(self, index: int) -> None:
        self.index = index
        self.body.set_tag(VEHICLE_TAG, str(index))

    def fit(self, spec: VehicleSpec, gyration: LVector3) -> None:
        """Gives it the spec's shape and mass. `gyration` is the inertia per kilogram about each axis."""
        body, (self.width, _, height) = self.body, spec.size
        for shape in list(body.shapes):
            body.remove_shape(shape)
        if spec.traits.is_vehicle:
            # Bullet's continuous collision detection ignores a shape that is added with an offset.
            body.add_shape(_bevelled_box(spec.size))
        else:
            # The pedestrian never tips over, and slides along walls without feelers.
            body.add_shape(BulletCapsuleShape(self.width / 2, height - self.width))
            body.set_into_collide_mask(PEDESTRIAN_MASK)
            body.set_angular_factor((0, 0, 1))
            body.set_friction(0)
        body.set_mass(spec.mass + spec.payload)
        body.set_inertia(gyration * (spec.mass + spec.payload))
        body.set_ccd_motion_threshold(min(spec.size) / 3)
        body.set_ccd_swept_sphere_radius(min(min(spec.size) * 0.35, spec.ride_height / 2))
        self._inertia = tuple(gyration * spec.mass)

    def place(self, centre: LPoint3, heading: float, up: LVector3, normal: LVector3, speed: float) -> None:
        """It leans to `up`, and moves at `speed` along ground with this normal."""
        facing, rotation = LQuaternion(), LQuaternion()
        facing.set_hpr((heading, 0, 0))
        forward = facing.get_forward()
        heads_up(rotation, _tilted(forward, up), up)
        set_motion(self.body, (centre, rotation, _tilted(forward, normal).normalized() * speed, LVector3()))

    def push(self, frame: BodyFrame, force: LVector3, torque: LVector3, turning: LVector3) -> None:
        """Applies both, and the further torque that gives the angular acceleration `turning`."""
        pitch, roll, yaw = self._inertia
        self.body.apply_central_force(force)
        self.body.apply_torque(torque)
        self.body.apply_torque(
            frame.right * (turning.dot(frame.right) * pitch)
            + frame.nose * (turning.dot(frame.nose) * roll)
            + frame.up * (turning.dot(frame.up) * yaw)
        )


def _tilted(level: LVector3, normal: LVector3) -> LVector3:
    """A level direction, raised or lowered into the plane with this normal."""
    return level - UP * (level.dot(normal) / normal.z)


def _bevelled_box(size: tuple[float, float, float]) -> BulletConvexHullShape:
    """A box with its corners cut and its nose and tail raised, to slide over what it meets."""
    x, y, z = (extent / 2 - _HULL_MARGIN for extent in size)
    hull = BulletConvexHullShape()
    for side in (-1, 1):
        for end in (-1, 1):
            for across, along, up in ((0.9, 0.65, -1), (1, 0.9, -0.3), (0.75, 1, -0.3), (1, 0.9, 0.3)):
                hull.add_point(LPoint3(side * x * across, end * y * along, z * up))
            hull.add_point(LPoint3(side * x * 0.8, end * y * 0.5, z))
    return hull
