"""Every sound but the engines, by name."""

import numpy as np

from game.audio.clip import Clip
from game.audio.synth.dsp import as_loop, as_shot
from game.audio.synth.loops import LOOPS
from game.audio.synth.moves import MOVE_LOOPS, MOVE_SHOTS
from game.audio.synth.places import PLACES, bed
from game.audio.synth.shots import SHOTS
from game.audio.synth.weather import WEATHER_LOOPS, WEATHER_SHOTS

_LOOPS, _SHOTS = LOOPS | MOVE_LOOPS | WEATHER_LOOPS, SHOTS | MOVE_SHOTS | WEATHER_SHOTS
AMBIENCE = (*WEATHER_LOOPS, *WEATHER_SHOTS, *(f"place_{name}" for name in PLACES))
"""Long, quick to make, and few are heard on one track. So they are made when needed, and not shipped."""
SHIPPED = tuple(name for name in (*_LOOPS, *_SHOTS) if name not in AMBIENCE)


def synthesise_effect(name: str) -> Clip:
    random = np.random.default_rng(list(name.encode()))
    if name in _LOOPS:
        return as_loop(_LOOPS[name](random))
    if name in _SHOTS:
        return as_shot(_SHOTS[name](random))
    return bed(PLACES[name.removeprefix("place_")], random)
