"""How the AI earns a boost at the pieces that move: it jumps a sweeper, and bounds out of a gate's way."""

import math
from typing import NamedTuple

from game.physics import MovementDriver
from game.physics.moves.leaps import BOUND_KEEP, BOUND_TIME, DODGE_REACH, SLOWEST_RUN
from game.physics.scalars import clamp
from game.race.ai.mover.jumps import in_no_hurry, jump_time, rising_time, speed_in
from game.race.ai.mover.limits import full_lock
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.field.world import spun_for, travelled
from game.track.model import Part

_SWEEP_STEP = 0.05  # s
_GOOD_TIME = 5  # steps before the last moment at which a careful pilot jumps
_LAST_STEPS = 2  # and at which any does
_HALF_BAR = 0.3  # m
_ACROSS_THE_DISC = (-0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6)  # of a sweeper's radius: the paths that it tries
_ON_THE_DOOR = 0.8  # m within a door's edge at which it aims
_PAST_THE_DOOR = 0.35  # m between its side and a door or a post, at the least
_COMFORT = 0.8  # m more than that, beyond which it picks the shorter way
_STEERED = 0.8  # m by which steering in the air can mend a bound
_POST = 1.2  # m beyond the way's edge
_LAST_CHANCE = 0.7  # of a bound's reach, after which it only tries to miss the door
_STEEPEST = 0.7  # radians across the way at which it runs at a door
_TURN_RATE = 6.0  # 1/s at which it turns to face a door


class Approach(NamedTuple):
    """A walker as seen from the middle of a piece, where the way counts as straight."""

    ahead: float
    """Metres past it; negative before it."""
    left: float
    heading: float
    """Of its travel, in radians to the left."""
    speed: float

    @classmethod
    def to(cls, part: Part, walker: MovementDriver, outlook: CourseAhead) -> "Approach":
        course, sample, middle = outlook.course, outlook.sample_of(part), (part.start + part.end) / 2
        x, y = course.left_x[sample], course.left_y[sample]
        place, velocity = walker.position - course.point(sample), walker.body.get_linear_velocity()
        way = velocity if outlook.speed > SLOWEST_RUN else walker.pose().rotation.get_forward()
        ahead = place.x * y - place.y * x + course.distances[sample] - middle
        heading = math.atan2(way.x * x + way.y * y, way.x * y - way.y * x)
        return cls(ahead, place.x * x + place.y * y, heading, max(outlook.speed, SLOWEST_RUN))

    @property
    def distance(self) -> float:
        """To the piece, along its travel."""
        return -self.ahead / math.cos(clamp(self.heading, -_STEEPEST, _STEEPEST))

    def moved(self, metres: float) -> "Approach":
        ahead, left = metres * math.cos(self.heading), metres * math.sin(self.heading)
        return Approach(self.ahead + ahead, self.left + left, self.heading, self.speed)


def facing(walker: MovementDriver, now: Approach, heading: float) -> Tactic:
    lock = _TURN_RATE * (heading - now.heading) / full_lock(walker.spec)
    return Tactic(steering=-clamp(lock, -1.0, 1.0))


def at_sweeper(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """A good pilot takes a path on which one jump both clears the bar and earns a boost."""
    spec, place, now = walker.spec, round(part.start), Approach.to(part, walker, outlook)
    if outlook.blunders(place) or -now.ahead > part.high + spec.pilot.lining_up * now.speed:
        return Tactic()
    if abs(now.heading) > _STEEPEST:
        return Tactic()
    if walker.state.leap.flying and now.ahead > -part.high - 2:
        return Tactic(steering=0.0)
    sweep = _Sweep(walker, outlook, part)
    safe, timed = sweep.take_offs(now)
    if not (spec.leap.window and outlook.does_well(place)):
        return Tactic(jump=safe.stop <= _GOOD_TIME)
    if timed and (sweep.stays_on_the_way(now) or timed[0] < _GOOD_TIME):
        waits = len(timed) > 2 and in_no_hurry(walker)
        return Tactic(jump=timed[0] == 0 and not waits, steering=0.0)
    if -now.ahead > part.high:
        aims = (math.atan2(share * part.high - now.left, -now.ahead) for share in _ACROSS_THE_DISC)
        for heading in sorted(aims, key=lambda heading: abs(heading - now.heading)):
            path = now._replace(heading=heading)
            if sweep.stays_on_the_way(path) and len(sweep.take_offs(path)[1]) > 1:
                return facing(walker, now, heading)._replace(jump=safe.stop <= _LAST_STEPS)
    return Tactic(jump=safe.stop <= _LAST_STEPS)


class _Sweep(NamedTuple):
    walker: MovementDriver
    outlook: CourseAhead
    part: Part

    def stays_on_the_way(self, start: Approach) -> bool:
        """Whether a straight run does, until it has landed and can turn."""
        metres = self.part.high + start.speed / 2 - start.ahead
        return abs(start.heading) < _STEEPEST and abs(start.moved(metres).left) < self.part.high - 1

    def take_offs(self, start: Approach) -> tuple[range, list[int]]:
        """The steps of a straight run at which a jump clears the bar, and those at which it is well timed."""
        spec, run = self.walker.spec, [start]
        boosted = spec.max_forward_speed + self.walker.state.surge * (self.walker.state.boost.time_left > 0.5)
        while run[-1].ahead < self.part.high + 2:
            speed = max(speed_in(self.walker, max(start.speed, boosted), len(run) * _SWEEP_STEP), SLOWEST_RUN)
            run.append(run[-1].moved(speed * _SWEEP_STEP))
        near = [step for step, at in enumerate(run) if at.ahead > -self.part.high - 2]
        hits = [step for step in near if self._meets_bar(run[step], step, -1.0, 1.0, 0.3)]
        if hits:
            rising = math.ceil(rising_time(spec, self.part, self.outlook) / _SWEEP_STEP)
            flying = int(jump_time(spec) / _SWEEP_STEP)
            safe = range(max(hits[-1] + rising + 2 - flying, 0), hits[0] - rising + 1)
        else:
            safe = range(len(run) + _GOOD_TIME)
        steps, window = safe[: len(run)], spec.pilot.take_off * spec.leap.window
        return safe, [step for step in steps if self._meets_bar(run[step], step, 1.0, window, -0.15)]

    def _meets_bar(self, at: Approach, step: int, near: float, far: float, room: float) -> bool:
        """Whether its path from `near` to `far` metres on comes within `room` of the bar, at that step."""
        angle = math.radians(self.part.spin * spun_for(self.outlook.time + step * _SWEEP_STEP))
        cos, sin, turned = math.cos(angle), math.sin(angle), at.heading - angle
        across = at.ahead * cos + at.left * sin, math.cos(turned), _HALF_BAR + room
        along = (
            at.left * cos - at.ahead * sin,
            math.sin(turned),
            self.part.high + (2 if room > 0 else 8) * room,
        )
        for place, rate, half in (across, along):
            enters, leaves = sorted((side * half - place) / (rate or 1e-9) for side in (-1, 1))
            near, far = max(near, enters), min(far, leaves)
        return near < far


class _Gate(NamedTuple):
    walker: MovementDriver
    outlook: CourseAhead
    part: Part

    @property
    def half_door(self) -> float:
        return (self.part.high - self.part.low) / 2

    @property
    def clear(self) -> float:
        """From the door's middle to the walker's, as it goes by."""
        return self.half_door + self.walker.spec.size[0] / 2 + _PAST_THE_DOOR

    @property
    def room(self) -> float:
        """The greatest offset at which it gets through."""
        half = self.outlook.course.half_widths[self.outlook.here.sample]
        return half + _POST - 2 * _PAST_THE_DOOR

    def door(self, seconds: float) -> float:
        """The offset of its middle, so long from now."""
        part = self.part
        return (part.low + part.high) / 2 + part.travel * travelled(part.period, self.outlook.time + seconds)

    def opening(self, door: float, on_the_left: bool, either: bool = True) -> tuple[float, float]:
        """The offsets that pass a door. With `either`, it takes the other side if this one is too narrow."""
        clear, room = self.clear + _COMFORT, self.room
        if either and (door if on_the_left else -door) + clear > room:
            on_the_left = not on_the_left
        return (min(door + clear, room), room) if on_the_left else (-room, max(door - clear, -room))

    def bound(
        self, start: Approach, left: int, wait: float = 0.0, flight: float = BOUND_TIME
    ) -> tuple[float, float]:
        """For a bound in `wait` seconds: the metres to spare, and the offset at which it passes."""
        spec, sideways = self.walker.spec, left * self.walker.spec.leap.bound / BOUND_TIME
        cos, sin = math.cos(start.heading), math.sin(start.heading)
        forward = max(start.speed * BOUND_KEEP * cos - sideways * sin, 1.0)
        across = start.speed * BOUND_KEEP * sin + sideways * cos
        spare, offset = math.inf, start.left
        for end in (1, -1):
            distance = end * (spec.size[1] / 2 + _PAST_THE_DOOR) - start.ahead
            flying = clamp(distance / forward, 0.0, flight)
            running = max(distance - forward * flying, 0.0)
            offset = start.left + across * flying + running * sin / cos
            door = self.door(wait + flying + running / (start.speed * cos))
            spare = min(spare, (offset - door) * left - self.clear, self.room - offset * left)
        return spare, offset


def at_gate(walker: MovementDriver, outlook: CourseAhead, part: Part) -> Tactic:
    """A good pilot runs at the door and dodges it for the boost. Any other makes for the opening."""
    spec, gate, now = walker.spec, _Gate(walker, outlook, part), Approach.to(part, walker, outlook)
    if walker.state.leap.side:
        return _steer_the_bound(gate, now)
    reach = spec.pilot.take_off * DODGE_REACH * spec.leap.window
    daring = bool(spec.leap.bound) and outlook.does_well(round(part.start))
    distance = now.distance
    faced, there = now.moved(distance).left, gate.door(max(distance, 0) / now.speed)
    if spec.leap.bound and spec.size[1] < distance < reach and abs(now.heading) < _STEEPEST:
        well_timed = daring and abs(faced - gate.door(0)) < gate.half_door - 0.15
        if well_timed or (abs(faced - there) < gate.clear and distance < _LAST_CHANCE * reach):
            left = max((1, -1), key=lambda left: _merit(gate, now, left, 0.0))
            if gate.bound(now, left)[0] > -_STEERED:
                return Tactic(strafe=-left, steering=0.0)
    if daring and distance > _LAST_CHANCE * reach:
        if distance > reach + spec.pilot.lining_up * now.speed:
            door = gate.door((distance - reach) / now.speed)
            return Tactic(door - gate.half_door, door + gate.half_door)
        if (heading := _heading_for_a_bound(gate, now, reach)) is not None:
            return facing(walker, now, heading)
    low, high = gate.opening(there, now.moved(min(distance, 3.0)).left > there)
    if 1 < distance < reach and abs(now.heading) < _STEEPEST:
        return facing(walker, now, math.atan2(clamp(faced, low, high) - now.left, max(-now.ahead - 2, 3.0)))
    return Tactic(low, high)


def _steer_the_bound(gate: _Gate, now: Approach) -> Tactic:
    """In the air, so that it comes down in the opening."""
    state, left = gate.walker.state, -gate.walker.state.leap.side
    forward = math.sqrt(max(now.speed**2 - (gate.walker.spec.leap.bound / BOUND_TIME) ** 2, 1.0))
    nose = now._replace(
        heading=now.heading - left * math.acos(forward / now.speed), speed=forward / BOUND_KEEP
    )
    offset = gate.bound(nose, left, flight=state.folded_for)[1]
    low, high = gate.opening(gate.door(max(-now.ahead, 0) / forward), left > 0, either=False)
    turn = (clamp(offset, low, high) - offset) / max(-now.ahead, 3.0)
    return facing(gate.walker, now, now.heading + turn)._replace(committed=True)


def _heading_for_a_bound(gate: _Gate, now: Approach, reach: float) -> float | None:
    """Toward the part of the door from which a bound gets by best. None if none would."""
    wait = max(-now.ahead - reach, 0.0) / now.speed
    choices = []
    for share in (-1, -0.5, 0, 0.5, 1):
        aim = gate.door(wait) + share * (gate.half_door - _ON_THE_DOOR)
        heading = math.atan2(aim - now.left, -now.ahead)
        start = now._replace(heading=heading).moved(max(math.hypot(aim - now.left, now.ahead) - reach, 0.0))
        for left in (1, -1):
            if abs(heading) < _STEEPEST and gate.bound(start, left, wait)[0] > -_STEERED / 2:
                choices.append((_merit(gate, start, left, wait) - 2 * abs(heading - now.heading), heading))
    return max(choices)[1] if choices else None


def _merit(gate: _Gate, start: Approach, left: int, wait: float) -> float:
    """Of a bound: room to spare comes first, and then keeping near its line."""
    spare, offset = gate.bound(start, left, wait)
    detour = abs(offset - gate.outlook.line.offsets[gate.outlook.sample_of(gate.part)])
    return 4 * min(spare, _COMFORT) - 0.1 * detour - abs(start.heading)
