"""After a lift from high revs, unburnt fuel lights in the hot exhaust: pops, bangs and a crackle."""

import math
import random

from game.audio.layers import Shot
from game.config.vehicles.sound import EngineVoice
from game.physics.scalars import clamp, easing

BANGS = ("bang_0", "bang_1", "bang_2")
_POPS = ("pop_low", "pop_high")
_POP_TIME = 0.9
"""Seconds for which any exhaust may pop softly after the throttle is lifted."""
_LOWEST_REV, _HOTTEST_REV = 0.35, 0.8
_BANGS_A_SECOND = 7.5
_SHORTEST_WAIT = 0.3
"""Of the usual wait. Any closer, and two bangs add up and can clip."""
_VOLLEYS = 0.35
"""The chance that a bang lights what lies behind it, so that the next follows at once."""
_BURNT = 0.06
_USUAL_PIPE = 2.4  # m


class Overrun:
    def __init__(self) -> None:
        self.began = False
        """Whether the throttle was lifted from high revs in the last update."""
        self.crackle = 0.0, 1.0
        """The gain and rate of the loop."""
        self._was_open, self._left, self._heat, self._wait = False, 0.0, 0.0, 1.0
        self._random = random.Random(0)

    def update(self, engine: EngineVoice, rev: float, throttle: float, dt: float) -> list[Shot]:
        chance, is_open = self._random, throttle >= 0.5
        self.began, self._was_open = self._was_open and not is_open and rev > _LOWEST_REV, is_open
        self._left = 0.0 if is_open else _POP_TIME if self.began else max(self._left - dt, 0.0)
        shots = []
        if self._left and chance.random() < 9 * self._left * rev * (1 - engine.crackle) * dt:
            shots.append(Shot(chance.choice(_POPS), chance.uniform(0.1, 0.3) * min(1 + engine.rasp, 1.0)))
        if engine.crackle:
            shots += self._burn(engine, rev, is_open, dt)
        return shots

    def _burn(self, engine: EngineVoice, rev: float, is_open: bool, dt: float) -> list[Shot]:
        amount, chance = engine.crackle, self._random
        if is_open:
            heat = clamp((rev - _LOWEST_REV) / (_HOTTEST_REV - _LOWEST_REV), 0.0, 1.0)
            self._heat += (heat - self._heat) * easing(5, dt)
        else:
            self._heat *= math.exp(-dt / (0.5 + 0.8 * amount))
        fuel = 0.0 if is_open else max(self._heat - _BURNT, 0.0)
        pitch, gain = (_USUAL_PIPE / engine.exhaust_length) ** 0.3, self.crackle[0]
        gain += (0.55 * amount**0.7 * fuel - gain) * easing(40 if is_open else 14, dt)
        self.crackle = gain, pitch * (0.75 + 0.4 * rev)
        self._wait -= _BANGS_A_SECOND * amount * fuel * dt
        if self._wait > 0:
            return []
        more = chance.uniform(0, 0.2) if chance.random() < _VOLLEYS else chance.expovariate(1)
        # After a stalled frame, the bangs that were missed do not all come at once.
        self._wait = max(self._wait, -_SHORTEST_WAIT) + _SHORTEST_WAIT + more
        size = (0.36 + 0.14 * amount) * (0.45 + 0.55 * fuel) * chance.uniform(0.55, 1)
        return [Shot(chance.choice(BANGS), size, pitch * chance.uniform(0.85, 1.15))]
