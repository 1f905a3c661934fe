"""Everything that is in a cruising rival's way: vehicles going either way, parked ones, and people."""

import math
from collections.abc import Sequence

import numpy as np

from game.physics.scalars import clamp
from game.race.field.racer import Body
from game.race.field.roster import Roster
from game.race.field.traffic import Neighbour, Traffic
from game.race.road.course import Course

_VERGE, _ANOTHER_LEVEL = 1.5, 5.0  # m
_SIDE_ROOM, _FOLLOWING_GAP = 0.9, 3.0  # m
_BRAKING = 4.5  # m/s² that it counts on
_ONCOMING, _WORTH_PASSING = -1.5, 7.0  # m/s, and m/s under which one ahead is passed
_CROSSING_TIME, _CROSSING_ROOM = 3.0, 6.5  # s, m


class WayTraffic(Traffic):
    """It measures the others when it is asked, since they are not on this course. Speeds are along it."""

    def around(self, racer: int, along: float, behind: float, ahead: float) -> list[Neighbour]:
        course, own, found = self.course, self.roster.bodies[self.roster.racers[racer].body], []
        first = int(clamp((along - behind) / course.step, 0, course.count - 1))
        points, position = course.route.points[first : int((along + ahead) / course.step) + 2], own.position
        for other in self.roster.in_the_world():
            if other is own or (other.position - position).length() > ahead or not len(points):
                continue
            sample = first + int(np.square(points - tuple(other.position)).sum(axis=1).argmin())
            there, velocity = course.locate(other.position, sample), other.body.get_linear_velocity()
            if there.astray < _VERGE and abs(other.position.z - course.z[sample]) < _ANOTHER_LEVEL:
                speed = velocity.x * course.left_y[sample] - velocity.y * course.left_x[sample]
                found.append(
                    Neighbour(there.along - along, there.offset, speed, _as_it_stands(other, course, sample))
                )
        return sorted(found)


def _as_it_stands(body: Body, course: Course, sample: int) -> tuple[float, float, float]:
    """Its size across the road and along it."""
    nose, (width, length, height) = body.pose().rotation.get_forward(), body.spec.size
    across = min(abs(nose.x * course.left_x[sample] + nose.y * course.left_y[sample]), 1.0)
    along = math.sqrt(1 - across**2)
    return width * along + length * across, length * along + width * across, height


def considerate_lane(
    offset: float, lane: float, room: float, speed: float, size: Sequence[float], others: Sequence[Neighbour]
) -> tuple[float, float]:
    """The offset to drive at in place of `lane`, and the speed at which it runs into nobody."""
    wanted, limit = lane, math.inf
    is_clear = not any(each.speed < _ONCOMING and each.lead > 0 for each in others)
    for other in others:
        beside, length = (size[0] + other.size[0]) / 2 + _SIDE_ROOM, (size[1] + other.size[1]) / 2
        if other.lead < -length - 2:
            continue
        is_oncoming, gap = other.speed < _ONCOMING, other.lead - length - _FOLLOWING_GAP
        goes_round = is_oncoming or other.lead < length or (is_clear and other.speed < _WORTH_PASSING)
        if goes_round and abs(other.offset - wanted) < beside and gap < 14 + 2.2 * (speed - other.speed):
            ways = [other.offset - beside, other.offset + beside]
            # Beside another it keeps to the side that it is on.
            ways = [ways[offset > other.offset]] if other.lead < length else ways
            wanted = min(ways, key=lambda each: abs(each - offset) + 10 * max(abs(each) - room, 0.0))
        if other.lead > length / 2 and abs(other.offset - offset) < beside - 0.4:
            stopping = math.sqrt(2 * _BRAKING * max(gap, 0.0)) * (0.6 if is_oncoming else 1.0)
            # It must roll to steer round one who stands.
            creeping = 3.0 if goes_round and gap > -0.5 * _FOLLOWING_GAP and abs(wanted) <= room else 0.0
            limit = min(limit, max(max(other.speed, 0.0) + stopping + min(gap, 0.0), creeping))
    return clamp(wanted, -room, room), max(limit, 0.0)


def speed_to_give_way(own: Body, roster: Roster) -> float:
    """To one who is about to cross its path, as at a junction. Of two rivals, the later one waits."""
    position, nose, limit = own.position, own.pose().rotation.get_forward().xy.normalized(), math.inf
    velocity = nose * max(own.body.get_linear_velocity().length(), 6.0)
    for racer in roster.racers[: own.index]:
        other = roster.bodies[racer.body]
        gap, theirs = other.position - position, other.body.get_linear_velocity().xy
        crosses = abs(nose.x * theirs.y - nose.y * theirs.x) > max(0.6 * theirs.length(), 2.0)
        if not (
            roster.present[racer.body] and crosses and abs(gap.z) < _ANOTHER_LEVEL and gap.xy.dot(nose) > 3
        ):
            continue
        closing = velocity - theirs
        seconds = gap.xy.dot(closing) / max(closing.length_squared(), 1.0)
        if 0 < seconds < _CROSSING_TIME and (gap.xy - closing * seconds).length() < _CROSSING_ROOM:
            limit = min(limit, math.sqrt(2 * _BRAKING * max(velocity.length() * seconds - 10, 0.0)))
    return limit
