"""How any pilot meets what its line cannot settle: a train, a vent, a pillar, or a gap to clear."""

import math
from typing import NamedTuple

from game.physics.ground import GRAVITY
from game.physics.scalars import clamp, lerp
from game.race.ai.racing_line import Line
from game.race.field.racer import Body
from game.race.road.corridor import way_past_pillar, ways_round
from game.race.road.course import Course, TrackPosition
from game.track.hazards import Timetable
from game.track.layout.pieces.earthworks import lips_of
from game.track.model import Part

_FORESIGHT, _SHORTEST_SIGHT = 4.5, 60.0  # s, m
_STOP_SHORT = 3.5  # m between its nose and the rails
_SPARE_BEFORE, _SPARE_AFTER = 0.6, 0.15  # s
_BRAKING = 11.0  # m/s² on tarmac
_CREEPING = 2.5  # m/s under which it waits instead
_LINING_UP = 75.0  # m
_DODGING, _VENT_DOUBT = 2.4, 0.25  # s before a vent, and by which it may misjudge its arrival
_SWERVE_TIME, _SLOWEST_SWERVE = 1.2, 12.0  # s from one side of a vent to the other side of the next; m/s
_PILLAR_SIGHT, _LAST_CHOICE = 2.0, 0.6  # s
_STRAIGHTENING = 1.4  # s before a pillar: a sliding car is too wide to pass it
_PILLAR_SPEED = 33.0  # m/s: any faster, and it cannot hold its lane between two
_CATWALK_LANE = 0.55  # of the way from its outer edge
_POWER = 100.0  # W/kg that a car can count on


class PiecesAhead(NamedTuple):
    course: Course
    line: Line
    here: TrackPosition
    target: int
    """The sample that it steers for."""
    speed: float
    time: float
    """Seconds into the run."""


class Caution(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    """The offsets that it must steer between."""
    speed: float = math.inf
    until: float = math.inf
    """The `along` of the last vent that those offsets are for."""
    may_drift: bool = True


def caution_for(body: Body, road: PiecesAhead) -> Caution:
    along, caution = road.here.along, Caution()
    if not road.course.has_road_pieces:
        return caution
    for part in road.course.parts_between(
        along - 3, along + max(_FORESIGHT * road.speed, _SHORTEST_SIGHT) + 30
    ):
        if part.kind == "rails" and part.timetable:
            caution = caution._replace(
                speed=min(caution.speed, _speed_to_miss(body, road, part, part.timetable))
            )
        elif part.kind == "jump" and part.start - _LINING_UP < along:
            caution = _over_a_jump(road, part, caution)
        elif part.kind == "vent" and part.timetable:
            caution = _past_a_vent(body, road, part, part.timetable, caution)
        elif part.kind == "pillar" and part.start - along < max(_PILLAR_SIGHT * road.speed, 8.0):
            caution = _past_a_pillar(body, road, part, caution)
        elif (
            part.kind == "catwalk"
            and part.start - along < _LINING_UP
            and not _clears_the_gap(body, road, part)
        ):
            outer, inner = (part.high, part.low) if part.side > 0 else (part.low, part.high)
            lane = outer + (inner - outer) * _CATWALK_LANE
            caution = caution._replace(low=lane, high=lane)
    return caution


def holds_its_lane(course: Course, here: TrackPosition) -> bool:
    """On a big jump: any swerve there would go on all through the flight."""
    return course.has_road_pieces and any(
        part.kind == "jump" for part in course.parts_between(here.along, here.along)
    )


def _sample_at(road: PiecesAhead, along: float) -> int:
    return road.course.shifted(road.here.sample, round((along - road.here.along) / road.course.step))


def _speed_to_miss(body: Body, road: PiecesAhead, part: Part, timetable: Timetable) -> float:
    """It goes on if it will be across in time. If not, it slows so as to arrive just as the way is clear."""
    nose, until, speed = body.spec.size[1] / 2, timetable.until(road.time), road.speed
    room = part.start - road.here.along - nose
    if room < 0:
        return math.inf
    planned = road.line.speeds[road.here.sample : _sample_at(road, part.end) + 1]
    pace = min(max(speed, 5.0), sum(planned) / len(planned))
    across = (part.end - road.here.along + nose) / pace
    can_stop = speed**2 < 2 * _BRAKING * road.line.grips[road.here.sample] * room
    if across < until - (_SPARE_BEFORE if can_stop else 0.0):
        return math.inf
    wait = until + timetable.lasts + _SPARE_AFTER
    arriving = max(room - _STOP_SHORT, 0.0) / wait
    return arriving if arriving > _CREEPING else 0.0


def _over_a_jump(road: PiecesAhead, jump: Part, caution: Caution) -> Caution:
    """However hard it is pushing, only its line's speed lands well, and only with the nose straight."""
    along, planned = road.here.along, road.line.speeds[road.course.shifted(road.here.sample, 1)]
    return caution._replace(
        speed=min(caution.speed, planned if along < jump.middle else math.inf),
        may_drift=caution.may_drift and not jump.start < along < jump.end,
    )


def _past_a_vent(
    body: Body, road: PiecesAhead, vent: Part, timetable: Timetable, caution: Caution
) -> Caution:
    """It steers round one that will be erupting when it gets there, and slows for one that leaves no way."""
    here, sample = road.here, _sample_at(road, vent.middle)
    seconds = (vent.middle - here.along) / max(road.speed, 5.0)
    doubt = _VENT_DOUBT * (1 + seconds / 2)
    if not 0 < seconds < _DODGING or timetable.until(road.time + seconds - doubt) > 2 * doubt:
        return caution
    ways = [
        (max(low, caution.low), min(high, caution.high))
        for low, high in ways_round(vent, road.course.half_widths[sample])
        if max(low, caution.low) <= min(high, caution.high)
    ]
    if not ways and (swerve := (vent.middle - caution.until) / _SWERVE_TIME) > _SLOWEST_SWERVE:
        return caution._replace(speed=min(caution.speed, swerve))
    if not ways:
        return caution._replace(speed=min(caution.speed, _speed_to_miss(body, road, vent, timetable)))
    # Far off, its line chooses the side. Close by, it keeps to the side that it is on.
    heading_for = lerp(here.offset, road.line.offsets[sample], min(seconds / _DODGING, 1.0))
    low, high = min(ways, key=lambda way: max(way[0] - heading_for, heading_for - way[1]))
    return caution._replace(low=low, high=high, until=vent.middle)


def _past_a_pillar(body: Body, road: PiecesAhead, pillar: Part, caution: Caution) -> Caution:
    """On its line's side, unless it is too late to get there. A nearer pillar has the first say."""
    course, here, sample = road.course, road.here, _sample_at(road, pillar.middle)
    ahead, sight = pillar.start - here.along, course.gain(here.along, course.distances[road.target])
    velocity, seconds = body.body.get_linear_velocity(), max(ahead, 0.0) / max(road.speed, 1.0)
    drifted = here.offset + seconds * (
        velocity.x * course.left_x[sample] + velocity.y * course.left_y[sample]
    )
    wanted = drifted if seconds < _LAST_CHOICE else road.line.offsets[sample]
    low, high = way_past_pillar(pillar, wanted, course.half_widths[sample])
    if sight < ahead:
        # Until then it follows its line, in a lane that will miss the pillar.
        shift = road.line.offsets[road.target] - road.line.offsets[sample]
        low, high = low + shift, high + shift
    else:
        # It must be clear sooner than at the point that it steers for.
        haste = min(sight / max(ahead, 1.0) - 1, 1.0)
        low, high = low + haste * max(low - here.offset, 0.0), high - haste * max(here.offset - high, 0.0)
    low, high = (clamp(each, caution.low, caution.high) for each in (low, high))
    speed = math.sqrt(_PILLAR_SPEED**2 + 2 * _BRAKING * max(ahead, 0.0))
    if seconds < 2 * _LAST_CHOICE and abs(2 * drifted - pillar.low - pillar.high) < 2 * body.spec.size[0]:
        speed = min(speed, max(0.8 * road.speed, 12.0))
    return caution._replace(
        low=low,
        high=high,
        speed=min(speed, caution.speed),
        may_drift=seconds > _STRAIGHTENING and caution.may_drift,
    )


def _clears_the_gap(body: Body, road: PiecesAhead, catwalk: Part) -> bool:
    course, sample = road.course, _sample_at(road, catwalk.middle)
    first, last = lips_of(next(each for each in course.route.pieces if each.start < sample < each.end))
    length, to_go = (last - first) * course.step, max(first - road.here.sample, 0) * course.step
    if not body.spec.traits.has_wheels:
        return False
    if road.here.sample >= first - 5:
        # It is too late to change its mind.
        return not catwalk.low - 1 < road.here.offset < catwalk.high + 1
    push = _POWER / max(road.speed, 20.0) * road.line.grips[road.here.sample]
    climb = course.z[int(first)] - course.z[road.here.sample]
    return bool(road.speed**2 + 2 * (push * to_go - GRAVITY * climb) > length**2)
