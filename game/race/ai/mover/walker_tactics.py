"""How the AI races a walker: where it jumps, and where it bounds."""

import math
from collections.abc import Callable

from game.physics import MovementDriver
from game.physics.moves.leaps import BOUND_KEEP, BOUND_TIME, DODGE_REACH, SLOWEST_RUN
from game.physics.scalars import clamp, wrapped
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.field.spawning import heading
from game.race.field.world import spun_for, travelled
from game.track.model import Part

_LINING_UP = 26.0  # m before a part from which it picks its lane
_EDGE_ROOM = 2.2  # m
_EARLY, _LATE = 1.2, 0.15  # times its window: a jump that earns nothing, and one that trips
_JUMP_LEAD = 0.42  # s before it would meet a bar
_SWEEP_STEP = 0.05  # s


def plan_walker(walker: MovementDriver, outlook: CourseAhead) -> Tactic:
    course, here, leap = outlook.course, outlook.here, walker.state.leap
    if leap.side:
        # A bound finds its own lane, so it only keeps its nose along the way.
        error = wrapped(heading(walker) - course.heading(course.shifted(here.sample, 2)))
        return Tactic(committed=True, steering=clamp(error / 20, -1.0, 1.0))
    parts = course.parts_between(here.along - 1.5, here.along + _LINING_UP)
    nearest = next((part for part in parts if part.kind in _AT), None)
    if nearest:
        tactic = _AT[nearest.kind](walker, outlook, nearest)
    else:
        tactic = Tactic() if parts else _overtake(walker, outlook)
    if lane := _lane_on_a_deck(outlook, parts):
        tactic = tactic._replace(low=max(tactic.low, lane[0]), high=min(tactic.high, lane[1]))
    return tactic if leap.ready else tactic._replace(jump=False, strafe=0)


def _lane_on_a_deck(outlook: CourseAhead, parts: list[Part]) -> tuple[float, float] | None:
    """Clear of its edges. At a fork the timid take the safe way, as does one that has missed the ramp."""
    deck = next((part for part in parts if part.kind in ("deck", "gap")), None)
    if deck is None:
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
            return (-half, deck.low - _EDGE_ROOM) if deck.high > 1 else (deck.high + _EDGE_ROOM, half)
    return deck.low + _EDGE_ROOM, deck.high - _EDGE_ROOM


def _hurdle(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    window, place = walker.spec.leap.window, round(part.start)
    take_off = min(0.9 * window or math.inf, _JUMP_LEAD * outlook.speed + 0.8)
    if not outlook.does_well(place):
        take_off = window * (_LATE if outlook.blunders(place) else _EARLY)
    return Tactic(jump=0 < part.start - outlook.here.along < take_off)


def _gap(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """The slower it is, the nearer to the edge it must go."""
    if not part.low < outlook.here.offset < part.high:
        return Tactic()
    distance = part.start - outlook.here.along
    take_off = clamp((outlook.speed - 8) / 2, 0.5, 3.5)
    return Tactic(committed=distance < 12, jump=-2 < distance < take_off)


def _stone(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """A sloppy pilot keeps to the middle, and splashes through."""
    course, here = outlook.course, outlook.here
    pool = next(each for each in course.parts_between(part.start, part.end) if each.kind == "pool")
    if not (walker.spec.leap.bound and outlook.does_well(round(pool.start))):
        return Tactic()
    middle = (part.low + part.high) / 2
    is_last, on_it = part.end > pool.end - 1, part.low - 0.5 < here.offset < part.high + 0.5
    due = on_it and not is_last and part.end - here.along < 0.1 * outlook.speed
    return Tactic(middle - 0.3, middle + 0.3, strafe=due * (1 if middle > 0 else -1))


def _sweeper(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """It jumps if it and the bar would meet in the next moment."""
    if outlook.blunders(round(part.start)):
        return Tactic()
    right, radius = -outlook.here.offset, part.high + 0.5
    sides = set()
    for step in range(round(_JUMP_LEAD / _SWEEP_STEP) + 1):
        ahead = outlook.here.along + outlook.speed * step * _SWEEP_STEP - (part.start + part.end) / 2
        angle = math.radians(part.spin * spun_for(outlook.time + step * _SWEEP_STEP))
        if math.hypot(right, ahead) < radius + 1:
            from_bar = ahead * math.cos(angle) - right * math.sin(angle)
            sides |= {from_bar > -1, from_bar > 1}
    return Tactic(jump=len(sides) > 1)


def _gate(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """A good pilot runs at the door and dodges it for the boost. Any other makes for the opening."""
    spec, here, speed = walker.spec, outlook.here, max(outlook.speed, SLOWEST_RUN)
    distance, half_door = part.start - here.along, (part.high - part.low) / 2
    room, clear = outlook.course.half_widths[here.sample] - 1, half_door + spec.size[0] / 2 + 0.7
    reach = 0.95 * DODGE_REACH * spec.leap.window

    def door(seconds: float) -> float:
        return (part.low + part.high) / 2 + part.travel * travelled(part.period, outlook.time + seconds)

    def misses(offset: float, left: int, since: float, metres: float) -> bool:
        """Whether a bound from there, `since` seconds from now and so far from the door, gets by."""
        times = [(metres + end * spec.size[1] / 2) / (speed * BOUND_KEEP) for end in (-1, 1)]
        gaps = [offset + left * spec.leap.bound * min(t / BOUND_TIME, 1) - door(since + t) for t in times]
        return abs(offset + left * spec.leap.bound) < room + 1.5 and min(gap * left for gap in gaps) > clear

    there, daring = door(max(distance, 0) / speed), outlook.does_well(round(part.start))
    in_line = abs(here.offset - there) < clear or (daring and abs(here.offset - door(0)) < half_door)
    since = max(distance - reach, 0) / speed
    for left in (1, -1) if spec.leap.bound and distance > spec.size[1] else ():
        if distance < reach and in_line and misses(here.offset, left, 0, distance):
            return Tactic(strafe=-left)
        # From the door's very edge, and only where the way stays open if the bound does not come off.
        aim = door(since) + left * (half_door - 0.9)
        if (
            daring
            and distance >= reach
            and (aim - there) * left > half_door - 1
            and misses(aim, left, since, reach)
        ):
            return Tactic(aim, aim)
    fits_left, fits_right = there + clear < room + 1.5, there - clear > -room - 1.5
    if fits_left and (here.offset > there or not fits_right):
        return Tactic(low=min(there + clear + 1, room + 1.5))
    return Tactic(high=max(there - clear - 1, -room - 1.5))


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
    "stone": _stone,
    "sweeper": _sweeper,
    "gate": _gate,
}
