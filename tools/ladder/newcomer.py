"""A model of someone in their first hour: keys only, 200 ms late, and sloppy in a drift."""

import math
import random
from collections import deque
from typing import NamedTuple

from game.config.bindings import ControlSettings
from game.physics.car.cornering import fastest_turn
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.physics.scalars import clamp, toward
from game.race.ai.racing_line import plan_line
from game.race.ai.style import Style
from game.race.clock import TICK
from game.race.driver import Driver
from game.race.simulation import Simulation

_LATE, _LOOK_EVERY = round(0.2 / TICK), round(0.05 / TICK)
_DARING = 0.68  # of the cornering force
_WIDTH_USED = 0.6
_SIGHT = 0.5  # s to the point that they steer for
_SKIPPED = 0.15  # of the drifts
_LIFTS = 0.15, 0.4  # s
_WANDER = 0.8  # m
_STEERING_SPEED = ControlSettings().steering_speed


class Keys(NamedTuple):
    throttle: bool = True
    brake: bool = False
    left: int = 0
    """+1, 0 or -1."""


class Newcomer:
    def __init__(self, simulation: Simulation, seed: int = 0) -> None:
        self._simulation, self._course, self._car = simulation, simulation.course, simulation.player_body
        self._chance = chance = random.Random(seed)
        spec, narrow = self._car.spec, self._course.line_offsets * _WIDTH_USED
        self._line = plan_line(self._course, spec, _DARING / spec.pilot.daring, offsets=narrow)
        self._leads = [
            None if chance.random() < _SKIPPED else chance.uniform(0.45, 0.85) for _ in self._line.corners
        ]
        self._on_their_way = deque([Keys()] * _LATE)
        self._keys, self._wheel, self._throttle = Keys(), 0.0, 0.0
        self._lift_until = self._wander = self._owed = self._heading = 0.0
        self._tried_at = -math.inf
        self.holds_back = False

    def __call__(self) -> Controls:
        if not self._simulation.tick % _LOOK_EVERY and self._simulation.clock > 0:
            self._keys = self.decide()
        self._on_their_way.append(self._keys)
        keys = self._on_their_way.popleft()
        # Ramped as the game ramps keys.
        rate = _STEERING_SPEED * (1.0 if keys.left * self._wheel > 0 else 1.8)
        self._wheel = toward(self._wheel, keys.left, rate * TICK)
        self._throttle = clamp(self._throttle + 4 * TICK, 0.35, 1.0) if keys.throttle else 0.0
        return Controls(self._throttle, float(keys.brake), steering=-self._wheel)

    def _ahead(self, seconds: float, speed: float) -> int:
        here = self._simulation.racers[0].progress.position.sample
        return self._course.shifted(here, round(seconds * speed / self._course.step))

    def decide(self) -> Keys:
        """What they mean to press. Call it twenty times a second."""
        line, spec, clock, now = self._line, self._car.spec, self._simulation.clock, self._car.reading()
        speed, drift = max(now.speed, 3.0), self._car.state.drift
        self._wander += (self._chance.gauss(0, 6 * _WANDER) - self._wander) * 0.04
        turn = self._wanted_turn(now, speed)
        grip = line.grips[self._ahead(0, speed)]
        left = turn / fastest_turn(spec, spec.omega_max, speed, grip)
        if drift.hold:
            left = (
                drift.side
                * (turn * drift.side / fastest_turn(spec, spec.omega_max_drift, speed, grip) - 0.25)
                / 0.6
            )

        side, too_fast = self._corner_ahead(speed), speed > line.speeds[self._ahead(0.45, speed)] + 1.5
        too_fast |= self.holds_back
        if (
            side
            and not (drift.hold and drift.side == side)
            and turn * side > 0.1
            and clock > self._tried_at + 1
        ):
            self._tried_at, self._lift_until = clock, clock + self._chance.uniform(*_LIFTS)
        if side and clock < self._lift_until + 0.1:
            return Keys(clock >= self._lift_until, too_fast, side)
        return Keys(not too_fast, too_fast, self._tap(clamp(left, -1.0, 1.0)))

    def _wanted_turn(self, now: Reading, speed: float) -> float:
        """Rad/s. Like anyone, they allow for being late by supposing that the car goes on as it is going."""
        way = now.velocity if now.forward_speed > 3 else now.rotation.get_forward()
        heading, late = math.atan2(way.y, way.x), _LATE * TICK
        turning = clamp(math.remainder(heading - self._heading, math.tau) / (_LOOK_EVERY * TICK), -1.0, 1.0)
        self._heading, target = heading, self._ahead(late + _SIGHT + 5 / speed, speed)
        gap = (
            self._course.point(target, self._line.offsets[target] + self._wander)
            - now.position
            - now.velocity * late
        )
        bearing = math.remainder(math.atan2(gap.y, gap.x) - heading - turning * late * 1.3, math.tau)
        return 2 * math.sin(clamp(bearing, -1.5, 1.5)) / gap.xy.length() * speed

    def _corner_ahead(self, speed: float) -> int:
        for seconds in (0.85, 0.65, 0.45):
            corner = self._line.corner_at[self._ahead(seconds, speed)]
            if corner is not None and (self._leads[corner] or 0) >= seconds:
                return self._line.corners[corner].side
        return 0

    def _tap(self, wanted: float) -> int:
        """A key is down for as much of the time as the wheel should be turned."""
        self._owed = clamp(self._owed + wanted, -1.5, 1.5)
        key = 0 if abs(self._owed) < 0.5 else int(math.copysign(1, self._owed))
        self._owed -= key * (0.7 if abs(wanted) < 0.7 else 1.0)
        return key


def in_any_vehicle(simulation: Simulation, seed: int = 0) -> Driver:
    """Out of a car they steer as the AI does, hold the throttle, and time half of their moves badly."""
    in_a_car = simulation.player_body.spec.traits.has_wheels
    newcomer = Newcomer(simulation, seed) if in_a_car else None
    pilot = simulation.mode.pilot(0, Style(_DARING, skill=0.5, mistakes=_SKIPPED))
    if simulation.mode.id == "tandem":
        return _in_a_tandem(simulation, newcomer)

    def drive() -> Controls:
        if simulation.player_body.spec.traits.has_wheels:
            return newcomer()
        controls = pilot.controls(simulation.tick - simulation.context.start_tick)
        return controls._replace(accelerate=float(controls.accelerate > 0.5 and simulation.clock > 0.2))

    return drive


def _in_a_tandem(simulation: Simulation, newcomer: Newcomer) -> Driver:
    """As the chaser they brake when they are about to run into the leader."""
    mode = simulation.mode

    def drive() -> Controls:
        own, other = mode.seen(0), mode.seen(1)
        closing_in = mode.leader == 1 and other.metres - own.metres < 9 + 1.2 * (own.speed - other.speed)
        newcomer.holds_back = closing_in and own.speed > max(other.speed, 5)
        return newcomer()

    return drive
