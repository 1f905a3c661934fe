"""How controllers see the world: collide masks and rays.

A body with Bullet's default mask is ground. Its `surface` tag names what it is made of, tarmac if unset.
"""

from dataclasses import dataclass
from typing import TypeGuard

from panda3d.bullet import BulletBodyNode, BulletRigidBodyNode, BulletWorld
from panda3d.core import BitMask32, LPoint3, LVector3, PandaNode

from game.config.tracks.surfaces import SURFACES, TARMAC, WATER, Surface

_FIXED, _MOVING, _WATER, _LOOSE, _HULL, _RIDER, _SNAG, _GATE, _PHANTOM = map(BitMask32.bit, range(9))

# Two bodies collide, and a ray sees a body, if their masks share a bit.
FIXED_MASK = _FIXED | _LOOSE
PLATFORM_MASK = _MOVING | _RIDER
CONE_MASK = PEDESTRIAN_MASK = _RIDER | _LOOSE
PROP_MASK = _MOVING | CONE_MASK
VEHICLE_MASK = _HULL | _RIDER | _LOOSE
WATER_MASK = _WATER
SNAG_MASK = _SNAG
"""Nothing collides with a snag, but a walker or a hover craft that runs through one stumbles."""
GATE_MASK = _GATE | _RIDER
PHANTOM_MASK = _PHANTOM
"""For a vehicle that is moved from outside. It gives a slipstream, but nothing collides with it."""

SEES_WALLS = _FIXED
SEES_GROUND = _FIXED | _MOVING
SEES_HULLS = _HULL | _PHANTOM
SEES_SNAGS = _SNAG
SEES_GATES_AND_HULLS = _GATE | SEES_HULLS
SEES_GROUND_AND_HULLS = SEES_GROUND | _HULL

SURFACE_TAG = "surface"
VEHICLE_TAG = "vehicle_index"
GRAVITY = 9.81
FLATTEST_WALL = 0.45
"""The z of a normal: anything flatter is ground."""
UP = LVector3.up()
_DEEPEST_WATER = UP * 60
_HEADROOM = 1.5  # m


@dataclass(slots=True)
class RayHit:
    node: PandaNode
    point: LPoint3
    normal: LVector3
    fraction: float
    """How far along the ray it lies, 0..1."""


def cast_ray(world: BulletWorld, start: LPoint3, end: LPoint3, mask: BitMask32) -> RayHit | None:
    """The first solid body between two points."""
    hit = world.ray_test_closest(start, end, mask)
    if not hit.has_hit():
        return None
    if is_solid(node := hit.node):
        return RayHit(node, hit.hit_pos, hit.hit_normal, hit.hit_fraction)
    # A trigger volume is in the way, so look at everything behind it too.
    solids = (each for each in world.ray_test_all(start, end, mask).hits if is_solid(each.node))
    first = min(solids, key=lambda each: each.hit_fraction, default=None)
    return RayHit(first.node, first.hit_pos, first.hit_normal, first.hit_fraction) if first else None


def water_level(world: BulletWorld, at: LPoint3, reach: float) -> float | None:
    """The height of the water over a point, or within `reach` below it."""
    found = world.ray_test_all(at + _DEEPEST_WATER, at - UP * reach, WATER_MASK)
    if not found.has_hits():
        return None
    levels = sorted((hit.hit_pos.z for hit in found.hits if surface_of(hit.node) is WATER), reverse=True)
    return next((level for level in levels if not _is_upstairs(world, at, level)), None)


def _is_upstairs(world: BulletWorld, at: LPoint3, level: float) -> bool:
    """Whether there is a floor under that water and over the point, as for a puddle on a bridge."""
    surface = LPoint3(at.x, at.y, level)
    return level > at.z + _HEADROOM and bool(cast_ray(world, surface, at + UP * _HEADROOM, SEES_WALLS))


def surface_of(node: PandaNode) -> Surface:
    return SURFACES.get(node.get_tag(SURFACE_TAG), TARMAC)


def is_solid(node: PandaNode) -> bool:
    """False for a trigger volume: a `BulletGhostNode`, or any body whose collision response is off."""
    return not isinstance(node, BulletBodyNode) or node.collision_response


def is_movable(node: PandaNode) -> TypeGuard[BulletRigidBodyNode]:
    return isinstance(node, BulletRigidBodyNode) and (not node.static or node.kinematic)
