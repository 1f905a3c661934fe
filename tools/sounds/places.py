"""The ambience of each place: a quiet background loop."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.audio.clip import Clip, Signal
from game.audio.dsp import RATE, Random, as_loop, noise, wander
from tools.sounds.calls import croaks
from tools.sounds.tones import at_half_rate, bubble, glide, grains, times, tone

_SECONDS = 7
_LENGTH = _SECONDS * RATE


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
    "island": (Layer(90, 500, 0.8, 0.45, 0.15), Layer(700, 3000, 0.45, 0.65, 0.15), _LEAVES),
    "circuit": (_BREEZE, Layer(550, 1300, 0.9, 0.18, 5)),
    "carpark": (_TRAFFIC, Layer(300, 900, 0.5, 0.08, 3)),
    "volcano": (
        Layer(30, 120, 1.3, 0.45, 1.2),
        Layer(200, 600, 0.5, 0.4, 0.3),
        Layer(2200, 4500, 0.3, 0.7, 0.35),
    ),
    "paddies": (Layer(120, 600, 0.7, 0.3, 0.4), Layer(1800, 4200, 0.35, 0.6, 0.4)),
}


def _ventilation(random: Random) -> Signal:
    """Two fans that run not quite together, and the buzz of strip lights."""
    fans = sum(
        tone(glide(pitch * (1 + 0.002 * wander(random, _LENGTH, 2))), (1, 0.6, 0.3, 0.25))
        for pitch in (87, 88.3)
    )
    return 0.7 * fans + 0.2 * tone(2 * np.pi * 100 * times(_SECONDS), 1 / np.sqrt(np.arange(1, 15)))


def _cinders(random: Random) -> Signal:
    return 0.2 * grains(random, _LENGTH, 25, 700, 3000)


def _flooded_fields(random: Random) -> Signal:
    """Water that trickles from terrace to terrace, and far frogs. Each croaks a whole number of times."""
    time, sound = times(_SECONDS), np.zeros(_LENGTH)
    for pitch in random.uniform(500, 1900, 260):
        drop = random.random() * bubble(times(0.1), pitch, 0.012)
        sound[(random.integers(_LENGTH) + np.arange(len(drop))) % _LENGTH] += 2 * drop
    for pitch, rasp, count in ((1500, 70, 17), (1150, 55, 13), (1900, 84, 23), (720, 41, 8)):
        chorus = np.exp(0.5 * wander(random, _LENGTH, 0.4))
        sound += 1.3 * chorus * croaks(time, pitch, rasp, _SECONDS / count, random.random())
    return sound


_DETAILS: dict[str, Callable[[Random], Signal]] = {
    "carpark": _ventilation,
    "volcano": _cinders,
    "paddies": _flooded_fields,
}
"""What is more than a band of noise."""


def bed(place: str, random: Random) -> Clip:
    sound = np.zeros(_LENGTH)
    for layer in PLACES[place]:
        swelling = np.exp(layer.swell * wander(random, _LENGTH, layer.swells_per_second))
        sound += layer.level * swelling * noise(random, _LENGTH, layer.low, layer.high)
    if place in _DETAILS:
        sound += _DETAILS[place](random)
    return as_loop(at_half_rate(sound), RATE // 2)
