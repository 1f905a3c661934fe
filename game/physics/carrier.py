"""Ground that moves: platforms, see-saws and loose props under a wheel or a leg."""

from dataclasses import dataclass
from typing import NamedTuple

from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import LMatrix4, LPoint3, LVector3, NodePath

_HARDEST_PUSH = 60.0  # m/s²: more would squeeze a light prop through the floor
_FASTEST_CARRIER = 60.0  # m/s


class GroundMotion(NamedTuple):
    velocity: LVector3
    turn: float
    """Rad/s, positive to the left."""


@dataclass(slots=True)
class CarrierMotion:
    """Measures how the body underfoot moves.

    Bullet reports a kinematic body's slow rotation as zero, so its pose is compared with the last step's.
    """

    name: str = ""
    """Of the kinematic body underfoot in the last step. A node itself could not be saved."""
    pose: LMatrix4 | None = None

    def at(self, node: BulletRigidBodyNode | None, point: LPoint3, dt: float) -> GroundMotion:
        """Call it in every step, with None on fixed ground and in the air."""
        last_name, before = self.name, self.pose
        self.name, self.pose = "", None
        if node is None:
            return GroundMotion(LVector3(), 0.0)
        transform = NodePath(node).get_net_transform()
        if not node.kinematic:
            spin = node.get_angular_velocity()
            return GroundMotion(node.get_linear_velocity() + spin.cross(point - transform.get_pos()), spin.z)
        self.name, self.pose = node.name, LMatrix4(transform.get_mat())
        if before is not None and last_name == self.name:
            motion = _motion_between(before, self.pose, point, dt)
            # Any faster, and it was moved in a jump, or is another body of the same name.
            if motion.velocity.length() < _FASTEST_CARRIER:
                return motion
        return GroundMotion(LVector3(), 0.0)


def _motion_between(before: LMatrix4, now: LMatrix4, point: LPoint3, dt: float) -> GroundMotion:
    into_body = LMatrix4()
    into_body.invert_from(now)
    was = before.xform_point(into_body.xform_point(point))
    turn = before.get_row3(1).normalized().cross(now.get_row3(1).normalized()).z
    return GroundMotion(LVector3(point - was) / dt, turn / dt)


def can_carry(node: BulletRigidBodyNode, mass: float) -> bool:
    """A lighter body is not followed: it would shoot away from the push that answers its own motion."""
    return node.kinematic or node.mass > mass


def push_back(node: BulletRigidBodyNode, point: LPoint3, force: LVector3) -> None:
    """Gives a loose body the reaction to a force that a wheel or leg got from it."""
    if node.kinematic:
        return
    size, most = force.length(), _HARDEST_PUSH * node.mass
    node.set_active(True, True)
    centre = NodePath(node).get_net_transform().get_pos()
    node.apply_force(force * (-most / size if size > most else -1), LPoint3(point - centre))
