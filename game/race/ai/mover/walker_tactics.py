"""How the AI races a walker: where it jumps, and where it bounds."""

import math
from collections.abc import Callable

from game.physics import MovementDriver
from game.physics.moves.leaps import BOUND_KEEP, BOUND_TIME, DODGE_REACH, SLOWEST_RUN
from game.physics.scalars import clamp, wrapped
from game.race.ai.mover.jumps import in_no_hurry, jump_time, rising_time, speed_in
from game.race.ai.mover.line import clearance_of
from game.race.ai.mover.moving_pieces import Approach, at_gate, at_sweeper
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.field.spawning import heading
from game.race.road.corridor import way_over
from game.track.model import Part

_LINING_UP = 26.0  # m before a deck from which it picks its lane
_FORESIGHT = 40.0  # m
_BOUND_AT_A_GATE = 15.0  # m before it
_EARLY, _LATE = 1.2, 0.15  # times its window: a jump that earns nothing, and one that trips
_REACTION = 0.06  # s: a little more than the time between two plans
_FASTEST_ENTRY = 12.5  # m/s at which it bounds onto the first stone
_LANE_TIME = 1.5  # s before the stones from which it steers for a lane
_FOOTHOLD = 2.5  # m onto a stone that it plans to land, and the most that it leaps before an edge


def plan_walker(walker: MovementDriver, outlook: CourseAhead) -> Tactic:
    course, here, leap = outlook.course, outlook.here, walker.state.leap
    parts = course.parts_between(here.along - walker.spec.size[1] / 2, here.along + _FORESIGHT)
    nearest = next((part for part in parts if part.kind in _AT), None)
    if leap.side and not (
        nearest and nearest.kind == "gate" and nearest.start - here.along < _BOUND_AT_A_GATE
    ):
        # A bound finds its own lane, so it only keeps its nose along the way.
        error = wrapped(heading(walker) - course.heading(course.shifted(here.sample, 2)))
        return Tactic(committed=True, steering=clamp(error / 20, -1.0, 1.0))
    if nearest:
        tactic = _AT[nearest.kind](walker, outlook, nearest)
    else:
        tactic = Tactic() if parts else _overtake(walker, outlook)
    if lane := _lane_on_a_deck(outlook, parts, clearance_of(walker.spec)):
        tactic = tactic._replace(low=max(tactic.low, lane[0]), high=min(tactic.high, lane[1]))
    return tactic if leap.ready else tactic._replace(jump=False, strafe=0)


def _lane_on_a_deck(outlook: CourseAhead, parts: list[Part], room: float) -> tuple[float, float] | None:
    """Clear of its edges. At a fork the timid take the safe way, as does one that has missed the ramp."""
    deck = next((part for part in parts if part.kind in ("deck", "gap")), None)
    if deck is None or deck.start > outlook.here.along + _LINING_UP:
        return None
    here, half = outlook.here, outlook.course.half_widths[outlook.here.sample]
    if deck.high - deck.low < 1.5 * half:
        first = outlook.course.reset_sample(
            outlook.course.shifted(
                here.sample, math.ceil(max(deck.start - here.along, 0) / outlook.course.step)
            )
        )
        beside = not deck.low < here.offset < deck.high
        if beside if deck.start < here.along else not outlook.does_well(first):
            return (-half, deck.low - room) if deck.high > 1 else (deck.high + room, half)
    return way_over(deck, room)


def _take_off(walker: MovementDriver, earliest: float, latest: float) -> float:
    """Metres before a part."""
    spec = walker.spec
    earliest = min(earliest, spec.pilot.take_off * spec.leap.window or math.inf)
    return latest if in_no_hurry(walker) else max(earliest, latest)


def _hurdle(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    spec, speed, place = walker.spec, outlook.speed, round(part.start)
    rising = rising_time(spec, part, outlook)
    take_off = _take_off(walker, speed * (jump_time(spec) - 2 * rising) - 1, speed * (rising + _REACTION) + 1)
    if not outlook.does_well(place) and spec.leap.window:
        take_off = spec.leap.window * (_LATE if outlook.blunders(place) else _EARLY)
    return Tactic(jump=0 < Approach.to(part, walker, outlook).distance < take_off)


def _gap(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """The slower it is, the nearer to the edge it must go."""
    if not part.low < outlook.here.offset < part.high:
        return Tactic()
    spec, speed, flight = walker.spec, outlook.speed, jump_time(walker.spec)
    spare = speed_in(walker, speed, 0.6 * flight) * flight - (part.end - part.start) - spec.pilot.landing
    distance = part.start - outlook.here.along
    return Tactic(committed=distance < 12, jump=-2 < distance < _take_off(walker, spare, _REACTION * speed))


def _stones(walker: MovementDriver, outlook: CourseAhead, pool: Part) -> Tactic:
    """It bounds onto each stone from the lane beside it. A sloppy pilot splashes through the middle."""
    spec, here, speed = walker.spec, outlook.here, max(outlook.speed, 1.0)
    if not (spec.leap.bound and outlook.does_well(round(pool.start))):
        return Tactic(0.0, 0.0) if pool.start - here.along < speed else Tactic()
    stones = [part for part in outlook.course.parts_between(pool.start, pool.end) if part.kind == "stone"]
    stone = next((each for each in stones if each.end > here.along - 1.5), stones[-1])
    middle = (stone.low + stone.high) / 2
    if (to_go := pool.start - here.along) > 0.4 * speed:
        # The ramp would throw a faster walker to the first stone's far end.
        lane = -middle if speed_in(walker, speed, to_go / speed) < _FASTEST_ENTRY else middle
        return Tactic(lane, lane) if to_go < _LANE_TIME * speed else Tactic()
    if to_go > -1 and here.offset * middle < 0:
        edge, landing, middle = pool.start, stone.start, -middle
    elif stone is stones[-1]:
        return Tactic(*way_over(stone, clearance_of(spec))) if stone.end - here.along > 4 else Tactic()
    else:
        edge, landing = stone.end, stones[stones.index(stone) + 1].start
    length = speed * BOUND_KEEP * BOUND_TIME
    take_off = _take_off(walker, min(length - (landing - edge) - _FOOTHOLD, _FOOTHOLD), _REACTION * speed)
    due = abs(here.offset - middle) < 3 and edge - here.along < take_off
    return Tactic(middle - 0.3, middle + 0.3, strafe=due * (1 if middle > 0 else -1))


def _overtake(walker: MovementDriver, outlook: CourseAhead) -> Tactic:
    """It bounds out from behind a rival, into a lane that is free."""
    spec, here = walker.spec, outlook.here
    reach, room = DODGE_REACH * spec.leap.window, outlook.course.half_widths[here.sample] - 1
    near = [other for other in outlook.others if -5 < other.lead < reach]
    blocked = any(other.lead > 3 and abs(other.offset - here.offset) < other.size[0] / 2 for other in near)
    if not (
        blocked
        and spec.leap.bound
        and outlook.speed > 2 * SLOWEST_RUN
        and outlook.does_well(here.sample // 15)
    ):
        return Tactic()
    if abs(outlook.line.curvatures[outlook.target]) > 0.02 or walker.state.surge:
        return Tactic()
    for left in (1, -1):
        lane = here.offset + left * spec.leap.bound
        in_the_way = (
            other for other in near if 1 < (other.offset - here.offset) * left < spec.leap.bound + 2.5
        )
        if abs(lane) < room and not any(in_the_way):
            return Tactic(strafe=-left)
    return Tactic()


_AT: dict[str, Callable[[MovementDriver, CourseAhead, Part], Tactic]] = {
    "hurdle": _hurdle,
    "gap": _gap,
    "pool": _stones,
    "sweeper": at_sweeper,
    "gate": at_gate,
}
