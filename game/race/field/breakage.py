"""Vehicles knock over the things that give way. None of them is in Bullet.

A vehicle is tested against the boxes near it, and then not again until it could have reached one. All that a
run remembers is its list of breaks. How a thing flies changes no result, so the view works that out.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.config.tracks.breakables import Substance
from game.physics.ground import UP
from game.physics.reading import Event
from game.physics.scalars import clamp
from game.race.clock import TICK
from game.race.field.racer import Body
from game.track.model import Breakables

HEAVY = 150.0
"""Kilograms from which a hit is also an impact, and so may end a drift's combo."""
FASTEST_THROW = 60.0  # m/s
_CELL = 10.0  # m
_LONGEST_WAIT = 30  # ticks
_SPEEDING_UP = 6.0  # m/s that a vehicle may gain until its next test
_BREAKING_SPEED = 14.0  # m/s, times the thing's share of both masses
_HOLD = 30.0  # N of steady push that each kilogram withstands
_DEEPEST = 0.45  # m: with a vehicle this far inside it, anything gives way
_PUSH_OUT, _FASTEST_PUSH_OUT = 10.0, 1.5  # 1/s, m/s
_HARD_FALL = 3.0  # m/s
_BUMP = 1.0  # m/s: less is only leaning on it


class Break(NamedTuple):
    tick: int
    thing: int
    """Its place in the track's `Breakables`."""
    body: int
    x: float
    y: float
    z: float
    """Where it stood."""
    vx: float
    vy: float
    """How it was knocked away, in m/s."""
    material: Substance | None
    """None for one that was not to be seen, such as a night lamp by day."""

    def events(self) -> list[Event]:
        place, speed = LPoint3(self.x, self.y, self.z + 0.5), math.hypot(self.vx, self.vy)
        return [Event("break", self.body, place, speed, self.material, self.thing)] if self.material else []


class _Box(NamedTuple):
    thing: int
    x: float
    y: float
    radius: float
    foot: float
    top: float
    cos: float
    sin: float
    half_width: float
    half_length: float


class _Overlap(NamedTuple):
    depth: float
    normal: LVector3
    """Level, from the vehicle toward the thing."""


class BoxGrid:
    """A track's boxes by their place on the map. Each cell's list is made when it is first asked for."""

    def __init__(self, things: Breakables) -> None:
        self.things = things
        self._radii = np.hypot(*things.sizes[:, :2].T) / 2
        self._widest = float(self._radii.max(initial=0))
        self._members: dict[tuple[int, int], list[int]] = defaultdict(list)
        for thing, (x, y) in enumerate((things.feet[:, :2] // _CELL).astype(int).tolist()):
            self._members[x, y].append(thing)
        self._around: dict[tuple[int, int, int], list[_Box]] = {}
        self._boxes: dict[int, _Box] = {}

    def near(self, x: float, y: float, radius: float) -> tuple[list[_Box], float]:
        """The boxes around a disc, and how far from its edge any other must be."""
        rings = int((radius + self._widest + 3) // _CELL) + 1
        key = column, row, _ = int(x // _CELL), int(y // _CELL), rings
        if (boxes := self._around.get(key)) is None:
            steps = range(-rings, rings + 1)
            cells = (self._members.get((column + east, row + north), ()) for east in steps for north in steps)
            boxes = self._around[key] = [self._box(thing) for cell in cells for thing in cell]
        return boxes, rings * _CELL - radius - self._widest

    def _box(self, thing: int) -> _Box:
        if thing not in self._boxes:
            (x, y, z), (width, length, height) = (
                self.things.feet[thing].tolist(),
                self.things.sizes[thing].tolist(),
            )
            turn, radius = float(self.things.turns[thing]), float(self._radii[thing])
            self._boxes[thing] = _Box(
                thing, x, y, radius, z, z + height, math.cos(turn), math.sin(turn), width / 2, length / 2
            )
        return self._boxes[thing]


class Breakage:
    def __init__(self, grid: BoxGrid) -> None:
        self._grid, self._things = grid, grid.things
        self.breaks: tuple[Break, ...] = ()
        """In order. It is replaced and never changed, so it can be kept and compared by identity."""
        self._broken: set[int] = set()
        self.due: float = 0
        """The tick until which `step` has nothing to do."""
        self._next_tests: dict[int, int] = {}

    def restore(self, breaks: tuple[Break, ...]) -> None:
        """Everyone is tested afresh after it, so the waits need not be saved."""
        if breaks is not self.breaks:
            self.breaks, self._broken = breaks, {each.thing for each in breaks}
        self.due, self._next_tests = 0 if self._things.masses else math.inf, {}

    def step(self, tick: int, bodies: Sequence[Body]) -> list[Event]:
        """Call it before the bodies' own steps."""
        events: list[Event] = []
        next_tests, due = self._next_tests, tick + _LONGEST_WAIT
        for body in bodies:
            if (wanted := next_tests.get(index := body.index, 0)) <= tick:
                wanted = next_tests[index] = tick + self._test(tick, body, events)
            due = min(due, wanted)
        self.due = due
        return events

    def _test(self, tick: int, body: Body, events: list[Event]) -> int:
        """Returns the ticks that it needs, at the least, to reach another thing."""
        (x, y, z), (width, length, height) = body.position, body.spec.size
        radius, broken = math.hypot(width, length) / 2, self._broken
        low, high = z - body.spec.ride_height - 0.1, z + height / 2
        boxes, clear_way = self._grid.near(x, y, radius)
        for box in boxes:
            gap = math.hypot(box.x - x, box.y - y) - box.radius - radius
            if gap >= clear_way or box.thing in broken:
                continue
            gap = max(gap, box.foot - high, low - box.top, 0.0)
            clear_way = min(clear_way, gap)
            if not gap and (overlap := _overlap(_outline(body), box)):
                events += self._meet(tick, body, box, overlap)
        speed = body.body.get_linear_velocity().length() + _SPEEDING_UP
        return min(int(clear_way / (speed * TICK)) + 1, _LONGEST_WAIT)

    def _meet(self, tick: int, body: Body, box: _Box, overlap: _Overlap) -> list[Event]:
        velocity, mass, own = body.body.get_linear_velocity(), self._things.masses[box.thing], body.body.mass
        share, closing = mass / (mass + own), velocity.dot(overlap.normal)
        place = LPoint3(box.x, box.y, box.foot + 0.5)
        stands = (
            mass > 0
            and closing < _BREAKING_SPEED * share
            and body.state.thrust.dot(overlap.normal) * own < _HOLD * mass
            and overlap.depth < _DEEPEST
            and -velocity.z < _HARD_FALL + 0.5 * velocity.xy.length()
        )
        if stands:
            taken = max(closing + min(overlap.depth * _PUSH_OUT, _FASTEST_PUSH_OUT), 0.0)
            body.shove(overlap.normal * -taken)
            return [Event("impact", body.index, place, closing, "prop")] if closing > _BUMP else []
        level = LVector3(velocity.xy, 0)
        body.shove(level * -share)
        events = self._break(tick, body.index, box, _throw(level, place - body.position))
        if mass >= HEAVY:
            events.append(Event("impact", body.index, place, level.length() * share, "prop"))
        return events

    def _break(self, tick: int, body: int, box: _Box, throw: LVector3) -> list[Event]:
        """Whatever was stacked on it comes down too, and costs nothing."""
        # Coarse, so that a guest's prediction and the host nearly always give the same flight.
        vx, vy = round(throw.x * 2) / 2, round(throw.y * 2) / 2
        broken = Break(
            tick, box.thing, body, box.x, box.y, box.foot, vx, vy, self._things.materials[box.thing]
        )
        self.breaks += (broken,)
        self._broken.add(box.thing)
        events = broken.events()
        for other in self._grid.near(box.x, box.y, box.radius)[0]:
            rests_on_it = other.foot > box.foot + 0.1 and abs(other.foot - box.top) < 0.3
            if rests_on_it and other.thing not in self._broken:
                overlap = _overlap(box, other)
                if overlap and overlap.depth > 0.05:
                    events += self._break(tick, body, other, throw * 0.85)
        return events


def _outline(body: Body) -> _Box:
    """Only its plan counts."""
    (position, rotation), (width, length, _) = body.pose(), body.spec.size
    nose = rotation.get_forward()
    turn = math.atan2(-nose.x, nose.y)
    return _Box(-1, position.x, position.y, 0, 0, 0, math.cos(turn), math.sin(turn), width / 2, length / 2)


def _overlap(one: _Box, other: _Box) -> _Overlap | None:
    """Of two rectangles, along the side that parts them soonest."""
    x, y = other.x - one.x, other.y - one.y
    cos = abs(one.cos * other.cos + one.sin * other.sin)
    sin = abs(one.cos * other.sin - one.sin * other.cos)
    least = math.inf, 0.0, 0.0
    for own, far in ((one, other), (other, one)):
        for east, north, reach in (
            (own.cos, own.sin, own.half_width + far.half_width * cos + far.half_length * sin),
            (-own.sin, own.cos, own.half_length + far.half_width * sin + far.half_length * cos),
        ):
            apart = x * east + y * north
            if (depth := reach - abs(apart)) <= 0:
                return None
            if depth < least[0]:
                least = (depth, east, north) if apart >= 0 else (depth, -east, -north)
    return _Overlap(least[0], LVector3(least[1], least[2], 0))


def _throw(velocity: LVector3, offset: LVector3) -> LVector3:
    """Along with the vehicle, and out of its way on the side on which it was hit."""
    ahead = velocity.normalized() if velocity.length() > 0.5 else LVector3(offset.xy, 0).normalized()
    left = UP.cross(ahead)
    aside = math.copysign(0.16 + 0.25 * min(abs(offset.dot(left)), 1.2), offset.dot(left))
    return (ahead + left * aside).normalized() * clamp(velocity.length(), 1.0, FASTEST_THROW)
