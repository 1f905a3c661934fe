"""Tag: on open ground, whoever holds the flag scores, more while drifting, and a touch takes it."""

import math
from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint2, LPoint3, LVecBase3

from game.config.vehicles.kinds import Kind
from game.language import translatable
from game.physics.controls import Controls
from game.physics.reading import Event
from game.physics.scalars import clamp, heading_of
from game.race.ai.pilot import Pilot
from game.race.ai.steering import limited
from game.race.ai.style import BEST, Style
from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.modes.mode import Mode
from game.race.modes.tag_pilot import PICK_UP, TagPilot, direction
from game.race.readouts import Figure, Gauge, Marker, Message, Readouts, Scoreboard, as_point
from game.race.reasons import Reason
from game.track.model import Place, Route, Track

LENGTH = 90.0  # s
POINTS, DRIFT_POINTS = 20, 40  # a second
SAFE_TIME = 2.0
"""Seconds for which nobody can take the flag from one who has just taken it, and one who has reset cannot."""
IDLE_TIME = 3.0
"""Seconds of not scoring, after which the holder loses the flag."""
SMALLEST_PAD, _WIDEST_ARENA = 40.0, 112.0  # m across
_SLOWEST = 3.0  # m/s at which the flag scores
_SLIDING = 15.0, 100.0  # degrees of slip
_HIGHEST = 1.5  # m above the arena's floor at which the flag scores
_LADEN = 0.85
"""The share of the throttle that the holder has, so that a chaser in the same vehicle can catch up."""
_TOUCH, _APART = 0.8, 4.0  # m from a hull
_REACH = 4.5  # m of height within which two vehicles touch, so that a jump does not dodge


class Arena(NamedTuple):
    x: float
    y: float
    z: float
    radius: float


def arena_of(track: Track) -> Arena | None:
    """The circle that fits the track's widest pad. On an endless plane without one, it is at the origin."""
    pad = max(track.pads, key=lambda each: min(each.size), default=None)
    if pad and min(pad.size) >= SMALLEST_PAD:
        return Arena(*pad.at, pad.height, min(*pad.size, _WIDEST_ARENA) / 2)
    return None if track.routes else Arena(0.0, 0.0, 0.0, _WIDEST_ARENA / 2)


@lru_cache(maxsize=8)
def _rim(arena: Arena) -> Route:
    """The arena's edge as a route, which gives the rules, the map and bots something to measure from."""
    count = round(math.pi * arena.radius)
    turns = np.linspace(0, math.tau, count, endpoint=False)
    points = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * arena.radius + arena[:3]
    grid = (Place((arena.x, arena.y, arena.z)),)
    return Route(
        points, np.full(count, 2.0), tuple(["tarmac"] * count), tuple(["car"] * count), True, grid=grid
    )


@dataclass(slots=True)
class Flag:
    holder: int | None = None
    """None while it stands in the middle."""
    loser: int | None = None
    """The one who last had it, until they have been clear of it. So one contact passes it only once."""
    safe_for: float = 0.0
    idle_for: float = 0.0
    held: list[float] = field(default_factory=list)
    """Each racer's seconds with it."""
    barred_for: list[float] = field(default_factory=list)
    """Each racer's seconds until they may take it, after a reset."""


class Tag(Mode):
    id, name = "tag", translatable("Tag")
    about = translatable("Hold the flag to score, and drift for double. A touch takes it.")
    needs_route = None
    usual_rivals = 3
    medals_by = "place"
    podium = 1
    """Behind the winner, one lucky touch decides the order."""
    goals = ("start",)
    scored = mixed_field = True
    reversible = counts_laps = keeps_to_the_road = False
    state: Flag

    @classmethod
    def is_offered_on(cls, track: Track) -> bool:
        return arena_of(track) is not None

    @classmethod
    def route_for(cls, kind: Kind, routes: Container[str], chosen: str | None) -> str:
        """The arena is every kind's own course."""
        return kind.route

    @classmethod
    def route(cls, track: Track, name: str) -> Route | None:
        arena = arena_of(track)
        return _rim(arena) if arena else None

    def __init__(self, context: RunContext) -> None:
        super().__init__(context)
        arena, racers = arena_of(context.world.track), self.roster.racers
        assert arena is not None
        self.centre, self.radius = LPoint3(*arena[:3]), arena.radius
        self.centre = self._on_the_floor(self.centre.xy)
        self.state = Flag(held=[0.0] * len(racers), barred_for=[0.0] * len(racers))
        for racer in racers:
            self.body_of(racer).place(self.centre)
        for racer in racers:
            # Side by side: from opposite sides they would meet head-on at the flag.
            self._stand_at_the_rim(racer, 0.3 * (racer.index - (len(racers) - 1) / 2) - math.pi / 2)

    def pilot(self, racer: int, style: Style = BEST) -> Pilot:
        return TagPilot(self, racer, style)

    def _stand_at_the_rim(self, racer: Racer, angle: float) -> None:
        """Facing the middle, at this angle or the next that is clear."""
        body, others = self.body_of(racer), self.roster.in_the_world()
        rim = (self.centre.xy + direction(angle + 0.2 * step) * (0.85 * self.radius) for step in range(30))
        spots = [self._on_the_floor(place) for place in rim]
        spot = next((each for each in spots if spawning.is_clear(body, each, others)), spots[0])
        spawning.stand(self.context.world, body, spot, heading_of(*(self.centre - spot).xy))

    def _on_the_floor(self, place: LPoint2) -> LPoint3:
        """An endless plane may slope."""
        slopes = (plane.normal for plane in self.context.world.track.planes)
        heights = (-(x * place.x + y * place.y) / z for x, y, z in slopes)
        return LPoint3(place, max(heights, default=self.centre.z))

    @property
    def holder(self) -> Racer | None:
        return None if self.state.holder is None else self.roster.racers[self.state.holder]

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        return limited(controls, _LADEN) if racer.index == self.state.holder else controls

    def may_take(self, racer: int) -> bool:
        flag = self.state
        return racer not in (flag.holder, flag.loser) and not flag.safe_for and not flag.barred_for[racer]

    def _why_no_points(self, body: Body) -> str | None:
        """A code."""
        position = body.position
        height = position.z - body.spec.ride_height - self._on_the_floor(position.xy).z
        if (position - self.centre).xy.length() > self.radius or height < -_REACH:
            return "outside the arena"
        if height > _HIGHEST:
            return "too high"
        return "keep moving" if body.body.get_linear_velocity().xy.length() < _SLOWEST else None

    def _is_drifting(self, body: Body) -> bool:
        """For a walker, running sideways counts."""
        reading = body.reading()
        return reading.state != "air" and _SLIDING[0] < abs(reading.slip) < _SLIDING[1]

    def after_judging(self, clock: float, dt: float) -> None:
        flag = self.state
        if clock <= 0 or self.is_over():
            return
        flag.safe_for = max(flag.safe_for - dt, 0.0)
        flag.barred_for = [max(seconds - dt, 0.0) for seconds in flag.barred_for]
        if self.holder:
            self._score(self.holder, dt)
        gaps = {racer.index: self._gap_to_the_flag(self.body_of(racer)) for racer in self.roster.racers}
        if flag.loser is not None and gaps[flag.loser] > _APART:
            flag.loser = None
        nearest = min(filter(self.may_take, gaps), key=gaps.__getitem__, default=None)
        if nearest is not None and gaps[nearest] < (_TOUCH if self.holder else PICK_UP):
            self._pass_to(nearest, Reason.FLAG_LOST)
        if clock > LENGTH - dt / 2:
            for racer in self.roster.racers:
                self.end_for(racer, LENGTH)

    def _score(self, holder: Racer, dt: float) -> None:
        flag, body = self.state, self.body_of(holder)
        flag.held[holder.index] += dt
        if self._why_no_points(body):
            flag.idle_for += dt
            if flag.idle_for >= IDLE_TIME:
                self._pass_to(None, Reason.FLAG_DROPPED)
        else:
            # It runs down slowly, so that a moment's driving does not buy three more seconds of hiding.
            flag.idle_for = max(flag.idle_for - dt / 2, 0.0)
            holder.score.total += round((DRIFT_POINTS if self._is_drifting(body) else POINTS) * dt)

    def _gap_to_the_flag(self, body: Body) -> float:
        if self.holder is None:
            return _gap(body, self.centre)
        other = self.body_of(self.holder)
        return min(_gap(one, point) for one, two in ((body, other), (other, body)) for point in _outline(two))

    def _pass_to(self, taker: int | None, why: Reason) -> None:
        flag = self.state
        if self.holder:
            self.context.emit("setback", self.body_of(self.holder), detail=why)
            flag.loser = flag.holder
        flag.holder, flag.idle_for, flag.safe_for = taker, 0.0, 0.0 if taker is None else SAFE_TIME
        if self.holder:
            body = self.body_of(self.holder)
            self.context.emit("gain", body, detail=Reason.FLAG_TAKEN)
            with self.context.collecting(body):
                body.give_boost(1)

    def hit(self, racer: Racer, impact: Event) -> None:
        """A hard hit can be over before the next look at the gaps."""
        holder = self.holder
        if holder and impact.other == holder.body and self.may_take(racer.index):
            self._pass_to(racer.index, Reason.FLAG_LOST)

    def was_reset(self, racer: Racer) -> None:
        if racer is self.holder:
            self._pass_to(None, Reason.FLAG_DROPPED)
        self.state.barred_for[racer.index] = SAFE_TIME
        out = self.body_of(racer).position - self.centre
        self._stand_at_the_rim(racer, math.atan2(out.y, out.x))

    def is_last_lap(self, racer: Racer, clock: float) -> bool:
        return clock > 0.75 * LENGTH

    def rank(self, racer: Racer) -> tuple[float, ...]:
        """A tie goes to the one who held the flag for longer, and then to the later entrant."""
        return -racer.score.total, -self.state.held[racer.index], -racer.index

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        flag, holder, body = self.state, self.holder, self.body_of(racer)
        title, gauge, warning = Message("flag is free"), None, None
        if racer is holder and not racer.finished:
            title = Message("drift bonus" if self._is_drifting(body) else "you have the flag")
            gauge = Gauge(flag.safe_for / SAFE_TIME, "good") if flag.safe_for else None
            if (why := self._why_no_points(body)) and (flag.idle_for > 0.5 or why == "outside the arena"):
                gauge, warning = Gauge(1 - flag.idle_for / IDLE_TIME, "bad"), Message(why)
        elif holder:
            title = Message("has the flag", racers=(holder.index,))
            gauge = Gauge(flag.safe_for / SAFE_TIME, "fair") if flag.safe_for else None
        return Readouts(
            clock=clamp(LENGTH - clock, 0.0, LENGTH),
            scoreboard=Scoreboard(Figure("score", racer.score.total, "points"), title, gauge),
            order=self.order(),
            advice=Message("how to tag") if clock < 2 else None,
            warning=warning,
            markers=self.markers(),
        )

    def markers(self) -> tuple[Marker, ...]:
        centre = as_point(self.centre)
        return Marker("arena", centre, radius=self.radius), Marker("flag", centre, self.state.holder)

    def columns(self, racer: Racer) -> tuple[Figure, ...]:
        return Figure("held", self.state.held[racer.index], "seconds"), *super().columns(racer)


def _outline(body: Body) -> list[LVecBase3]:
    """The corners of its hull, and the middle of each side and of the whole."""
    frame, (width, length, _) = body.path.get_mat(), body.spec.size
    return [frame.xform_point((x * width / 2, y * length / 2, 0)) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def _gap(body: Body, point: LVecBase3) -> float:
    """Metres from its hull, seen from above."""
    way, (width, length, _) = LPoint3(point) - body.position, body.spec.size
    if abs(way.z) > _REACH:
        return math.inf
    nose = body.pose().rotation.get_forward().xy.normalized()
    along, across = abs(way.xy.dot(nose)), abs(way.x * nose.y - way.y * nose.x)
    return math.hypot(max(along - length / 2, 0.0), max(across - width / 2, 0.0))
