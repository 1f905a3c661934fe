"""The ambience of each place: a quiet background loop."""

from typing import NamedTuple

import numpy as np

from game.audio.clip import Clip
from game.audio.dsp import RATE, Random, as_loop, filtered, frequencies, noise, wander

_LENGTH = 7 * RATE


class Layer(NamedTuple):
    """A band of noise that swells and sinks."""

    low: float
    high: float
    level: float
    swell: float
    swells_per_second: float


_BREEZE = Layer(120, 600, 1, 0.3, 0.4)
_LEAVES = Layer(1500, 3500, 0.3, 0.5, 0.5)
_TRAFFIC = Layer(45, 220, 1.2, 0.2, 0.3)

PLACES = {
    "playground": (_BREEZE, _LEAVES),
    "plain": (_BREEZE,),
    "docks": (_TRAFFIC, Layer(350, 1200, 0.5, 0.7, 2)),
    "pass": (Layer(250, 900, 1, 0.45, 0.3), _LEAVES),
    "canyon": (Layer(80, 320, 1, 0.4, 0.3), Layer(520, 560, 0.4, 0.7, 0.4)),
    "city": (_TRAFFIC, Layer(500, 1300, 0.45, 0.6, 0.25)),
    "glacier": (Layer(500, 800, 1, 0.55, 0.5), Layer(2000, 4000, 0.3, 0.6, 0.8)),
    "archipelago": (Layer(90, 500, 1, 0.5, 0.2), Layer(700, 3000, 0.8, 0.7, 0.2)),
    "circuit": (_BREEZE, Layer(550, 1300, 0.9, 0.18, 5)),
}


def bed(layers: tuple[Layer, ...], random: Random) -> Clip:
    sound = np.zeros(_LENGTH)
    for layer in layers:
        swelling = np.exp(layer.swell * wander(random, _LENGTH, layer.swells_per_second))
        sound += layer.level * swelling * noise(random, _LENGTH, layer.low, layer.high)
    # The background has little treble, so half the sample rate will do, and halves the file.
    return as_loop(filtered(sound, frequencies(_LENGTH) < RATE / 4)[::2], RATE // 2)
