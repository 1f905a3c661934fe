"""Every sound but the engines, by name."""

import numpy as np

from game.audio.clip import Clip
from game.audio.dsp import RATE, as_loop
from tools.sounds.breaks import BRIGHT_BREAKS, DULL_BREAKS
from tools.sounds.calls import CALLS
from tools.sounds.ceremony import CEREMONY_SHOTS
from tools.sounds.loops import LOOPS
from tools.sounds.machines import MACHINE_LOOPS, MACHINE_SHOTS
from tools.sounds.moves import MOVE_LOOPS, MOVE_SHOTS
from tools.sounds.pieces import PIECE_LOOPS, PIECE_SHOTS
from tools.sounds.places import PLACES, bed
from tools.sounds.shots import SHOTS
from tools.sounds.tones import as_shot, at_half_rate
from tools.sounds.weather import WEATHER_LOOPS, WEATHER_SHOTS

_LOOPS = LOOPS | MACHINE_LOOPS | MOVE_LOOPS | WEATHER_LOOPS | PIECE_LOOPS
_SHOTS = SHOTS | MACHINE_SHOTS | MOVE_SHOTS | WEATHER_SHOTS | PIECE_SHOTS | BRIGHT_BREAKS
_DULL_SHOTS = CALLS | DULL_BREAKS | CEREMONY_SHOTS
EFFECTS = (*_LOOPS, *_SHOTS, *_DULL_SHOTS, *(f"place_{name}" for name in PLACES))


def synthesise_effect(name: str) -> Clip:
    random = np.random.default_rng(list(name.encode()))
    if name in _LOOPS:
        return as_loop(_LOOPS[name](random))
    if name in _SHOTS:
        return as_shot(_SHOTS[name](random))
    if name in _DULL_SHOTS:
        return as_shot(at_half_rate(_DULL_SHOTS[name](random)), RATE // 2)
    return bed(name.removeprefix("place_"), random)
