"""Every sound but the engines, by name."""

import numpy as np

from game.audio.clip import Clip
from game.audio.synth.dsp import as_loop, as_shot
from game.audio.synth.loops import LOOPS
from game.audio.synth.places import PLACES, bed
from game.audio.synth.shots import SHOTS

EFFECTS = (*LOOPS, *SHOTS, *(f"place_{name}" for name in PLACES))


def synthesise_effect(name: str) -> Clip:
    random = np.random.default_rng(list(name.encode()))
    if name in LOOPS:
        return as_loop(LOOPS[name](random))
    if name in SHOTS:
        return as_shot(SHOTS[name](random))
    return bed(PLACES[name.removeprefix("place_")], random)
