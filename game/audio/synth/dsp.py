"""Filters and noise. Each treats its signal as periodic, so a filtered loop still repeats with no click."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.audio.clip import Clip, Signal

RATE = 24000
LOOP_LEVEL = 0.16
"""The RMS of every loop, so that a voice's gains are its loudness."""

Response = NDArray[Any]
"""A gain, real or complex, for each frequency of a signal's spectrum."""
Random = np.random.Generator


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def frequencies(length: int, rate: int = RATE) -> Signal:
    return np.fft.rfftfreq(length, 1 / rate).astype(np.float64)


def lowpass(hertz: Signal, corner: float, poles: int = 1) -> Response:
    return np.asarray((1 + 1j * hertz / corner) ** -poles)


def highpass(hertz: Signal, corner: float, poles: int = 1) -> Response:
    return np.asarray((1 - lowpass(hertz, corner)) ** poles)


def resonance(hertz: Signal, centre: float, sharpness: float) -> Response:
    """A band-pass with a gain of 1 at its centre."""
    ratio = hertz / centre
    return np.asarray(1j * ratio / (sharpness * (1 - ratio**2) + 1j * ratio))


def filtered(signal: Signal, response: Response) -> Signal:
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def unit(signal: Signal) -> Signal:
    """Scaled to an RMS of 1."""
    return signal / max(float(np.sqrt(np.mean(signal**2))), 1e-12)


def banded(signal: Signal, low: float, high: float) -> Signal:
    hertz = frequencies(len(signal))
    return unit(filtered(signal, highpass(hertz, low, 2) * lowpass(hertz, high, 3)))


def noise(random: Random, length: int, low: float, high: float) -> Signal:
    return banded(random.standard_normal(length), low, high)


def wander(random: Random, length: int, speed: float) -> Signal:
    """A smooth random curve with an RMS of 1, which turns about `speed` times a second."""
    hertz = frequencies(length)
    return unit(filtered(random.standard_normal(length), (hertz > 0) / (1 + (hertz / speed) ** 4)))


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


def as_loop(signal: Signal, rate: int = RATE) -> Clip:
    return Clip(0.8 * np.tanh(unit(signal - signal.mean()) * LOOP_LEVEL / 0.8), rate)


def as_shot(signal: Signal) -> Clip:
    """A one-shot clip: scaled to full volume, and faded in and out so that it does not click."""
    position = np.arange(len(signal))
    edges = np.minimum(np.minimum(position / 8, position[::-1] / (0.2 * len(signal))), 1)
    faded = signal * edges
    return Clip(0.95 * faded / np.abs(faded).max(), RATE)


def muffled(clip: Clip) -> Clip:
    """A loop as it is heard from the cockpit, with less treble."""
    hertz = frequencies(len(clip.samples), clip.rate)
    return Clip(filtered(clip.samples, 0.06 + 0.94 / (1 + (hertz / 750) ** 2)), clip.rate)
