"""How controllers see the world: collide masks, rays and the motion of what they stand on.

A body with Bullet's default mask is ground. Its `surface` tag names what it is made of, tarmac if unset.
"""

from typing import Any, TypeGuard

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import BitMask32, LMatrix4, LPoint3, LVector3, NodePath

from game.config.surfaces import SURFACES, TARMAC, Surface

_FIXED, _MOVING, _WATER, _LOOSE, _HULL, _RIDER = (BitMask32.bit(bit) for bit in range(6))

# Two bodies collide, and a ray sees a body, if their masks share a bit.
FIXED_MASK = _FIXED | _LOOSE
PLATFORM_MASK = _MOVING | _RIDER
CONE_MASK = PEDESTRIAN_MASK = _RIDER | _LOOSE
PROP_MASK = _MOVING | CONE_MASK
VEHICLE_MASK = _HULL | _RIDER | _LOOSE
WATER_MASK = _WATER

SEES_WALLS = _FIXED
SEES_GROUND = _FIXED | _MOVING
SEES_GROUND_AND_HULLS = SEES_GROUND | _HULL

SURFACE_TAG = "surface"
GRAVITY = 9.81
_UP = LVector3.up()
_DEEPEST_WATER = _UP * 60
_HARDEST_PUSH = 60.0  # m/s²: more would squeeze a light prop through the floor


def surface_of(node: Any) -> Surface:
    return SURFACES.get(node.get_tag(SURFACE_TAG), TARMAC)


def water_level(world: BulletWorld, at: LPoint3, reach: float) -> float | None:
    """The height of the water over a point, or within `reach` below it."""
    hit = world.ray_test_closest(at + _DEEPEST_WATER, at - _UP * reach, _WATER)
    if hit.has_hit() and hit.node.get_tag(SURFACE_TAG) == "water":
        return hit.hit_pos.z
    return None


def is_movable(node: Any) -> TypeGuard[BulletRigidBodyNode]:
    return isinstance(node, BulletRigidBodyNode) and (node.kinematic or not node.static)


def push_back(node: BulletRigidBodyNode, point: LPoint3, force: LVector3) -> None:
    """Gives a loose body the reaction to a force that a wheel or leg got from it."""
    if node.kinematic:
        return
    size, most = force.length(), _HARDEST_PUSH * node.mass
    node.set_active(True, True)
    centre = NodePath(node).get_net_transform().get_pos()
    node.apply_force(force * (-most / size if size > most else -1), LPoint3(point - centre))


class CarrierMotion:
    """The velocity and turn of a moving body underfoot."""

    def __init__(self) -> None:
        self._kinematic: tuple[BulletRigidBodyNode, LMatrix4] | None = None

    def at(self, node: BulletRigidBodyNode, point: LPoint3, dt: float) -> tuple[LVector3, float]:
        """Call it once a tick. The turn is in rad/s to the left."""
        now = LMatrix4(NodePath(node).get_net_transform().get_mat())
        if not node.kinematic:
            spin = node.get_angular_velocity()
            return node.get_linear_velocity() + spin.cross(point - now.get_row3(3)), spin.z
        # Bullet reports a kinematic body's slow rotation as zero, so it is measured here.
        before = self._kinematic[1] if self._kinematic and self._kinematic[0] == node else now
        self._kinematic = node, now
        inverse = LMatrix4()
        inverse.invert_from(now)
        was = before.xform_point(inverse.xform_point(point))
        turn = before.get_row3(1).normalized().cross(now.get_row3(1).normalized()).z
        return LVector3(point - was) / dt, turn / dt
