"""The sounds around an event: a crowd, time that slows down, and a cover that comes off."""

from collections.abc import Callable

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import RATE, Random, banded, noise, unit
from tools.sounds.tones import decay, echoing, glide, thump, times

_VOWEL = (650, 900, 1.0), (1050, 1400, 0.7), (2400, 3000, 0.2)
"""The bands of an open "ah", each with its level."""


def _swell(time: Signal, rise: float, until: float) -> Signal:
    return np.asarray((1 - np.exp(-time / rise)) * np.clip((time[-1] - time) / (time[-1] - until), 0, 1))


def _claps(random: Random, time: Signal, people: int) -> Signal:
    """Each claps at a pace of their own, and their hands have a pitch of their own."""
    total, tail = np.zeros(len(time)), times(0.03)
    for _ in range(people):
        pitch, period = random.uniform(800, 2400), random.uniform(0.17, 0.3)
        clap = noise(random, len(tail), 0.6 * pitch, 1.7 * pitch) * decay(tail, 0.005, 0.0003)
        starts = np.arange(random.uniform(0, 0.4), time[-1] * random.uniform(0.65, 0.98), period)
        for start in ((starts + random.uniform(0, 0.02, len(starts))) * RATE).astype(int):
            piece = total[start : start + len(clap)]
            piece += clap[: len(piece)] * random.uniform(0.3, 1)
    return unit(total)


def _applause(random: Random) -> Signal:
    time = times(2.8)
    return echoing(random, _claps(random, time, 22) * _swell(time, 0.2, 1.5), 0.15, 0.4)


def _cheer(random: Random) -> Signal:
    """Many voices that rise and sink, over applause, with two whistles."""
    time = times(3.6)
    voices = np.zeros(len(time))
    for _ in range(36):
        since = np.clip((time - random.uniform(0, 0.7)) / random.uniform(1.3, 2.8), 0, 1)
        arch = np.sin(np.pi * since**0.55)
        pitch = random.uniform(150, 420) * (0.8 + 0.3 * arch + 0.012 * np.sin(random.uniform(25, 45) * time))
        voices += (np.cumsum(pitch) / RATE % 1 - 0.5) * arch
    breath = noise(random, len(time), 300, 3500) * _swell(time, 0.25, 1.0)
    throats = unit(voices) + 0.6 * breath
    roar = unit(np.sum([level * banded(throats, low, high) for low, high, level in _VOWEL], axis=0))
    for start, pitch in ((0.5, 2300), (1.3, 2750)):
        arch = np.sin(np.pi * np.clip((time - start) / 0.55, 0, 1))
        roar += 0.5 * np.sin(glide(pitch * (0.8 + 0.25 * arch))) * arch
    return echoing(random, roar + 0.5 * _claps(random, time, 34) * _swell(time, 0.5, 2.2), 0.25, 0.5)


def _slow_motion(random: Random) -> Signal:
    """A rush of air whose pitch falls away, onto a soft boom."""
    time, tops = times(1.3), np.geomspace(4000, 220, 7)
    bands = [
        noise(random, len(time), top / 2, top) * decay(time, 0.06 + 0.04 * at, 0.04, 0.05 * at)
        for at, top in enumerate(tops)
    ]
    return np.asarray(np.sum(bands, axis=0) + 3 * thump(time, 58, 0.3, 0.1))


def _cover(random: Random) -> Signal:
    """Cloth that slides faster and faster, and flaps free."""
    time = times(1.2)
    slide = np.minimum(time / 0.7, 1) ** 2 * np.exp(-np.maximum(time - 0.7, 0) / 0.1)
    flaps = np.sum([decay(time, 0.035, 0.008, start) for start in (0.68, 0.8, 0.89)], axis=0)
    rustle = noise(random, len(time), 900, 4500) * (1 + 0.35 * np.sin(60 * time**2))
    return np.asarray(rustle * slide + 2.2 * noise(random, len(time), 90, 600) * flaps)


CEREMONY_SHOTS: dict[str, Callable[[Random], Signal]] = {
    "applause": _applause,
    "cheer": _cheer,
    "slow_motion": _slow_motion,
    "cover": _cover,
}
