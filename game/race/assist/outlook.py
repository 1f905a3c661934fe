"""What the assist sees ahead: the turns that stay on the road or clear of a wall, and the coming bends."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.config.car import CarSpec
from game.physics import Vehicle
from game.physics.ground import FLATTEST_WALL, SEES_WALLS
from game.physics.scalars import clamp
from game.race.ai.car.banks import banked_curvature, level_curvature
from game.race.field.racer import Body
from game.race.field.world import World
from game.race.road.corridor import SNAGS, way_past, way_past_pillar
from game.race.road.course import Course, TrackPosition

_POINTS = 5
_NEAREST = 4.0  # m, at a standstill
_COMING_BACK = 1.2  # m by which one who is already too near an edge should have left it, at the last point
_BEFORE_A_SNAG = 12.0  # m
_HEAD_ON = math.radians(50)
_TURNING_IN = 0.2  # s before a bend by which it should have slowed down
_COMING = (0.3, 0.5, 0.7, 0.9)  # s
_BEND_SAMPLES = 4  # over which a bend is measured


class Turns(NamedTuple):
    """A range of turns, in radians a second to the left."""

    low: float = -math.inf
    high: float = math.inf


class RoadAhead:
    """The road as it is seen from a vehicle that moves along it."""

    def __init__(self, course: Course, here: TrackPosition, body: Body) -> None:
        self._course, self._here, self._position = course, here, body.position
        self._loose_grip = body.spec.loose_grip if isinstance(body.spec, CarSpec) else 0.0
        velocity = body.body.get_linear_velocity()
        self._way, self._speed = velocity.xy.normalized(), velocity.xy.length()
        self.grip = self._grip_at(here.sample)
        self.is_banked = here.sample in course.banks

    def turn_on_the_bank(self, car: Vehicle, turn: float) -> float:
        """The turn about its own axis that makes this one, as seen from above."""
        level = level_curvature(self._course, self._here.sample, self._here.offset)
        heading, speed = math.atan2(self._way.y, self._way.x), self._speed
        return speed * banked_curvature(car, turn / speed, level, heading, speed)

    def _grip_at(self, sample: int) -> float:
        surface = self._course.surfaces[self._course.route.surfaces[sample]]
        return surface.grip + (1 - surface.grip) * self._loose_grip * surface.loose

    def _sample_in(self, seconds: float, metres: float = 0.0) -> int:
        steps = round((metres + seconds * self._speed) / self._course.step)
        return self._course.shifted(self._here.sample, steps)

    def _turn_to(self, sample: int, offset: float) -> float:
        """That of the arc from its travel through the point."""
        (x, y), (way_x, way_y) = (self._course.point(sample, offset) - self._position).xy, self._way
        return float(2 * self._speed * (way_x * y - way_y * x) / max(x * x + y * y, 1.0))

    def _edges(self, sample: int, margin: float) -> tuple[float, float]:
        """The least and the greatest offset that keep the margin, and miss a line of floats or a sandbank."""
        course = self._course
        room, along = max(course.half_widths[sample] - margin, 0.5), course.distances[sample]
        least, most = -room, room
        for part in course.parts_between(along - _BEFORE_A_SNAG / 2, along + _BEFORE_A_SNAG):
            if part.kind in SNAGS:
                low, high = way_past(part)
                least, most = clamp(low, least, most), clamp(high, least, most)
        return least, most

    def _past_pillars(self, sample: int, margin: float, least: float, most: float) -> tuple[float, float]:
        """Of those offsets, the ones that miss them. An edge can be left by degrees, but a pillar cannot."""
        course, along = self._course, self._course.distances[sample]
        for part in course.parts_between(along - _BEFORE_A_SNAG / 4, along + _BEFORE_A_SNAG / 2):
            if part.kind == "pillar" and part.end > self._here.along:
                low, high = way_past_pillar(part, self._here.offset, course.half_widths[sample] - margin)
                least, most = clamp(least, low, high), clamp(most, low, high)
        return least, most

    def turns_within(self, seconds: float, margin: float) -> Turns:
        """Those that keep `margin` metres from both edges for that long, or for as long as one arc can."""
        low, high = Turns()
        for share in (point / _POINTS for point in range(1, _POINTS + 1)):
            sample = self._sample_in(share * seconds, _NEAREST)
            (least, most), back = self._edges(sample, margin), share * _COMING_BACK
            least, most = min(least, self._here.offset + back), max(most, self._here.offset - back)
            right, left = (
                self._turn_to(sample, at) for at in self._past_pillars(sample, margin, least, most)
            )
            if right > high or left < low:
                return Turns(high, high) if right > high else Turns(low, low)
            low, high = max(low, min(right, left)), min(high, max(right, left))
        return Turns(low, high)

    def turn_to_the_line(self, seconds: float, width_used: float) -> float:
        sample = self._sample_in(seconds, _NEAREST)
        return self._turn_to(sample, width_used * float(self._course.line_offsets[sample]))

    def coming_bend(self) -> float:
        """The curvature, to the left, of the road that a slide from now on would be for."""
        return sum(self._course.curvatures[self._sample_in(seconds)] for seconds in _COMING) / len(_COMING)

    def safe_speed(self, omega: float, corner_speed: float, braking: float) -> float:
        """From which a car can still slow down for each bend. The figures are the car's, on tarmac."""
        course, speed, safe = self._course, self._speed, math.inf
        reach = round(speed * (speed / (2 * braking * self.grip) + _TURNING_IN) / course.step)
        for steps in range(0, reach + _BEND_SAMPLES, _BEND_SAMPLES):
            first, last = (course.shifted(self._here.sample, at) for at in (steps, steps + _BEND_SAMPLES))
            bend = max(abs(course.curvatures[first] + course.curvatures[last]) / 2, 1e-4)
            room = max(steps * course.step - _TURNING_IN * speed, 0.0)
            grip, round_it = self._grip_at(first), omega / bend
            banked = grip * course.bank_gain(first, self._here.offset)
            safe = min(safe, round_it * min(round_it, corner_speed * banked) + 2 * braking * grip * room)
        return math.sqrt(safe)


def turns_clear_of_a_wall(world: World, position: LPoint3, velocity: LVector3, seconds: float) -> Turns:
    """Those that end up along the wall that lies ahead. One that is met head on was aimed for."""
    wall = world.probe(position, position + velocity * seconds, SEES_WALLS)
    if wall is None or abs(wall.normal.z) > FLATTEST_WALL:
        return Turns()
    way, normal, speed = velocity.xy.normalized(), wall.normal.xy.normalized(), velocity.xy.length()
    angle = math.asin(min(abs(way.dot(normal)), 1.0))
    if angle > _HEAD_ON:
        return Turns()
    turn = 1.5 * angle * speed / max((wall.point - position).length(), _NEAREST)
    return Turns(low=turn) if way.x * normal.y - way.y * normal.x > 0 else Turns(high=-turn)
