"""Tones, clicks and envelopes, which the effects are made of."""

from collections.abc import Iterable

import numpy as np

from game.audio.clip import Clip, Signal
from game.audio.dsp import RATE, Random, banded, filtered, frequencies, noise, unit


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def grains(random: Random, length: int, per_second: float, low: float, high: float) -> Signal:
    """Tiny random clicks of very different sizes: grit, crunch and crackle."""
    count = max(1, round(per_second * length / RATE))
    clicks = np.zeros(length)
    clicks[random.integers(length, size=count)] = random.choice((-1, 1), count) * random.random(count) ** 2
    return banded(clicks, low, high)


def glide(pitch: Signal) -> Signal:
    """The phase of a tone that follows `pitch`, in Hz, nudged to end on a whole turn."""
    turns = np.cumsum(pitch) / RATE
    return np.asarray(2 * np.pi * turns * round(turns[-1]) / turns[-1])


def tone(phase: Signal, harmonics: Iterable[float]) -> Signal:
    parts = [level * np.sin(number * phase + number**2) for number, level in enumerate(harmonics, 1)]
    return unit(np.sum(parts, axis=0))


def decay(time: Signal, fall: float, rise: float = 0.001, start: float = 0) -> Signal:
    since = np.maximum(time - start, 0)
    return np.asarray(np.exp(-since / fall) * (1 - np.exp(-since / rise)))


def ring(time: Signal, pitch: float, fall: float, start: float = 0) -> Signal:
    return np.sin(2 * np.pi * pitch * (time - start)) * decay(time, fall, start=start)


def thump(time: Signal, pitch: float, fall: float, start: float = 0) -> Signal:
    sagging = pitch * (1 + 1.2 * np.exp(-np.maximum(time - start, 0) / 0.018))
    return np.sin(glide(sagging)) * decay(time, fall, start=start)


def burst(random: Random, time: Signal, low: float, high: float, fall: float, start: float = 0) -> Signal:
    return noise(random, len(time), low, high) * decay(time, fall, start=start)


def metal(random: Random, time: Signal, low: float, high: float, fall: float, start: float = 0) -> Signal:
    """A struck panel: many unrelated modes, of which the low ones last longest."""
    pitches = low * (high / low) ** random.random(18)
    return np.asarray(
        0.25 * np.sum([ring(time, pitch, fall * (low / pitch) ** 0.5, start) for pitch in pitches], axis=0)
    )


def bubble(time: Signal, pitch: float, fall: float, start: float = 0) -> Signal:
    rising = pitch * (1 + 9 * np.clip(time - start, 0, 0.08))
    return np.sin(glide(rising)) * decay(time, fall, start=start)


def echoing(random: Random, signal: Signal, fall: float, wet: float) -> Signal:
    """As heard among walls. `wet` is the level of the echo against that of the sound."""
    time = np.arange(len(signal)) / RATE
    room = noise(random, len(time), 150, 3000) * decay(time, fall, 0.02, 0.02)
    echo = filtered(np.pad(signal, (0, len(signal))), np.fft.rfft(room, 2 * len(signal)))[: len(signal)]
    return unit(signal) + wet * unit(echo)


def at_half_rate(signal: Signal) -> Signal:
    """For a sound with little treble, whose file is then half the size."""
    return filtered(signal, frequencies(len(signal)) < RATE / 4)[::2]


def as_shot(signal: Signal, rate: int = RATE) -> Clip:
    """A one-shot clip: scaled to full volume, and faded in and out so that it does not click."""
    position = np.arange(len(signal))
    edges = np.minimum(np.minimum(position / 8, position[::-1] / (0.2 * len(signal))), 1)
    faded = signal * edges
    return Clip(0.95 * faded / np.abs(faded).max(), rate)
