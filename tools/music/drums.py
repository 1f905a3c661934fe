"""The drum kit: falling sines for skins, and filtered noise for wires, beads and metal."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from scipy.signal import butter, sosfilt

from game.audio.clip import Signal
from game.audio.dsp import Random
from tools.music.instruments import panned, smooth
from tools.music.score import RATE
from tools.sounds.tones import decay

TAKES = 4
"""Strokes of each drum that take turns, so that a roll is no machine gun."""


def _noise(random: Random, time: Signal, low: float, high: float, width: float = 0.3) -> Signal:
    white = random.standard_normal(len(time)) + width * random.standard_normal((2, len(time)))
    band = sosfilt(butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return np.asarray(band / band.std())


def _skin(time: Signal, pitch: float, bend: float, settle: float, fall: float) -> Signal:
    turns = np.cumsum(pitch * (1 + bend * np.exp(-time / settle))) / RATE
    return np.sin(2 * np.pi * turns) * decay(time, fall, 0.0005)


def _kick(random: Random, time: Signal, pitch: float, fall: float, click: float) -> Signal:
    body = np.tanh(1.6 * _skin(time, pitch, 1 + 9 * click, 0.016, fall))
    return body + click * _noise(random, time, 1500, 5000, 0) * decay(time, 0.005, 0.0003)


def _snare(random: Random, time: Signal, pitch: float, fall: float, room: float) -> Signal:
    shell = _skin(time, pitch, 0.4, 0.012, 0.05) + 0.5 * _skin(time, 1.75 * pitch, 0.2, 0.012, 0.035)
    wires = 0.5 * _noise(random, time, 1200, 8500) * decay(time, fall, 0.0005)
    gated = (
        room * _noise(random, time, 400, 5500, 1.5) * decay(time, 0.3, 0.01) * smooth((0.28 - time) / 0.06)
    )
    return np.asarray(shell + wires + gated)


def _clap(random: Random, time: Signal) -> Signal:
    hands = sum(decay(time, 0.005, 0.0004, start) for start in (0, 0.009, 0.019))
    return _noise(random, time, 850, 3800, 0.7) * (hands + 0.7 * decay(time, 0.055, start=0.026))


def _cymbal(random: Random, time: Signal, low: float, fall: float, ring: float, width: float = 0.3) -> Signal:
    # The modes belong to the cymbal, and so are the same at every stroke.
    modes = np.random.default_rng(round(low)).uniform(0.7 * low, 10500, (60, 1))
    metal = np.sin(2 * np.pi * (modes * time + random.random(modes.shape))).sum(axis=0) / 5.5
    stroke = decay(time, fall, 0.0005) + 0.6 * decay(time, 0.012, 0.0005)
    return np.asarray((_noise(random, time, low, 11200, width) + ring * metal) * stroke)


def _shaker(random: Random, time: Signal) -> Signal:
    return _noise(random, time, 4500, 10000) * decay(time, 0.022, 0.012)


def _drum(random: Random, time: Signal, pitch: float, bend: float, fall: float) -> Signal:
    head = _skin(time, pitch, bend, fall / 3, fall) + 0.3 * _skin(
        time, 1.59 * pitch, bend, fall / 3, fall / 2
    )
    return head + 0.14 * _noise(random, time, 700, 4000) * decay(time, 0.012, 0.0004)


def _struck(random: Random, time: Signal, pitches: tuple[float, ...], fall: float) -> Signal:
    modes = sum(_skin(time, pitch, 0, 1, fall / (1 + index / 2)) for index, pitch in enumerate(pitches))
    return modes + 0.3 * _noise(random, time, 1500, 7000) * decay(time, 0.003, 0.0003)


def _taiko(random: Random, time: Signal) -> Signal:
    """A great barrel drum, tuned to D. The stick and the upper modes carry it on small speakers."""
    modes = ((73.4, 0.8, 0.11), (117, 0.7, 0.09), (168, 0.6, 0.07), (262, 0.5, 0.045))
    head = sum(level * _skin(time, pitch, 0.35, 0.025, fall) for pitch, level, fall in modes)
    return np.asarray(np.tanh(head + 0.4 * _noise(random, time, 250, 1800) * decay(time, 0.028, 0.0005)))


def _gong(random: Random, time: Signal) -> Signal:
    """The higher a mode, the later it blooms."""
    pitches = np.geomspace(98, 3400, 48) * random.uniform(0.95, 1.05, 48)
    modes = [
        np.sin(2 * np.pi * pitch * time) * decay(time, 1.1, pitch / 6000) / pitch**0.3 for pitch in pitches
    ]
    return np.asarray(np.sum(modes, axis=0))


def _snap(random: Random, time: Signal) -> Signal:
    return _noise(random, time, 1700, 3400) * decay(time, 0.012, 0.0004)


def _swell(random: Random, time: Signal) -> Signal:
    """Noise that rises and brightens. It ends where its stroke is written."""
    share = time / time[-1]
    bands = ((400, 1500, 2), (1500, 4500, 3), (4500, 10500, 5))
    return np.asarray(sum(_noise(random, time, low, high, 1.5) * share**late for low, high, late in bands))


class Drum(NamedTuple):
    make: Callable[[Random, Signal], Signal]
    seconds: float
    peak: float
    pan: float = 0.0
    room: float = 1.0
    """Its share of the part's reverb."""
    leads_in: bool = False


KIT = {
    "kick": Drum(partial(_kick, pitch=52, fall=0.085, click=0.2), 0.4, 0.9, room=0),
    "punch": Drum(partial(_kick, pitch=55, fall=0.06, click=0.32), 0.3, 0.95, room=0),
    "pulse": Drum(partial(_kick, pitch=52, fall=0.12, click=0.03), 0.55, 0.7, room=0.1),
    "snare": Drum(partial(_snare, pitch=190, fall=0.06, room=0), 0.35, 1.0),
    "gated": Drum(partial(_snare, pitch=170, fall=0.07, room=0.2), 0.35, 1.0),
    "clap": Drum(_clap, 0.3, 0.9),
    "rim": Drum(partial(_struck, pitches=(470, 1180, 1750), fall=0.014), 0.1, 0.6, -0.15),
    "hat": Drum(partial(_cymbal, low=6000, fall=0.018, ring=0.5), 0.12, 0.34, 0.3, 0.3),
    "open": Drum(partial(_cymbal, low=5500, fall=0.07, ring=0.6), 0.25, 0.3, 0.3, 0.4),
    "ride": Drum(partial(_cymbal, low=4800, fall=0.22, ring=1.8), 0.9, 0.2, 0.4, 0.5),
    "crash": Drum(partial(_cymbal, low=3200, fall=0.5, ring=0.5, width=1.5), 2.2, 0.45, -0.2),
    "jingle": Drum(partial(_cymbal, low=6600, fall=0.045, ring=2), 0.22, 0.32, -0.45),
    "shaker": Drum(_shaker, 0.12, 0.24, -0.4, 0.5),
    "tom": Drum(partial(_drum, pitch=165, bend=0.5, fall=0.1), 0.5, 0.75, -0.4),
    "mid": Drum(partial(_drum, pitch=123, bend=0.5, fall=0.12), 0.55, 0.75),
    "floor": Drum(partial(_drum, pitch=87, bend=0.5, fall=0.16), 0.7, 0.8, 0.4),
    "bongo": Drum(partial(_drum, pitch=392, bend=0.1, fall=0.035), 0.2, 0.45, 0.5),
    "conga": Drum(partial(_drum, pitch=262, bend=0.08, fall=0.06), 0.3, 0.5, -0.35),
    "block": Drum(partial(_struck, pitches=(990, 2600), fall=0.018), 0.12, 0.35, 0.45),
    "bell": Drum(partial(_struck, pitches=(587, 880, 1480, 2350), fall=0.06), 0.3, 0.33, 0.25),
    "crack": Drum(partial(_snare, pitch=270, fall=0.035, room=0), 0.2, 1.0),
    "snap": Drum(_snap, 0.1, 0.6, 0.2),
    "taiko": Drum(_taiko, 0.7, 0.8, room=0.8),
    "shime": Drum(partial(_drum, pitch=440, bend=0.15, fall=0.028), 0.18, 0.6, 0.3),
    "bamboo": Drum(partial(_struck, pitches=(587, 1230, 1840), fall=0.026), 0.16, 0.45, -0.4),
    "anvil": Drum(partial(_struck, pitches=(1175, 1760, 3170, 4420), fall=0.13), 0.6, 0.4, 0.35),
    "gong": Drum(_gong, 3.5, 0.55),
    "swell": Drum(_swell, 1.5, 0.3, leads_in=True),
}


@cache
def stroke(name: str, take: int) -> Signal:
    """Left and right as two rows. It starts and ends at zero."""
    drum = KIT[name]
    time = np.arange(round(drum.seconds * RATE)) / RATE
    sound = drum.make(np.random.default_rng([take, *name.encode()]), time)
    sound = sound * smooth(time[::-1] / (0.02 if drum.leads_in else 0.3 * drum.seconds))
    return panned((drum.peak * sound / np.abs(sound).max()).astype(np.float32), drum.pan)
