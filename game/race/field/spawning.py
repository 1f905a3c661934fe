"""Finds where a vehicle can be put down: at the start, and after a reset."""

import math
from collections.abc import Iterator, Sequence

from panda3d.core import LPoint3, LVector3

from game.config.tracks.track import MAX_HEIGHT
from game.physics.ground import SEES_WALLS, water_level
from game.physics.scalars import heading_of
from game.race.field.racer import Body
from game.race.field.world import World
from game.race.road.course import Course

_SKY, _HEADROOM = MAX_HEIGHT + 1000, 1.5  # m


def surface_at(world: World, x: float, y: float, height: float = _SKY) -> LPoint3:
    """The first fixed ground from just above that height downward, or the water over it."""
    hit = world.probe(LPoint3(x, y, height + _HEADROOM), LPoint3(x, y, -_SKY), SEES_WALLS)
    if hit is None and height != _SKY:
        return surface_at(world, x, y)
    return LPoint3(x, y, hit.point.z + world.water_depth(hit.point) if hit else 0)


def stand(world: World, body: Body, near: LPoint3, heading: float, speed: float = 0.0) -> None:
    """Puts a body at rest on the ground at a place; a hover craft, on the water over it."""
    hit = world.ground_under(near)
    point, normal = (hit.point, hit.normal) if hit and hit.normal.z > 0.5 else (near, LVector3.up())
    if body.spec.traits.floats and (level := water_level(world.bullet, point, 0.01)) is not None:
        point, normal = LPoint3(point.x, point.y, level), LVector3.up()
    body.place(point, heading, normal, speed)


def heading(body: Body) -> float:
    nose = body.pose().rotation.get_forward()
    return heading_of(nose.x, nose.y)


def is_clear(body: Body, point: LPoint3, others: Sequence[Body], lead: float = 0.0) -> bool:
    """Whether nobody is there, or will be within `lead` seconds."""
    for other in others:
        if other is body:
            continue
        gap, velocity = point - other.position, other.body.get_linear_velocity()
        soonest = min(max(gap.dot(velocity) / max(velocity.length_squared(), 1.0), 0.0), lead)
        if (gap - velocity * soonest).length() < (max(body.spec.size) + max(other.spec.size)) / 2 + 0.5:
            return False
    return True


def on_the_road(course: Course, body: Body, sample: int, others: Sequence[Body]) -> tuple[LPoint3, int]:
    """A clear place at or behind a sample."""
    for back in range(1, 60, 3):
        at = course.reset_sample(course.shifted(sample, -back))
        for offset in (0.0, -0.6 * course.half_widths[at], 0.6 * course.half_widths[at]):
            if is_clear(body, course.point(at, offset), others, lead=0.8):
                return course.point(at, offset), at
    return course.point(sample), sample


def close_by(world: World, body: Body, others: Sequence[Body]) -> LPoint3 | None:
    """The nearest dry, open ground on this side of any wall."""
    centre = body.position
    reach = math.hypot(*body.spec.size[:2]) / 2
    for spot in _spiral(centre + LVector3(0, 0, 0.5)):
        hit = None if world.probe(centre, spot) else world.ground_under(spot, 0.5, 8 + body.spec.ride_height)
        if hit is None or hit.normal.z < 0.85 or not is_clear(body, hit.point, others):
            continue
        if world.is_in_lava(hit.point) or (
            not body.spec.traits.floats and world.water_depth(hit.point) > 0.4
        ):
            continue
        belly = hit.point + LVector3(0, 0, max(body.spec.ride_height - body.spec.size[2] / 2, 0.1) + 0.15)
        around = (spoke - LVector3.up() * (spoke.dot(hit.normal) / hit.normal.z) for spoke in spokes(reach))
        if not any(world.probe(belly, belly + spoke) for spoke in around):
            return hit.point
    return None


def spokes(radius: float) -> Iterator[LVector3]:
    for step in range(12):
        yield LVector3(math.cos(step * math.tau / 12), math.sin(step * math.tau / 12), 0) * radius


def _spiral(centre: LPoint3) -> Iterator[LPoint3]:
    yield centre
    for radius in (1.5, 3, 5, 8):
        yield from (centre + spoke for spoke in spokes(radius))
