"""The model by which the medals are set: one driver for every vehicle, with keys and a person's delay.

It means to do what the AI does. But it has only keys, each press comes late, and its hands wander.
"""

import math
import random
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.vehicles.pilot import PilotSpec
from game.physics.controls import Controls
from game.physics.scalars import lerp
from game.race.ai.pilot import PLAN_TICKS
from game.race.ai.style import Style
from game.race.clock import TICK
from game.race.simulation import Simulation
from tools.ladder.keys import Keyboard

_WANDER = 0.1  # of the steering, for each 100 ms of delay
_TAP, _FIRM = 0.25, 0.6  # of full lock: what the shortest press gives, and what starts a drift
_SIDES = {-1: {"left"}, 0: set(), 1: {"right"}}
_SIDESTEPS = {-1: {"strafe_left"}, 0: set(), 1: {"strafe_right"}}
_ADDED = {
    "sight": 10.0,
    "sight_time": 1.0,
    "entry_lead": 0.6,
    "exit_lead": 1.3,
    "braking_lead": 1.3,
    "swerve_time": 1.4,
    "swerve_room": 6.0,
    "margin": 6.0,
}
"""To a pilot's values, for each second of delay: like a person, it looks further ahead and leaves room."""
_CALMED = {"drift_correction": 0.0, "grip_correction": 0.0, "tightening": 1.0}
"""What these shrink toward, so that it does not overcorrect."""


class Skill(NamedTuple):
    delay: float
    """Seconds."""
    style: Style


BEGINNER = Skill(0.2, Style(0.55, skill=0.75, mistakes=0.03, eagerness=0.8, refires=False))
PRACTISED = Skill(0.1, Style(1.0, skill=0.95, refires=False))


class ModelDriver:
    def __init__(self, simulation: Simulation, skill: Skill, seed: int = 0) -> None:
        simulation.retune(0, _allowing_for(simulation.roster.blueprints[0], skill.delay))
        self._simulation, self._chance = simulation, random.Random(seed)
        self._pilot = simulation.mode.pilot(0, replace(skill.style, seed=seed))
        self._late, self._wander_size = round(skill.delay / TICK), _WANDER * skill.delay / 0.1
        self._keyboard, self._meant = Keyboard(), Keyboard()
        self._on_their_way: deque[set[str]] = deque([set()] * self._late)
        self._leaps: deque[tuple[int, set[str]]] = deque()
        self._wheel = self._wander = 0.0

    def __call__(self) -> Controls:
        tick = self._simulation.tick - self._simulation.context.start_tick
        wanted = self._pilot.controls(tick)
        if not tick % PLAN_TICKS:
            self._meant.hold(self._keys_for(wanted))
            self._time_a_leap(wanted, tick)
        self._wheel = self._meant.controls().steering
        self._on_their_way.append(self._meant.down)
        while self._leaps and self._leaps[0][0] + 2 * PLAN_TICKS <= tick:
            self._leaps.popleft()
        leaps = (keys for due, keys in self._leaps if due <= tick)
        if (keys := self._on_their_way.popleft().union(*leaps)) != self._keyboard.down:
            self._keyboard.hold(keys)
        return self._keyboard.controls()

    def _keys_for(self, wanted: Controls) -> set[str]:
        """The steering key is the one that brings the wheel nearest to where it should be."""
        self._wander += (self._chance.gauss(0, 4.4 * self._wander_size) - self._wander) * 0.1
        steering = wanted.steering * (1 + self._wander)
        if wanted.handbrake and self._simulation.player_body.spec.traits.has_wheels:
            # The handbrake does nothing without a good turn of the wheel.
            steering = math.copysign(max(abs(steering), _FIRM), wanted.steering)
        side = (steering > 0) - (steering < 0)
        held = abs(steering) > max(self._wheel * side - _TAP / 2, _TAP / 2)
        pedal = {"accelerate"} if wanted.accelerate else {"brake"} if wanted.brake else set()
        return _SIDES[side * held] | pedal | ({"handbrake"} if wanted.handbrake else set())

    def _time_a_leap(self, wanted: Controls, tick: int) -> None:
        """An obstacle is seen coming, so a leap is late by only some of the delay."""
        keys = _SIDESTEPS[round(wanted.strafe)] | ({"handbrake"} if wanted.jump else set())
        if keys:
            self._leaps.append((tick + self._chance.randint(0, self._late // 2), keys))


def _allowing_for(vehicle: Blueprint, delay: float) -> Blueprint:
    """It drives a drift run as it does a race: the AI's way to points leaves no room for being late."""
    pilot = _later(vehicle.spec.pilot, delay)
    pilots = {name: pilot for name, each in vehicle.spec if isinstance(each, PilotSpec)}
    return replace(vehicle, spec=vehicle.spec.model_copy(update=pilots))


def _later(pilot: PilotSpec, delay: float) -> PilotSpec:
    changes = {name: value + _ADDED[name] * delay for name, value in pilot if name in _ADDED}
    changes |= {
        name: lerp(_CALMED[name], value, 1 / (1 + 7 * delay)) for name, value in pilot if name in _CALMED
    }
    return pilot.model_copy(update=changes)
