"""Each vehicle's voice through one scene, as `sidestep sound` would render it, and how to measure it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.audio.offline import render
from tests.audio.measures import RATE, peak, spectrum
from tests.driving import Drive, vehicle

STEP = 1 / 60
REV = 0.7


@cache
def at_rest():
    return Drive("coupe").now._replace(state="ground")


def held(seconds, rev, throttle, **more):
    return [at_rest()._replace(rev=rev, throttle=throttle, **more)] * round(seconds / STEP)


def heard(name, readings, *changes):
    notices = []
    sound = render(vehicle(name, *changes), readings, STEP, notices).samples
    assert not notices
    return sound


class Scene(NamedTuple):
    idle: np.ndarray
    coasting: np.ndarray
    """At `REV`, and so with no lift before it."""
    pulling: np.ndarray
    shaft: float
    """A car's turns a second at `REV`."""

    def order(self, number, sound=None):
        """The level of the tone at so many times the shaft's speed, in dB."""
        hertz = number * self.shaft
        return 20 * np.log10(peak(self.pulling if sound is None else sound, hertz - 3, hertz + 3)[1])

    def strongest_order(self):
        return round(peak(self.pulling, 20, 8000)[0] / self.shaft, 1)


@cache
def scene(name, *changes):
    sound = heard(name, held(2, 0, 0) + held(1.5, REV, 0) + held(1, REV, 1), *changes)
    spec, shaft = vehicle(name, *changes).spec, 0
    if spec.traits.has_wheels:
        idle = 0 if spec.is_electric else spec.engine.idle_rpm
        shaft = (idle + REV * (spec.engine.redline_rpm - idle)) / 60
    parts = (
        sound[round(start * RATE) : round(end * RATE)] for start, end in ((0, 1.95), (2.75, 3.5), (3.75, 4.5))
    )
    return Scene(*parts, shaft)


def timbre(sound):
    """Each sixth of an octave's share of the sound, in dB, from 60 Hz to 7.7 kHz."""
    hertz, sizes = spectrum(sound)
    power = np.histogram(hertz, 60 * 2 ** (np.arange(43) / 6), weights=sizes**2)[0]
    return 10 * np.log10(power / power.sum() + 1e-4)


def throb(sound, slowest, fastest):
    """How deeply its loudness swings, at between so many times a second."""
    swings = np.abs(np.fft.rfft(np.abs(sound)))
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    return 2 * np.linalg.norm(swings[(hertz > slowest) & (hertz < fastest)]) / swings[0]
