"""Follows the legs of a way through `Controls` alone, and changes vehicle between them as a player would."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.physics.controls import Controls
from game.physics.ground import SEES_WALLS
from game.physics.scalars import clamp
from game.race.clock import TICK
from game.race.simulation import Simulation
from tools.challenges import bearing, change_to

_CLOSE = {"car": 4.0, "hover": 7.0, "walker": 2.2, "person": 0.55}  # m from a place at which it is passed
_CORNERING = {"car": 7.0, "hover": 9.0, "walker": 9.0, "person": 9.0}  # m/s²
_ROADS_END = 20.0  # m before it at which the AI is done
_BRAKING, _BACKING, _PATIENCE = 4.0, 1.3, 12.0  # m/s², s and s


class Leg(NamedTuple):
    kind: str
    """A kind of vehicle, `person`, or `road` for the AI in a car."""
    through: list[tuple[float, ...]]
    """A place with a height is passed only at that height."""
    exclusive: bool = False
    """Whether no other kind should get through."""


class WayDriver:
    def __init__(self, simulation: Simulation, legs: list[Leg]) -> None:
        """It stands at the first place of the first leg."""
        self._simulation, self._legs = simulation, legs
        self._pilot = simulation.autopilot() if any(leg.kind == "road" for leg in legs) else None
        self.leg, self.passed = 0, 1
        self._nearest, self._without_gain, self._slow_for, self._backing = math.inf, 0.0, 0.0, 0.0

    @property
    def is_done(self) -> bool:
        return self.leg == len(self._legs)

    @property
    def is_stuck(self) -> bool:
        return self._without_gain > _PATIENCE

    def __call__(self) -> Controls:
        body = self._simulation.player_body
        reading, kind = body.reading(), body.spec.kind
        self._without_gain += TICK
        if self.is_done:
            return Controls(brake=float(reading.forward_speed > 0.5))
        leg = self._legs[self.leg]
        if leg.kind == "road":
            self._without_gain *= reading.speed < 3
            if math.dist(reading.position.xy, leg.through[-1][:2]) < _ROADS_END:
                self.leg, self.passed = self.leg + 1, 0
            return self._pilot()
        if kind != leg.kind:
            return change_to(self._simulation, leg.kind)
        if not leg.through:
            self.leg += 1
            return Controls()
        return self._follow(leg, body, reading)

    def _follow(self, leg: Leg, body, reading) -> Controls:
        place, kind = leg.through[self.passed], leg.kind
        feet = reading.position.z - body.spec.ride_height
        gap = LVector3(place[0] - reading.position.x, place[1] - reading.position.y, 0)
        away, below = gap.length(), place[2] - feet if len(place) == 3 else 0.0
        if away < self._nearest - 0.5:
            self._nearest, self._without_gain = away, 0.0
        if away < min(_CLOSE[kind], _CLOSE["walker"] if len(place) == 3 else math.inf) and -2.2 < below < 1.3:
            self._nearest, self.passed = math.inf, (self.passed + 1) % len(leg.through)
            self.leg += not self.passed
        off = bearing(reading.velocity if reading.forward_speed > 6 else reading.rotation.get_forward(), gap)
        steering = clamp(3 * off + math.radians(reading.yaw_rate) * 0.25, -1.0, 1.0)
        self._slow_for = self._slow_for + TICK if reading.speed < 0.3 and abs(off) < 0.5 else 0.0
        self._backing = _BACKING if self._slow_for > 1 else max(self._backing - TICK, 0.0)
        if self._backing:
            return Controls(brake=1, strafe=0.0 if len(place) == 3 and self.passed else 1.0)
        wanted = self._speed(leg, gap, off)
        excess = reading.forward_speed - wanted
        braking = excess > 1
        throttle = 0.0 if braking or not wanted else clamp(1 - excess, 0.3 if kind == "car" else 0.0, 1.0)
        if kind != "car":
            throttle = min(throttle, wanted / body.spec.max_forward_speed)
        jump = len(place) == 3 and abs(off) < 0.6 and self._should_jump(body, reading, feet, place[2])
        return Controls(throttle, float(braking), steering=steering, jump=float(jump))

    def _speed(self, leg: Leg, gap: LVector3, off: float) -> float:
        """Slow enough to turn toward the place, and on from it."""
        grip, away, arrival = _CORNERING[leg.kind], gap.length(), 2.0
        if leg.kind != "car" and abs(off) > (0.5 if leg.kind == "person" else 1.1):
            return 0.0
        if 0 <= self.passed < len(leg.through) - 1:
            here, then = leg.through[self.passed : self.passed + 2]
            onward = LVector3(then[0] - here[0], then[1] - here[1], 0)
            turn = min(abs(bearing(gap, onward)), math.pi / 2)
            arrival = math.sqrt(
                grip * min(onward.length(), 8 * _CLOSE[leg.kind]) / (2 * math.sin(turn) ** 2 + 0.02)
            )
            arrival *= 1 - 0.3 * turn
        turning = math.sqrt(grip * away / (2 * math.sin(min(abs(off), math.pi / 2)) + 0.02))
        return min(math.sqrt(arrival**2 + 2 * _BRAKING * max(away - _CLOSE[leg.kind], 0)), max(turning, 4.0))

    def _should_jump(self, body, reading, feet: float, goal_height: float) -> bool:
        """At a wall too high to stride onto, and at a gap that does not lead down."""
        if reading.state == "air" or goal_height < feet - 1:
            return False
        world, here = self._simulation.world, reading.position
        ahead = LVector3(reading.rotation.get_forward().xy.normalized(), 0)
        knee = LPoint3(here.x, here.y, feet + 0.95 * min(body.spec.ride_height, 1.25))
        reach = body.spec.size[1] / 2 + 0.4 + 0.42 * max(reading.forward_speed, 0)
        wall = world.probe(knee, knee + ahead * reach, SEES_WALLS)
        if wall and wall.normal.z < 0.5 and goal_height > feet + 0.5:
            top = world.ground_under(wall.point + ahead * 0.6, 2.5, 1)
            return top is not None and top.point.z - feet > body.spec.ride_height - body.spec.size[2] / 2
        return world.ground_under(here + ahead * 1.2, 0, body.spec.ride_height + 2.5) is None
