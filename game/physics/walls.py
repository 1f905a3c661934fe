"""Lets a hull glide along walls.

Any wall made of segments snags a sliding body somewhere. Four feelers find the wall first and take
away the speed toward it, so that Bullet's own contact is needed only for what they miss.
"""

import math
from dataclasses import dataclass, field

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.physics.ground import SEES_WALLS, is_movable
from game.physics.scalars import clamp

_REACH = 0.4
_GAP = 0.1
_LOOKOUT = 3.5
"""The feelers see this much further, and rest until the hull has moved as far as they found clear."""
_FLATTEST_WALL = 0.45  # a normal's z
_SCRAPE_TIME = 0.2
_PARTING = 0.3  # m/s away from the wall at which a scrape is over
_BOUNCE = 0.08
_REDIRECTED = 0.45  # of the speed that a glancing hit would otherwise lose
_WIDEST_GLANCE = math.sin(math.radians(55))
_ALIGN_RATE = 11.0
_FASTEST_ALIGN = 4.0


@dataclass(slots=True)
class Scrape:
    time_left: float = 0.0
    normal: LVector3 = field(default_factory=LVector3)
    point: LPoint3 = field(default_factory=LPoint3)
    clear_way: float = 0.0


class Feelers:
    def __init__(self, width: float, length: float) -> None:
        self.radius = math.hypot(width, length) / 2
        corners = [LPoint3(side * width / 2, end * length / 2, 0) for end in (1, -1) for side in (-1, 1)]
        tips = [LPoint3(math.copysign(_REACH, x) + x, math.copysign(_REACH, y) + y, 0) for x, y, _ in corners]
        self._stretch = 1 + _LOOKOUT / tips[0].length()
        self._rays = [(corner, tip * self._stretch) for corner, tip in zip(corners, tips, strict=True)]
        # A ray leans, so it sees less far to the side than it is long.
        self._sideways = _REACH + (min(width, length) / 2 + _REACH) * (self._stretch - 1)

    def glide(
        self, world: BulletWorld, body: BulletRigidBodyNode, frame: LMatrix4, scrape: Scrape, dt: float
    ) -> float:
        """Turns the body's velocity along any wall that it touches. Returns the speed that it hit with."""
        scrape.time_left = max(scrape.time_left - dt, 0.0)
        centre, hardest = LPoint3(frame.get_row3(3)), 0.0
        scrape.clear_way = 0.0 if scrape.time_left else self._sideways
        for corner, tip in self._rays:
            hit = world.ray_test_closest(centre, frame.xform_point(tip), SEES_WALLS)
            if not hit.has_hit():
                continue
            normal = hit.hit_normal
            room = (frame.xform_point(corner) - hit.hit_pos).dot(normal) - 3 * _GAP
            scrape.clear_way = min(scrape.clear_way, room)
            beyond_reach = hit.hit_fraction * self._stretch > 1
            if beyond_reach or abs(normal.z) > _FLATTEST_WALL or is_movable(hit.node):
                continue
            normal = LVector3(normal.x, normal.y, 0).normalized()
            velocity = body.get_linear_velocity()
            approach = -velocity.dot(normal)
            gap = (frame.xform_point(corner) - hit.hit_pos).dot(normal)
            touching = gap - max(approach, 0.0) * dt <= _GAP
            if touching or (scrape.time_left and gap < 2 * _GAP and approach > -_PARTING):
                scrape.time_left, scrape.normal, scrape.point = _SCRAPE_TIME, normal, LPoint3(hit.hit_pos)
                scrape.clear_way = 0.0
            if not touching:
                continue
            away = clamp((_GAP / 2 - gap) * 8, 0.0, 1.5)
            if approach > -away:
                along = velocity + normal * approach
                if approach > 1 and (kept := along.length()) > 1:
                    along *= min(1 + _REDIRECTED * (velocity.length() / kept - 1), 1.15)
                body.set_linear_velocity(along + normal * max(away, _BOUNCE * (approach - 1)))
                hardest = max(hardest, approach)
        return hardest


def aligning_turn(scrape: Scrape, travel: LVector3, speed: float) -> float:
    """The rad/s that swing a nose, which points into the wall at a glancing angle, along it."""
    into = -travel.dot(scrape.normal)
    if not scrape.time_left or not 0 < into < _WIDEST_GLANCE:
        return 0.0
    turn = min(math.asin(into) * _ALIGN_RATE + 0.1, _FASTEST_ALIGN, speed / 2)
    return math.copysign(turn, travel.cross(scrape.normal).z)
