"""What the weather and the night add to a place's ambience."""

from collections.abc import Callable

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import RATE, Random, noise, wander
from tools.sounds.tones import decay, glide, grains, times, tone

_SECONDS = 4
_LENGTH = _SECONDS * RATE


def _rain(random: Random) -> Signal:
    """A hiss of far drops, and near ones that patter on the bodywork."""
    hiss = noise(random, _LENGTH, 1800, 7000) * np.exp(0.12 * wander(random, _LENGTH, 0.6))
    return (
        hiss + 0.8 * grains(random, _LENGTH, 260, 1500, 6000) + 0.5 * grains(random, _LENGTH, 45, 350, 1300)
    )


def _snow(random: Random) -> Signal:
    """A cold wind that whistles, and flakes too fine to patter."""
    gust = wander(random, _LENGTH, 0.5)
    whistle = np.sin(glide(760 * (1 + 0.12 * gust + 0.03 * wander(random, _LENGTH, 120))))
    flakes = 0.2 * grains(random, _LENGTH, 2500, 4000, 8000)
    return (noise(random, _LENGTH, 300, 900) + 0.9 * whistle) * np.exp(0.4 * gust) + flakes


def _fog(random: Random) -> Signal:
    """Still, heavy air."""
    return noise(random, _LENGTH, 50, 170) * np.exp(0.25 * wander(random, _LENGTH, 0.4))


def _night(random: Random) -> Signal:
    """Crickets. Each chirps a whole number of times, so that the loop closes."""
    time, sound = times(_SECONDS), np.zeros(_LENGTH)
    for pitch, chirps, level in ((4300, 9, 1), (4750, 11, 0.6), (3900, 7, 0.4)):
        within = (time * chirps / _SECONDS + random.random()) % 1
        pulses = np.sin(4 * np.pi * np.minimum(within / 0.3, 1)) ** 2
        sound += level * pulses * np.sin(2 * np.pi * pitch * time)
    return sound + 0.04 * noise(random, _LENGTH, 3800, 5200)


def _thunder(random: Random) -> Signal:
    time = times(2.6)
    rolling = noise(random, len(time), 35, 190) * np.exp(0.6 * wander(random, len(time), 7))
    return rolling * decay(time, 0.9, 0.12) + 0.3 * grains(random, len(time), 90, 200, 900) * decay(
        time, 0.3, 0.03
    )


def _fog_horn(_: Random) -> Signal:
    """Two notes, of which the second is a fourth lower."""
    time = times(2.2)
    pitch = np.interp(time, (1.0, 1.1), (147, 110))
    return tone(glide(pitch), (1, 0.6, 0.3, 0.1)) * decay(time, 3, 0.15)


def _owl(_: Random) -> Signal:
    time = times(1.3)
    hoots = sum(decay(time, fall, 0.04, start) for start, fall in ((0, 0.08), (0.45, 0.04), (0.62, 0.2)))
    return np.asarray(tone(glide(430 - 45 * time), (1, 0.08)) * hoots)


WEATHER_LOOPS: dict[str, Callable[[Random], Signal]] = {
    "weather_rain": _rain,
    "weather_snow": _snow,
    "weather_fog": _fog,
    "night": _night,
}
WEATHER_SHOTS: dict[str, Callable[[Random], Signal]] = {
    "thunder": _thunder,
    "fog_horn": _fog_horn,
    "owl": _owl,
}
