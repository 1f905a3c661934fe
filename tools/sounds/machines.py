"""What engines drive, electric motors, the movers' motors, and fuel that burns in an exhaust."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import (
    RATE,
    Random,
    banded,
    filtered,
    frequencies,
    highpass,
    lowpass,
    noise,
    resonance,
    unit,
    wander,
)
from game.audio.layers import INVERTER_HERTZ, SHAFT_RPM
from game.audio.vehicles.overrun import BANGS
from tools.sounds.tones import burst, decay, glide, grains, ring, thump, times, tone

_LENGTH = 2 * RATE
_HERTZ = frequencies(_LENGTH)


def _shaft(random: Random, hertz: float = SHAFT_RPM / 60, unsteady: float = 0.001) -> Signal:
    return glide(hertz * (1 + unsteady * wander(random, _LENGTH, 12)))


def _orders(random: Random, shaft: Signal, levels: Mapping[float, float], swell: float = 0.12) -> Signal:
    """A tone at each multiple of the shaft's speed, each with a swell of its own."""
    tones = [
        level * np.sin(order * shaft + order**2) * np.exp(swell * wander(random, _LENGTH, 7))
        for order, level in levels.items()
    ]
    return unit(np.sum(tones, axis=0))


def _beats(random: Random, count: int, sizes: tuple[float, ...], uneven: float, loose: float) -> Signal:
    """Impulses that repeat `sizes`. `uneven` varies their size, and `loose` their time."""
    train = np.zeros(_LENGTH)
    moments = (np.arange(count) + random.normal(0, loose, count)) * _LENGTH / count
    train[moments.astype(int) % _LENGTH] = np.resize(sizes, count) * np.exp(random.normal(0, uneven, count))
    return train


def _supercharger(random: Random) -> Signal:
    """Two rotors of three lobes, geared up 2.8 times. Each lobe lets go a puff of air."""
    rotors = 2.8 * _shaft(random)
    whine = _orders(random, rotors, {3: 0.2, 5: 0.12, 6: 1, 7: 0.14, 12: 0.5, 18: 0.2, 24: 0.06})
    return whine + 0.14 * noise(random, _LENGTH, 900, 2200) * (1 + 0.7 * np.sin(6 * rotors))


def _cooling_fan(random: Random) -> Signal:
    """Eleven blades, geared up 1.6 times, and the air that they drive through the fins."""
    shaft = 1.6 * _shaft(random, unsteady=0.004)
    air = noise(random, _LENGTH, 600, 2000) * (1 + 0.4 * np.sin(shaft))
    return 1.2 * _orders(random, shaft, {11: 1, 22: 0.3}, 0.3) + air


def _gears(random: Random) -> Signal:
    """22 straight teeth on a layshaft, which run a little out of true, and a smaller pair behind them."""
    return _orders(random, 0.6 * _shaft(random), {9: 0.4, 21: 0.16, 22: 1, 23: 0.2, 44: 0.22}, 0.2)


def _motor(random: Random, levels: Mapping[float, float]) -> Signal:
    """Eight poles pull on the housing as they pass."""
    return _orders(random, _shaft(random), levels) + 0.22 * noise(random, _LENGTH, 60, 380)


def _inverter(random: Random) -> Signal:
    return np.sin(glide(INVERTER_HERTZ * (1 + 0.002 * wander(random, RATE // 2, 150))))


def _jet(random: Random) -> Signal:
    """The roar of the efflux, which tears, under the compressor's scream."""
    roar = noise(random, _LENGTH, 260, 1500) * np.exp(0.25 * wander(random, _LENGTH, 45))
    scream = _orders(random, _shaft(random, 110, 0.003), {17: 1, 23: 0.5, 34: 0.25})
    return roar + 0.3 * scream + 0.25 * grains(random, _LENGTH, 250, 500, 3000)


def _diesel(random: Random) -> Signal:
    """A slow four: a deep chuff from each cylinder, and the knock of its burn ringing in the block."""
    firings = _beats(random, 88, (1.3, 0.8, 1.05, 0.75), 0.1, 0.01)
    stack = lowpass(_HERTZ, 260, 2) * (0.5 + 2 * resonance(_HERTZ, 130, 3) + 2 * resonance(_HERTZ, 330, 4))
    chuff = unit(filtered(firings, stack * highpass(_HERTZ, 50)))
    chuff *= 1 + 0.3 * noise(random, _LENGTH, 150, 1500)
    knocks = filtered(firings, lowpass(_HERTZ, 70)) * random.standard_normal(_LENGTH)
    block = sum(resonance(_HERTZ, pitch, 7) for pitch in (850, 1450, 2300))
    return np.tanh(0.6 * chuff) + 0.24 * unit(filtered(knocks, block * lowpass(_HERTZ, 3000, 2)))


def _two_stroke(random: Random) -> Signal:
    """A twin that fires at every stroke down, into a thin chamber that rings."""
    shaft = _shaft(random, 105, 0.006)
    orders = np.arange(1, 41)
    ports = tone(shaft, orders**-0.5 / (1 + 2 * (orders % 2)))
    chamber = 0.5 + 1.6 * resonance(_HERTZ, 640, 3) + 1.4 * resonance(_HERTZ, 1750, 4)
    blast = ports * (1 + 0.25 * noise(random, _LENGTH, 200, 2500))
    return filtered(blast, chamber * lowpass(_HERTZ, 3500, 2))


def _blades(random: Random) -> Signal:
    """Two great fans, nearly in step. Each blade slaps the air that the last one left."""
    slaps = _beats(random, 27, (1, 0.85, 0.95), 0.08, 0.004) + _beats(random, 29, (0.4,), 0.08, 0.004)
    swell = np.maximum(filtered(slaps, lowpass(_HERTZ, 26, 2)), 0)
    thud = filtered(slaps, resonance(_HERTZ, 170, 2) * lowpass(_HERTZ, 600))
    return unit(thud) + unit(swell * noise(random, _LENGTH, 400, 2400))


def _joints(random: Random) -> Signal:
    """Pawls and valves that tick in uneven runs, each at its own pitch."""
    ticks = (
        filtered(_beats(random, count, (1, 0.5, 0.7, 0.35), 0.3, 0.1), resonance(_HERTZ, pitch, 12))
        for count, pitch in ((20, 1100), (16, 1650), (12, 2400))
    )
    return filtered(np.sum([unit(each) for each in ticks], axis=0), lowpass(_HERTZ, 3000, 2))


def _crackle(random: Random) -> Signal:
    """Small burns of very different sizes, which come in clusters."""
    length = 3 * RATE
    hertz, likelihood = frequencies(length), np.exp(0.9 * wander(random, length, 7))
    sparks = np.zeros(length)
    sparks[random.choice(length, 84, p=likelihood / likelihood.sum())] = random.uniform(0.45, 1, 84) ** 2
    snaps = banded(filtered(sparks, lowpass(hertz, 55)) * random.standard_normal(length), 700, 4500)
    return snaps + 0.8 * unit(filtered(sparks, resonance(hertz, 210, 2.2)))


def _bang(random: Random, pitch: float) -> Signal:
    """A crack, which runs up and down the pipe."""
    time = times(0.3)
    crack = sum(0.55**echo * burst(random, time, 900, 6000, 0.005, 0.011 * echo) for echo in range(4))
    pipe = thump(time, pitch, 0.04) + 0.5 * ring(time, 3.1 * pitch, 0.03)
    return np.tanh(1.3 * (crack + pipe + 0.45 * burst(random, time, 200, 1600, 0.04)))


def _power_on(random: Random) -> Signal:
    """Two contactors close, and the capacitors charge."""
    time = times(0.7)
    clicks = burst(random, time, 900, 4000, 0.005) + burst(random, time, 600, 3000, 0.007, 0.11)
    rising = tone(glide(1400 - 1000 * np.exp(-time / 0.2)), (1, 0.2))
    return clicks + 0.5 * rising * decay(time, 0.25, 0.1, 0.12)


def _discharge(random: Random) -> Signal:
    """An electric car's boost: a buzz that sweeps up, with sparks and no bang."""
    time = times(0.9)
    pitch = 1300 - 1120 * np.exp(-time / 0.3)
    sweep = sum(tone(glide(pitch * ratio), (1, 0.3, 0.4, 0.1)) for ratio in (0.5, 1, 1.01))
    sparks = grains(random, len(time), 500, 2000, 7000) * decay(time, 0.15, 0.01)
    return np.asarray(sweep * (1 + 0.3 * np.sin(2 * np.pi * 90 * time)) * decay(time, 0.3, 0.03) + sparks)


MACHINE_LOOPS: dict[str, Callable[[Random], Signal]] = {
    "supercharger": _supercharger,
    "cooling_fan": _cooling_fan,
    "gears": _gears,
    "motor": partial(_motor, levels={1: 0.55, 2: 0.7, 4: 0.8, 8: 1, 16: 0.22, 24: 0.1}),
    "regeneration": partial(_motor, levels={1.5: 0.4, 3: 0.7, 6: 1, 12: 0.3, 18: 0.12}),
    "inverter_above": _inverter,
    "inverter_below": _inverter,
    "jet": _jet,
    "diesel": _diesel,
    "two_stroke": _two_stroke,
    "blades": _blades,
    "joints": _joints,
    "crackle": _crackle,
}
MACHINE_SHOTS: dict[str, Callable[[Random], Signal]] = {
    **{name: partial(_bang, pitch=pitch) for name, pitch in zip(BANGS, (82, 110, 150), strict=True)},
    "power_on": _power_on,
    "discharge": _discharge,
}
