"""The sounds of things that give way. No two hits in a row are alike, and a heap of them does not clip."""

import math
import random
from typing import NamedTuple

from game.physics.reading import Event
from game.physics.scalars import clamp

TAKES = 3
"""Recordings of each material's hit."""
_USUAL_MASS, _FULL_SPEED = 40.0, 25.0  # kg, m/s
_LOUDEST, _CLATTER_GAIN = 0.5, 0.3
_SHORTEST_GAP = {"break": 0.06, "clatter": 0.11}
"""Seconds between two sounds of one material. Any closer, and the ear hears one."""
_DIN_FALL = 0.18  # s
_MOST_DIN = 0.6
"""The most that the gains of the latest sounds add up to."""


class Smash(NamedTuple):
    name: str
    gain: float
    rate: float


class BreakSounds:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._clock = self._din = 0.0
        self._heard_at: dict[tuple[str, str], float] = {}
        self._takes: dict[str, int] = {}

    def advance(self, dt: float) -> None:
        self._clock += dt
        self._din *= math.exp(-dt / _DIN_FALL)

    def smash(self, event: Event, mass: float) -> Smash | None:
        """The sound of a `break` or a `clatter`, unless one like it has only just begun.

        A `mass` of 0 is unknown.
        """
        material, key = event.detail, (event.kind, event.detail)
        if self._clock - self._heard_at.get(key, -math.inf) < _SHORTEST_GAP[event.kind]:
            return None
        self._heard_at[key] = self._clock
        if event.kind == "clatter":
            name = f"clatter_{material}"
            gain, rate = _CLATTER_GAIN * (0.3 + 0.7 * event.strength), 1.15 - 0.4 * event.strength
        else:
            self._takes[material] = (self._takes.get(material, 0) + self._random.randrange(1, TAKES)) % TAKES
            name = f"break_{material}_{self._takes[material]}"
            pace, weight = min(event.strength / _FULL_SPEED, 1.0), max(mass or _USUAL_MASS, 1.0) / _USUAL_MASS
            gain = min((0.12 + 0.33 * pace**0.7) * weight**0.14, _LOUDEST)
            rate = clamp(weight**-0.11, 0.72, 1.2) * (0.92 + 0.12 * pace)
        gain = min(gain * self._random.uniform(0.8, 1), _MOST_DIN - self._din)
        self._din += gain
        return Smash(name, gain, rate)
