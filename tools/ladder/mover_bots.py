"""Simple drivers of walkers and hover craft. They have only keys, and steer for the racing line."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.config.bindings import ControlSettings
from game.physics.controls import RELEASED, Controls
from game.physics.scalars import toward
from game.race.ai.racing_line import plan_line
from game.race.clock import TICK
from game.race.field.world import travelled
from game.race.road.corridor import way_over
from game.race.simulation import Simulation

_LOOK_EVERY = 4  # ticks
_STEERING_SPEED, _CENTRING = ControlSettings().steering_speed, 1.8
_MARGIN, _SHORTNESS = 1.6, 1.5
_SIGHT = 0.5  # s


class Press(NamedTuple):
    space: bool = False
    strafe: int = 0
    left: int | None = None
    """The steering key, in place of the one that its line asks for."""


class KeyDriver:
    """It holds the throttle from a good start. `moves` says what else it presses."""

    def __init__(self, simulation: Simulation, moves: Callable[["KeyDriver"], Press]) -> None:
        self.simulation, self.course, self.body = simulation, simulation.course, simulation.player_body
        self.line = plan_line(self.course, self.body.spec, 1.0, 0.0, self.course.line(_MARGIN, _SHORTNESS))
        self._moves, self._wheel, self._press = moves, 0.0, Press(left=0)

    def __call__(self) -> Controls:
        if self.simulation.clock < -0.1:
            return RELEASED
        if not self.simulation.tick % _LOOK_EVERY:
            self.here, self.now = self.simulation.racers[0].progress.position, self.body.reading()
            press = self._moves(self)
            self._press = press if press.left is not None else press._replace(left=self._steering_key())
        space, strafe, left = self._press
        rate = _STEERING_SPEED * (1.0 if left * self._wheel > 0 else _CENTRING)
        self._wheel = toward(self._wheel, left, rate * TICK)
        return Controls(1, handbrake=float(space), jump=float(space), steering=-self._wheel, strafe=strafe)

    def ahead(self, metres: float) -> int:
        return self.course.shifted(self.here.sample, round(metres / self.course.step))

    def _steering_key(self) -> int:
        now, target = self.now, self.ahead(5 + _SIGHT * self.now.speed)
        gap, nose = self.course.point(target, self._lane(target)) - now.position, now.rotation.get_forward()
        way = now.velocity if now.forward_speed > 3 else nose
        error = math.degrees(math.atan2(way.cross(gap).z, way.xy.dot(gap.xy))) - 0.2 * now.yaw_rate
        return (error > 1.5) - (error < -1.5)

    def _lane(self, target: int) -> float:
        """On land it makes for the next stone, a gate's opening or a deck."""
        offset, along = self.line.offsets[target], self.here.along
        parts = self.course.parts_between(along - 1, along + 25)
        for part in parts:
            if part.kind == "stone":
                return (part.low + part.high) / 2
            if part.kind == "gate":
                time = self.simulation.tick * TICK + max(part.start - along, 0) / max(self.now.speed, 5)
                door = (part.low + part.high) / 2 + part.travel * travelled(part.period, time)
                return door - math.copysign((part.high - part.low) / 2 + 2.8, door)
        low, high = next((way_over(part, 2.5) for part in parts if part.kind == "deck"), (offset, offset))
        return min(max(offset, low), high)


def holding_space(driver: KeyDriver) -> Press:
    return Press(space=True)


def to_a_rhythm(period: float, share: float, bounds: bool = False) -> Callable[[KeyDriver], Press]:
    """Space is down for this share of each period. With `bounds`, a sidestep is, left and right in turn."""

    def moves(driver: KeyDriver) -> Press:
        beat, phase = divmod(driver.simulation.clock / period, 1)
        return Press(strafe=(phase < share) * (-1) ** int(beat)) if bounds else Press(phase < share)

    return moves


def carving_the_bends(radius: float, boost: float) -> Callable[[KeyDriver], Press]:
    """It carves a bend once less than `boost` seconds are left, and lets go at its end or with full bars."""

    def moves(driver: KeyDriver) -> Press:
        now, state = driver.now, driver.body.state
        bend = radius * driver.line.curvatures[driver.ahead(0.7 * now.speed)]
        if state.carve.side:
            return Press(bend * state.carve.side > 0.3 and now.charge < 1 and now.carve > 0.03)
        if abs(bend) > 1 and state.boost.time_left < boost and not now.handbrake:
            return Press(True, left=1 if bend > 0 else -1)
        return Press()

    return moves


def leaping_at_the_marks(driver: KeyDriver) -> Press:
    """It jumps just before a hurdle, a gap or a sweeper's hub, and bounds at the end of a stone."""
    here, speed = driver.here, driver.now.speed
    parts = driver.course.parts_between(here.along, here.along + 20)
    for part in parts:
        to_go = {"hurdle": part.start, "gap": part.start + 3, "sweeper": part.start + part.high}.get(
            part.kind
        )
        if to_go is not None and 2 < to_go - here.along < 3.5 + 0.14 * speed:
            return Press(space=True)
    stones = [part for part in parts if part.kind == "stone"]
    if len(stones) > 1 and stones[0].end - here.along < 0.1 * speed:
        return Press(strafe=1 if stones[0].high > 1 else -1, left=0)
    return Press(left=0) if driver.body.state.leap.side else Press()
