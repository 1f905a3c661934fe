"""Filters and noise. Each treats its signal as periodic, so a filtered loop still repeats with no click."""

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


def as_loop(signal: Signal, rate: int = RATE) -> Clip:
    return Clip(0.8 * np.tanh(unit(signal - signal.mean()) * LOOP_LEVEL / 0.8), rate)


def muffled(clip: Clip) -> Clip:
    """A loop as it is heard from the cockpit, with less treble."""
    hertz = frequencies(len(clip.samples), clip.rate)
    return Clip(filtered(clip.samples, 0.06 + 0.94 / (1 + (hertz / 750) ** 2)), clip.rate)
