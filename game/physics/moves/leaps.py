"""A walker's jump and its sideways bound, and whether one was well timed."""

from dataclasses import dataclass
from itertools import pairwise

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.ground import GRAVITY, SEES_GATES_AND_HULLS, SEES_GROUND, UP, cast_ray, surface_of
from game.physics.moves.stumble import meets_snag

BOUND_TIME = 0.65
"""Seconds in the air."""
BOUND_KEEP = 0.87
"""The share of the forward speed that a bound leaves, so that bounding is not a faster way to run."""
SLOWEST_RUN = 4.0
"""M/s. Below it a sidestep is only a sidestep."""
DODGE_REACH = 1.6
"""Times `leap.window`. Getting round a thing takes longer than getting over it."""
GRACE = 0.15
"""Seconds past an edge in which it can still leap."""

_BOUND_LEAN = 0.4  # of its up axis, toward the side that it bounds to
_EDGE = 0.9  # m that the ground must drop
_EDGE_RAYS = 6
_LOOK_BACK = 2.5  # m: a late leap starts beyond the edge


@dataclass(slots=True)
class Leap:
    flying: bool = False
    """From take-off until its feet find the ground."""
    well_timed: bool = False
    side: int = 0
    """In a bound, 1 to the right or -1 to the left."""
    bound_held: bool = False
    """Whether the press of a sidestep that made the last bound, or came too early for one, goes on."""
    off_ground: float = 0.0
    """Seconds since it last stood."""

    @property
    def ready(self) -> bool:
        return not self.flying and self.off_ground < GRACE

    def lean(self, right: LVector3) -> LVector3:
        """The up axis to hold in the air."""
        return (UP + right * (self.side * _BOUND_LEAN)).normalized()


def bounding(spec: MoverSpec, velocity: LVector3, nose: LVector3, toward: LVector3) -> LVector3:
    """The velocity that lands it `leap.bound` to one side."""
    forward = nose * (velocity.dot(nose) * BOUND_KEEP)
    return forward + toward * (spec.leap.bound / BOUND_TIME) + UP * (velocity.z + GRAVITY * BOUND_TIME / 2)


def is_well_timed(
    spec: MoverSpec, world: BulletWorld, centre: LPoint3, velocity: LVector3, is_bound: bool
) -> bool:
    """Whether it is running at an edge; or for a jump at a snag, and for a bound at a gate or a rival."""
    if not spec.leap.window or velocity.xy.length() < SLOWEST_RUN:
        return False
    way = LVector3(velocity.xy.normalized(), 0)
    ahead = velocity * (spec.leap.window / velocity.xy.length())
    if is_bound:
        in_the_way = cast_ray(world, centre, centre + ahead * DODGE_REACH, SEES_GATES_AND_HULLS) is not None
    else:
        in_the_way = meets_snag(spec, world, centre, centre + ahead)
    return in_the_way or _has_edge(spec, world, centre, way)


def _has_edge(spec: MoverSpec, world: BulletWorld, centre: LPoint3, way: LVector3) -> bool:
    """The side of a boulder is not one, or any jump on rubble would count."""
    step, depth = (spec.leap.window + _LOOK_BACK) / (_EDGE_RAYS - 1), UP * (spec.ride_height + 6)
    starts = (centre + way * (ray * step - _LOOK_BACK) for ray in range(_EDGE_RAYS))
    hits = [cast_ray(world, start, start - depth, SEES_GROUND) for start in starts]
    return any(
        near and surface_of(near.node).name != "rock" and (not far or near.point.z - far.point.z > _EDGE)
        for near, far in pairwise(hits)
    )
