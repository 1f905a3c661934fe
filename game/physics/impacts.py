"""Notices an impact, which is a change of velocity that no force of its own made, and finds what was hit."""

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LVector3, PandaNode

from game.physics.body import Hull
from game.physics.carrier import can_carry
from game.physics.ground import FLATTEST_WALL, UP, VEHICLE_TAG, is_movable, is_solid
from game.physics.reading import Event, Obstacle
from game.physics.state import ChassisState

_LIGHTEST_IMPACT = 0.03  # m/s
_LIGHTEST_WALL_HIT = 1.0  # m/s: less is only leaning on the wall
_IMPACT_FADE = 4.0  # 1/s


def notice_impact(
    world: BulletWorld, hull: Hull, state: ChassisState, jolt: LVector3, wall_hit: float, dt: float
) -> Event | None:
    """`jolt` is the change of velocity that Bullet made, and `wall_hit` the speed that the feelers took."""
    hit_a_wall = wall_hit > _LIGHTEST_WALL_HIT and wall_hit > jolt.length()
    strength = wall_hit if hit_a_wall else jolt.length()
    state.last_impact *= max(1 - _IMPACT_FADE * dt, 0.0)
    if strength <= _LIGHTEST_IMPACT + 2 * state.last_impact:
        return None
    state.last_impact = strength
    if hit_a_wall:
        return Event("impact", hull.index, state.scrape.point, strength, "wall")
    touched = hull.path.get_net_transform().get_pos() - jolt.normalized() * (hull.width / 2)
    return Event(
        "impact",
        hull.index,
        touched,
        strength,
        *_what_was_hit(world, hull.body, jolt, state.steep_ground or UP),
    )


def _what_was_hit(
    world: BulletWorld, body: BulletRigidBodyNode, jolt: LVector3, up: LVector3
) -> tuple[Obstacle, int | None]:
    """With the other vehicle's index, if it was one."""
    node = _hardest_pusher(world, body) or _deepest_overlap(world, body)
    from_below = jolt.normalized().dot(up) > FLATTEST_WALL
    if node is not None and node.has_tag(VEHICLE_TAG):
        return "vehicle", int(node.get_tag(VEHICLE_TAG))
    if node is not None and is_movable(node):
        return "ground" if from_below and can_carry(node, body.mass) else "prop", None
    return "ground" if from_below else "wall", None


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
