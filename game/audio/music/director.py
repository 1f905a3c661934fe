"""Decides from the run how many layers play, and when the music ducks."""

from collections.abc import Iterable
from typing import NamedTuple

from game.audio.music.pieces import STEMS
from game.physics.reading import Event
from game.race.simulation import Simulation

_COMBO_STEPS = (2, 4)
"""The multipliers that each add a layer."""
_FULL_BOOST = 3
_BOOST_LINGERS = 8.0  # s, which is four bars or so
_CRASH = 6.0  # m/s lost in one impact
_CRASH_TIME = 1.4
_CRASH_DUCK, _PAUSE_DUCK, _REWIND_DUCK = 0.25, 0.45, 0.4


class Stakes(NamedTuple):
    """What the music needs to know of a player's run."""

    under_way: bool = True
    """False in the countdown and after the finish."""
    multiplier: int = 1
    last_lap: bool = False

    @classmethod
    def of(cls, simulation: Simulation, racer: int) -> "Stakes":
        who, clock = simulation.racers[racer], simulation.clock
        return cls(
            clock >= 0 and not who.finished, who.score.multiplier, simulation.mode.is_last_lap(who, clock)
        )


class Mood(NamedTuple):
    layers: int
    duck: float = 1.0
    """A gain."""
    muffled: bool = False


ALL_IN = Mood(len(STEMS))
PAUSED = Mood(1, _PAUSE_DUCK, muffled=True)


class Director:
    def __init__(self) -> None:
        self._boost_left = self._full_boost_left = self._crash_left = 0.0

    def mood(self, stakes: Stakes, events: Iterable[Event], rewinding: bool, dt: float) -> Mood:
        """`events` are the player's own."""
        self._boost_left -= dt
        self._full_boost_left -= dt
        self._crash_left -= dt
        for event in events:
            if event.kind == "boost":
                self._boost_left = _BOOST_LINGERS
                if event.strength >= _FULL_BOOST:
                    self._full_boost_left = _BOOST_LINGERS
            elif event.kind == "impact" and event.strength >= _CRASH and event.detail != "ground":
                self._crash_left, self._boost_left, self._full_boost_left = _CRASH_TIME, 0.0, 0.0
        layers = self._layers(stakes)
        if rewinding:
            return Mood(layers, _REWIND_DUCK, muffled=True)
        if self._crash_left > 0:
            share = self._crash_left / _CRASH_TIME
            return Mood(layers, 1 - (1 - _CRASH_DUCK) * share, muffled=share > 0.5)
        return Mood(layers)

    def _layers(self, stakes: Stakes) -> int:
        if not stakes.under_way:
            return 1
        if stakes.last_lap:
            return len(STEMS)
        combo = sum(stakes.multiplier >= step for step in _COMBO_STEPS)
        return min(2 + combo + (self._boost_left > 0) + (self._full_boost_left > 0), len(STEMS))
