"""Ground that moves: platforms, see-saws and loose props under a wheel or a leg."""

from dataclasses import dataclass

from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import LMatrix4, LPoint3, LVector3, NodePath

_HARDEST_PUSH = 60.0  # m/s²: more would squeeze a light prop through the floor
_FASTEST_CARRIER = 60.0  # m/s


@dataclass(slots=True)
class Carrier:
    """The kinematic body underfoot, if there is one. It goes by name, because a node cannot be saved."""

    name: str = ""
    pose: LMatrix4 | None = None


@dataclass(slots=True)
class GroundMotion:
    velocity: LVector3
    turn: float
    """Rad/s, positive to the left."""
    carrier: Carrier


def ground_motion(last: Carrier, node: BulletRigidBodyNode | None, point: LPoint3, dt: float) -> GroundMotion:
    """How the body underfoot moves at `point`. `node` is None on fixed ground and in the air."""
    if node is None:
        return GroundMotion(LVector3(), 0.0, Carrier())
    transform = NodePath(node).get_net_transform()
    if not node.kinematic:
        spin = node.get_angular_velocity()
        velocity = node.get_linear_velocity() + spin.cross(point - transform.get_pos())
        return GroundMotion(velocity, spin.z, Carrier())
    # Bullet reports a kinematic body's slow rotation as zero, so its pose is compared with the last step's.
    pose = LMatrix4(transform.get_mat())
    if last.pose is not None and last.name == node.name:
        into_body = LMatrix4()
        into_body.invert_from(pose)
        velocity = LVector3(point - last.pose.xform_point(into_body.xform_point(point))) / dt
        turn = last.pose.get_row3(1).normalized().cross(pose.get_row3(1).normalized()).z / dt
        # Any faster, and it was put in a new place, or is another body of the same name.
        if velocity.length() < _FASTEST_CARRIER:
            return GroundMotion(velocity, turn, Carrier(node.name, pose))
    return GroundMotion(LVector3(), 0.0, Carrier(node.name, pose))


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
