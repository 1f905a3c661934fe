"""The echo under a roof. Panda3D's mixer has no reverb, so it is late copies of the player's sounds."""

import math
from collections import deque

from game.audio.layers import Layers

_DELAY, _FALL = 0.1, 0.25  # s
_GAIN = 0.45
_DETUNE = 0.99
"""At the very same pitch, a copy could cancel a steady note."""
_INAUDIBLE = 0.004
_REPEATS = ((0.11, 0.35), (0.26, 0.15))
"""The delay and the gain of each echo of a shot."""


class LoopEcho:
    def __init__(self) -> None:
        self._clock = 0.0
        self._on_the_way: deque[tuple[float, Layers]] = deque()
        self._ringing: Layers = {}

    def follow(self, layers: Layers, dt: float) -> Layers:
        """What comes back now of the layers that it was given. It dies away more slowly than they do."""
        self._clock += dt
        self._on_the_way.append((self._clock + _DELAY, layers))
        fall = math.exp(-dt / _FALL)
        ringing = {
            name: (gain * fall, rate) for name, (gain, rate) in self._ringing.items() if gain > _INAUDIBLE
        }
        while self._on_the_way[0][0] <= self._clock:
            for name, (gain, rate) in self._on_the_way.popleft()[1].items():
                ringing[name] = max(_GAIN * gain, ringing.get(name, (0.0, 1.0))[0]), _DETUNE * rate
        self._ringing = ringing
        return ringing


class ShotEcho:
    def __init__(self) -> None:
        self._waiting: list[tuple[float, str, float, float]] = []

    def add(self, name: str, volume: float, rate: float) -> None:
        self._waiting += [(delay, name, gain * volume, rate) for delay, gain in _REPEATS]

    def due(self, dt: float) -> list[tuple[str, float, float]]:
        """The name, volume and rate of each echo that comes back now."""
        arrived = [(name, volume, rate) for wait, name, volume, rate in self._waiting if wait <= dt]
        self._waiting = [
            (wait - dt, name, volume, rate) for wait, name, volume, rate in self._waiting if wait > dt
        ]
        return arrived
