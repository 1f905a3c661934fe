"""Finds out what a body has hit."""

from typing import NamedTuple

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LVector3, PandaNode

from game.physics.carrier import can_carry
from game.physics.ground import FLATTEST_WALL, is_movable, is_solid
from game.physics.reading import Obstacle

VEHICLE_TAG = "vehicle_index"
"""On each controller's body, with its `index`."""


class Struck(NamedTuple):
    obstacle: Obstacle
    other: int | None = None
    """The other vehicle's index."""


def what_was_hit(world: BulletWorld, body: BulletRigidBodyNode, jolt: LVector3) -> Struck:
    """`jolt` is the change of velocity that the body's own forces do not explain."""
    node = _hardest_pusher(world, body) or _deepest_overlap(world, body)
    from_below = jolt.normalized().z > FLATTEST_WALL
    if node is not None and node.has_tag(VEHICLE_TAG):
        return Struck("vehicle", int(node.get_tag(VEHICLE_TAG)))
    if node is not None and is_movable(node):
        return Struck("ground" if from_below and can_carry(node, body.mass) else "prop")
    return Struck("ground" if from_below else "wall")


def _hardest_pusher(world: BulletWorld, body: BulletRigidBodyNode) -> PandaNode | None:
    """The body that gave it the largest impulse in the last `do_physics`."""
    hardest, found = 0.0, None
    for manifold in world.manifolds:
        if body in (manifold.node0, manifold.node1):
            impulse = sum(point.applied_impulse for point in manifold.manifold_points)
            if impulse > hardest:
                hardest, found = impulse, manifold.node1 if manifold.node0 == body else manifold.node0
    return found


def _deepest_overlap(world: BulletWorld, body: BulletRigidBodyNode) -> PandaNode | None:
    """For a world that has just been restored, and so remembers no impulses."""
    deepest, found = float("inf"), None
    for contact in world.contact_test(body, True).contacts:
        other = contact.node1 if contact.node0 == body else contact.node0
        if is_solid(other) and contact.manifold_point.distance < deepest:
            deepest, found = contact.manifold_point.distance, other
    return found
