"""Things that give way, by material: the hit, in several takes, and a piece of it that lands."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from game.audio.breaks import TAKES
from game.audio.clip import Signal
from game.audio.dsp import Random, filtered, frequencies, highpass, noise, wander
from tools.sounds.tones import bubble, burst, decay, glide, grains, metal, ring, thump, times

Strike = Callable[[Random, Signal, float], Signal]
"""One knock on a material, at a given time. Each is tuned a little differently."""


def _modes(time: Signal, pitch: float, ratios: Sequence[float], fall: float, start: float) -> Signal:
    modes = [ring(time, pitch * ratio, fall / ratio**0.5, start) / ratio**0.4 for ratio in ratios]
    return np.asarray(np.sum(modes, axis=0))


def _plank(random: Random, time: Signal, start: float) -> Signal:
    board = _modes(time, random.uniform(230, 480), (1, 1.7, 2.76, 4.1, 5.4), 0.022, start)
    return board + 0.4 * burst(random, time, 600, 3500, 0.006, start)


def _sheet(random: Random, time: Signal, start: float) -> Signal:
    return metal(random, time, 420, 5200, 0.13, start) + 0.3 * burst(random, time, 1500, 7000, 0.006, start)


def _barrel(random: Random, time: Signal, start: float) -> Signal:
    hollow = _modes(time, random.uniform(135, 175), (1, 1.59, 2.14, 2.65, 3.5), 0.085, start)
    return hollow + 0.8 * metal(random, time, 500, 2800, 0.07, start)


def _shell(random: Random, time: Signal, start: float) -> Signal:
    body = _modes(time, random.uniform(380, 620), (1, 2.3, 3.9), 0.012, start)
    return body + 0.5 * burst(random, time, 1200, 4500, 0.007, start)


def _tyre(random: Random, time: Signal, start: float) -> Signal:
    air = 0.5 * _modes(time, random.uniform(210, 260), (1, 2), 0.06, start)
    return (
        thump(time, random.uniform(85, 110), 0.04, start)
        + air
        + 0.2 * burst(random, time, 300, 1400, 0.01, start)
    )


def _cane(random: Random, time: Signal, start: float) -> Signal:
    tube = _modes(time, random.uniform(430, 880), (1, 2.08, 3.1), 0.035, start)
    return tube + 0.25 * burst(random, time, 1500, 5000, 0.004, start)


def _shard(random: Random, time: Signal, start: float) -> Signal:
    return _modes(time, random.uniform(1500, 3300), (1, 1.47, 2.3), 0.025, start)


def _splat(random: Random, time: Signal, start: float) -> Signal:
    juice = 0.4 * grains(random, len(time), 1600, 700, 3200) * decay(time, 0.025, 0.004, start)
    return juice + 0.8 * bubble(time, random.uniform(170, 380), 0.022, start)


def _rustle(random: Random, time: Signal, start: float) -> Signal:
    stalks = 0.3 * grains(random, len(time), 3500, 1500, 6000) * decay(time, 0.05, 0.008, start)
    return stalks + 0.5 * burst(random, time, 90, 450, 0.03, start)


def _flap(random: Random, time: Signal, start: float) -> Signal:
    return noise(random, len(time), 250, 1900) * decay(time, 0.012, 0.005, start)


def _scatter(random: Random, time: Signal, strike: Strike, count: int) -> Signal:
    """Bits that come down after the hit, ever fainter."""
    shares = random.uniform(0.08, 0.72, count)
    bits = [(0.9 - at) * random.uniform(0.2, 0.6) * strike(random, time, at * time[-1]) for at in shares]
    return np.asarray(np.sum(bits, axis=0))


def _splinters(random: Random, time: Signal, low: float, high: float, fall: float) -> Signal:
    """A sharp crack, and fibres that tear after it."""
    tearing = grains(random, len(time), 650, low, high) * decay(time, fall, 0.003)
    return 1.2 * burst(random, time, low, 2 * high, 0.005) + 0.7 * tearing


def _wood(random: Random) -> Signal:
    time = times(0.5)
    hit = (
        0.6 * thump(time, 100, 0.03)
        + _plank(random, time, 0)
        + _plank(random, time, random.uniform(0.015, 0.04))
    )
    return hit + _splinters(random, time, 700, 3800, 0.055) + _scatter(random, time, _plank, 5)


def _metal(random: Random) -> Signal:
    """A clang, and a plate that wobbles as it flies."""
    time = times(0.65)
    wobble = 1 + 0.6 * np.sin(glide(random.uniform(11, 17) * (1 - 0.5 * time)))
    pole = 0.3 * _modes(time, random.uniform(190, 290), (1, 2.76, 5.4), 0.2, 0)
    return (
        thump(time, 90, 0.03)
        + (1.5 * _sheet(random, time, 0) + pole) * wobble
        + burst(random, time, 300, 4000, 0.012)
    )


def _drum(random: Random) -> Signal:
    time = times(0.6)
    return thump(time, 75, 0.04) + _barrel(random, time, 0) + 0.5 * burst(random, time, 400, 3500, 0.01)


def _plastic(random: Random) -> Signal:
    time = times(0.3)
    hit = 0.7 * thump(time, 150, 0.018) + 1.4 * _shell(random, time, 0)
    return hit + 0.4 * _splinters(random, time, 1800, 5000, 0.02) + _scatter(random, time, _shell, 3)


def _straw(random: Random) -> Signal:
    time = times(0.5)
    stalks = grains(random, len(time), 2600, 1500, 6500) * np.exp(0.4 * wander(random, len(time), 25))
    puff = 0.7 * noise(random, len(time), 130, 750) * decay(time, 0.05, 0.006)
    return 1.6 * thump(time, 70, 0.05) + puff + 0.5 * stalks * decay(time, 0.15, 0.012)


def _rubber(random: Random) -> Signal:
    time = times(0.45)
    return 1.3 * _tyre(random, time, 0) + _scatter(random, time, _tyre, 3)


def _fruit(random: Random) -> Signal:
    """A stall: its frame, its awning, and its goods."""
    time = times(0.9)
    frame = 1.4 * thump(time, 70, 0.05) + _plank(random, time, 0) + _plank(random, time, 0.05)
    goods = _splat(random, time, 0.03) + 1.8 * _scatter(random, time, _splat, 12)
    falling = _scatter(random, time, _plank, 5) + 0.5 * _scatter(random, time, _flap, 5)
    return frame + _splinters(random, time, 600, 3200, 0.08) + goods + falling


def _cloth(random: Random) -> Signal:
    """A thin pole snaps, and its flag whips past."""
    time = times(0.35)
    starts = np.cumsum(random.uniform(0.035, 0.06, 5))
    whipping = sum(0.7**index * _flap(random, time, start) for index, start in enumerate(starts))
    return _shell(random, time, 0) + whipping


def _bamboo(random: Random) -> Signal:
    """A cane splits, and knocks against its neighbours as its leaves come down."""
    time = times(0.55)
    leaves = 0.1 * noise(random, len(time), 2500, 6500) * decay(time, 0.16, 0.08)
    split = 1.4 * _cane(random, time, 0) + 0.8 * _splinters(random, time, 1300, 4500, 0.03)
    return split + leaves + 1.3 * _scatter(random, time, _cane, 4)


def _pottery(random: Random) -> Signal:
    time = times(0.55)
    earth = thump(time, 90, 0.035) + 0.4 * burst(random, time, 200, 1200, 0.06)
    smash = (
        0.7 * burst(random, time, 1500, 7000, 0.025) + _shard(random, time, 0) + _shard(random, time, 0.012)
    )
    return earth + smash + _scatter(random, time, _shard, 12)


def _hit(random: Random, make: Callable[[Random], Signal]) -> Signal:
    """An engine masks the bass, so that is thinned. The first peak is squeezed, so that the rest is heard."""
    sound = make(random)
    sound = filtered(sound, 0.35 + highpass(frequencies(len(sound)), 500))
    return np.tanh(5 * sound / np.abs(sound).max())


def _clatter(random: Random, strike: Strike) -> Signal:
    """It lands, and bounces twice."""
    time = times(0.3)
    bounces = [size * strike(random, time, start) for start, size in ((0, 1), (0.1, 0.45), (0.165, 0.2))]
    return np.asarray(np.sum(bounces, axis=0))


_MATERIALS: dict[str, tuple[Callable[[Random], Signal], Strike]] = {
    "wood": (_wood, _plank),
    "straw": (_straw, _rustle),
    "metal": (_metal, _sheet),
    "drum": (_drum, _barrel),
    "plastic": (_plastic, _shell),
    "rubber": (_rubber, _tyre),
    "fruit": (_fruit, _splat),
    "cloth": (_cloth, _flap),
    "bamboo": (_bamboo, _cane),
    "pottery": (_pottery, _shard),
}
_DULL = ("drum", "rubber", "fruit", "cloth")
_HITS = {
    (material, f"break_{material}_{take}"): partial(_hit, make=make)
    for material, (make, _) in _MATERIALS.items()
    for take in range(TAKES)
}

BRIGHT_BREAKS: dict[str, Callable[[Random], Signal]] = {
    name: make for (material, name), make in _HITS.items() if material not in _DULL
}
DULL_BREAKS: dict[str, Callable[[Random], Signal]] = {
    **{name: make for (material, name), make in _HITS.items() if material in _DULL},
    **{f"clatter_{name}": partial(_clatter, strike=strike) for name, (_, strike) in _MATERIALS.items()},
}
