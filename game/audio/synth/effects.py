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
EFFECTS = (*_LOOPS, *_SHOTS, *(f"place_{name}" for name in PLACES))


def synthesise_effect(name: str) -> Clip:
    random = np.random.default_rng(list(name.encode()))
    if name in _LOOPS:
        return as_loop(_LOOPS[name](random))
    if name in _SHOTS:
        return as_shot(_SHOTS[name](random))
    return bed(PLACES[name.removeprefix("place_")], random)
