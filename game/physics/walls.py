"""Lets a hull glide along walls.

Any wall made of segments snags a sliding body somewhere. Four feelers, which are rays from the centre
through the corners, find the wall first and take away the speed toward it. Bullet's own contact is needed
only for what they miss.
"""

import math
from dataclasses import dataclass, field, replace

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.physics.ground import FLATTEST_WALL, SEES_WALLS, RayHit, cast_ray, is_movable
from game.physics.scalars import clamp

_REACH = 0.4  # m past the hull's sides and ends within which a feeler acts
_LOOKOUT = 3.5  # m that it sees beyond its reach, to measure `Scrape.clear_way`
_GAP = 0.1  # m that is kept between a corner and the wall
_SCRAPE_TIME = 0.2  # s for which a touch counts as a scrape
_PARTING = 0.3  # m/s away from the wall at which a scrape is over
_BOUNCE = 0.08  # of the speed toward the wall
_REDIRECTED = 0.45  # of the speed that a glancing hit would lose, for a hull with no friction
_BRUSH_BITE, _ANGLE_BITE = 0.42, 2.0  # times the friction; the second by the sine of the angle
_STALL = 0.11  # s of stall for each m/s toward the wall
_BRUSH_STALL, _LONGEST_STALL = 0.5, 1.6  # s
_SLOWEST_SLIDE = 6.0  # m/s
_WIDEST_GLANCE = math.sin(math.radians(55))
_ALIGN_RATE = 11.0  # rad/s for each radian between the nose and the wall
_FASTEST_ALIGN = 4.0  # rad/s


@dataclass(slots=True)
class Scrape:
    time_left: float = 0.0
    """Seconds. Above 0, the hull counts as touching a wall."""
    normal: LVector3 = field(default_factory=LVector3)
    point: LPoint3 = field(default_factory=LPoint3)
    clear_way: float = 0.0
    """Metres that the hull can move before it could touch a wall. Until then no feeler is cast."""
    stall: float = 0.0
    """Seconds, running down. With wall friction each hit adds to it, by its speed toward the wall."""

    @property
    def holds_back(self) -> bool:
        """Whether the drive is cut: along a wall, and for a moment after more than a brush."""
        return self.time_left > 0 or self.stall > _BRUSH_STALL


class Feelers:
    def __init__(self, width: float, length: float, friction: float = 0.0) -> None:
        self._friction = friction
        self.radius = math.hypot(width, length) / 2
        corners = [LPoint3(side * width / 2, end * length / 2, 0) for end in (1, -1) for side in (-1, 1)]
        tips = [LPoint3(math.copysign(_REACH, x) + x, math.copysign(_REACH, y) + y, 0) for x, y, _ in corners]
        self._stretch = 1 + _LOOKOUT / tips[0].length()
        self._rays = [(corner, tip * self._stretch) for corner, tip in zip(corners, tips, strict=True)]
        # The rays run diagonally, so they see less far to the side than they are long.
        self._sideways = _REACH + (min(width, length) / 2 + _REACH) * (self._stretch - 1)

    def glide(
        self,
        world: BulletWorld,
        body: BulletRigidBodyNode,
        frame: LMatrix4,
        scrape: Scrape,
        dt: float,
        footing: LVector3 | None = None,
    ) -> float:
        """Turns the body's velocity along any wall that it touches. Returns the speed that it hit with.

        `footing` is the normal of a bank that it is on. What stands square to that is a wall too.
        """
        sweep = (
            body.get_linear_velocity().length() + body.get_angular_velocity().length() * self.radius
        ) * dt
        scrape.clear_way, scrape.stall = scrape.clear_way - sweep, max(scrape.stall - dt, 0.0)
        if scrape.clear_way > sweep:
            return 0.0
        scrape.time_left = max(scrape.time_left - dt, 0.0)
        scrape.clear_way = 0.0 if scrape.time_left else self._sideways
        centre, hardest = LPoint3(frame.get_row3(3)), 0.0
        for corner, tip in self._rays:
            hit = cast_ray(world, centre, LPoint3(frame.xform_point(tip)), SEES_WALLS)
            if hit is None:
                continue
            to_corner = LVector3(frame.xform_point(corner) - hit.point)
            scrape.clear_way = min(scrape.clear_way, to_corner.dot(hit.normal) - 3 * _GAP)
            within_reach = hit.fraction * self._stretch <= 1
            if within_reach and (normal := _facing(hit, footing)):
                wall = replace(hit, normal=normal)
                hardest = max(hardest, _deflect(body, wall, to_corner, scrape, self._friction, dt))
        return hardest


def _facing(hit: RayHit, footing: LVector3 | None) -> LVector3 | None:
    """The way that a wall faces, along the ground. None for what is no wall."""
    if is_movable(hit.node):
        return None
    if footing and abs(leaning := hit.normal.dot(footing)) <= FLATTEST_WALL:
        return (hit.normal - footing * leaning).normalized()
    return LVector3(hit.normal.xy, 0).normalized() if abs(hit.normal.z) <= FLATTEST_WALL else None


def _deflect(
    body: BulletRigidBodyNode, wall: RayHit, to_corner: LVector3, scrape: Scrape, friction: float, dt: float
) -> float:
    """Keeps one corner off a wall. Returns the speed toward the wall that this took away."""
    normal, velocity = wall.normal, body.get_linear_velocity()
    gap, approach = to_corner.dot(normal), -velocity.dot(normal)
    touching = gap - max(approach, 0.0) * dt <= _GAP
    if touching or (scrape.time_left and gap < 2 * _GAP and approach > -_PARTING):
        scrape.time_left, scrape.normal, scrape.point = _SCRAPE_TIME, normal, wall.point
        scrape.clear_way = 0.0
    backing_off = clamp((_GAP / 2 - gap) * 8, 0.0, 1.5)
    if not touching or approach <= -backing_off:
        return 0.0
    along = velocity + normal * approach
    if friction:
        # It bites harder at a wider angle, so that a brush is cheap and a wall is no way to turn.
        bite = friction * (_BRUSH_BITE + _ANGLE_BITE * approach / max(velocity.length(), 1.0))
        along *= _kept(along.length(), bite * max(approach, 0.0))
        scrape.stall = min(scrape.stall + _STALL * max(approach, 0.0), _LONGEST_STALL)
    elif approach > 1 and along.length() > 1:
        along *= min(1 + _REDIRECTED * (velocity.length() / along.length() - 1), 1.15)
    body.set_linear_velocity(along + normal * max(backing_off, _BOUNCE * (approach - 1)))
    return approach


def _kept(speed: float, loss: float) -> float:
    """The share of the speed along a wall that friction leaves. It never brings a hull to a stop."""
    return max(speed - loss, min(speed, _SLOWEST_SLIDE)) / speed if speed else 1.0


def aligning_turn(scrape: Scrape, travel: LVector3, speed: float) -> float:
    """The turn, in rad/s to the left, that swings a hull parallel to a wall that it has hit at a glance."""
    if not scrape.time_left:
        return 0.0
    into = -travel.dot(scrape.normal)
    if not 0 < into < _WIDEST_GLANCE:
        return 0.0
    turn = min(math.asin(into) * _ALIGN_RATE + 0.1, _FASTEST_ALIGN, speed / 2)
    return math.copysign(turn, travel.cross(scrape.normal).z)
