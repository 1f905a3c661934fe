"""Builds an engine's loops from its specification.

Each loop is a whole number of the engine's cycles of exhaust pulses, sent down each bank's pipe, with the
intake and the valves added. Repitching moves the pipe's resonances, so there is a pair of loops, on load
and off, for every band of revs.

The mixer cannot keep loops of different rates in phase, and two copies of the firing tone would cancel
in a cross-fade. So that tone and its first harmonics are cut out of the bands, and one `core` loop
carries them.
"""

import math

import numpy as np

from game.audio import dsp
from game.audio.clip import Clip, Signal
from game.audio.dsp import RATE, Random, Response, highpass, lowpass, resonance, unit
from game.audio.vehicles.engine import CORE_SAMPLES_PER_FIRING, Band, Engine, bands

_HOT_SOUND_SPEED = 480.0
_CORE_CYCLES = 48
_LUMPS_A_CYCLE = 0.75


def synthesise(engine: Engine, name: str) -> Clip:
    """Makes one loop. `name` is one of those that `loop_names` gives."""
    random = np.random.default_rng(list(name.encode()))
    if name == "core":
        return _core(engine, random)
    on_load = name.startswith("on")
    return _band(engine, bands(engine)[int(name.removeprefix("on").removeprefix("off"))], on_load, random)


def _core(engine: Engine, random: Random) -> Clip:
    count = len(engine.order)
    length = _CORE_CYCLES * count * CORE_SAMPLES_PER_FIRING
    cycle_rate = engine.core_rpm / engine.cycle_rpm
    phase = 2 * np.pi * np.arange(length) / CORE_SAMPLES_PER_FIRING
    phase += 0.1 * dsp.wander(random, length, cycle_rate / 3)
    first, second = (1 + depth * dsp.wander(random, length, cycle_rate / 2) for depth in (0.08, 0.16))
    sound = first * np.sin(phase) + 0.62 * second * np.sin(2 * phase + 1)
    for number in range(3, engine.core_tones + 1):
        size = 0.62 * (2 / number) ** (1.5 - 0.7 * engine.rasp - 0.5 * engine.is_rotary)
        swell = 1 + 0.25 * dsp.wander(random, length, cycle_rate / 2)
        sound += size * swell * np.sin(number * phase + number**2)
    # Unequal cylinders swell the tone once a cycle, which puts a half-order on each side of it.
    return dsp.as_loop(sound * (1 + 0.6 * max(engine.thrum, 0) * np.sin(phase / count)))


def _band(engine: Engine, band: Band, on_load: bool, random: Random) -> Clip:
    rev = (band.rpm - engine.idle_rpm) / (engine.redline_rpm - engine.idle_rpm)
    rev = min(max(rev, 0), 1)
    hertz = dsp.frequencies(band.length)
    roughness = ((0.08 if on_load else 0.2) + 0.1 * (1 - rev) ** 4) * (1 - 0.6 * engine.smoothness)
    firings = _firings(engine, band, roughness, random)
    if not on_load and (lumpiness := engine.lumpiness(rev)):
        burning = 1 - 0.9 * lumpiness * _misfiring(band, random)
        firings = [train * burning for train in firings]
    exhaust = unit(_exhaust(engine, band, firings, on_load, rev, random))
    every_firing = np.sum(firings, axis=0)
    intake = unit(_intake(engine, band, every_firing, random))
    mix = exhaust + engine.intake * (0.55 + 0.5 * rev if on_load else 0.15) * intake
    if not engine.is_rotary:
        mix += (0.045 if on_load else 0.035) * unit(_valves(band, every_firing, random))
    spectrum = np.fft.rfft(mix) * highpass(hertz, 38, 2) * lowpass(hertz, 7500, 2)
    return dsp.as_loop(np.fft.irfft(_without_core_tones(spectrum, engine, band), band.length))


def _firings(engine: Engine, band: Band, roughness: float, random: Random) -> list[Signal]:
    """For each bank, an impulse whenever one of its exhaust valves opens."""
    count, cycle = len(engine.order), band.length / band.cycles
    # The same for every loop of an engine: its cylinders differ, and that is where half-orders come from.
    build = np.random.default_rng(count)
    spread = 0.24 * (1 - 0.85 * engine.smoothness + 1.6 * max(engine.thrum, 0))
    strengths = 1 + spread * build.permutation(np.linspace(-1, 1, count))
    # All the faces of a rotor blow through one port, and a smooth engine's headers are of one length.
    headers = 0 if engine.is_rotary else 1 - 0.85 * engine.smoothness
    trains = []
    for bank in engine.banks:
        train = np.zeros(band.length)
        for place, cylinder in enumerate(bank):
            header = headers * (0.07 * place + 0.04 * build.random()) / _HOT_SOUND_SPEED * RATE
            slots = np.arange(band.cycles) + engine.order.index(cylinder) / count
            moments = (slots + random.normal(0, 0.006 * roughness, band.cycles)) * cycle + header
            sizes = strengths[cylinder - 1] * np.exp(random.normal(0, roughness, band.cycles))
            whole = np.floor(moments).astype(int)
            np.add.at(train, whole % band.length, sizes * (1 - moments + whole))
            np.add.at(train, (whole + 1) % band.length, sizes * (moments - whole))
        trains.append(train)
    return trains


def _misfiring(band: Band, random: Random) -> Signal:
    """From 0 to 1. A good burn leaves the exhaust that spoils the next few, so they come in lumps."""
    lumps = round(_LUMPS_A_CYCLE * band.cycles)
    phase = 2 * np.pi * lumps * np.arange(band.length) / band.length
    phase += 0.7 * dsp.wander(random, band.length, lumps * RATE / band.length / 3)
    return np.asarray(0.5 + 0.5 * np.tanh(3 * np.sin(phase) + 0.6))


def _valves(band: Band, firings: Signal, random: Random) -> Signal:
    hertz, closings = dsp.frequencies(band.length), np.roll(firings, band.length // band.cycles // 5)
    ticks = dsp.filtered(closings, lowpass(hertz, 160)) * random.standard_normal(band.length)
    return dsp.filtered(ticks, resonance(hertz, 2900, 2.5) + 0.6 * resonance(hertz, 5200, 3))


def _exhaust(
    engine: Engine, band: Band, firings: list[Signal], on_load: bool, rev: float, random: Random
) -> Signal:
    hertz = dsp.frequencies(band.length)
    # The blow-down lasts a fixed crank angle, and its front is steeper the higher the pressure. A valve
    # lifts gradually, but a rotor's tip uncovers its port all at once.
    sudden = 2.0 if engine.is_rotary else 1.0
    front = sudden * (1500 + 3000 * rev if on_load else 800)
    blow_down = lowpass(hertz, sudden * (60 + band.rpm / 22)) * lowpass(hertz, front)
    spectrum = np.zeros(len(hertz), np.complex128)
    for index, train in enumerate(firings):
        pulses = unit(dsp.filtered(train, blow_down))
        turbulence = dsp.noise(random, band.length, 120, 4200 if on_load else 2200)
        turbulence *= 1 - 0.5 * engine.smoothness
        flow = pulses * (1 + (0.3 if on_load else 0.42) * turbulence) + 0.05 * turbulence
        # The banks' pipes differ and one is nearer, so their uneven beats do not cancel: a V8's burble.
        length = engine.exhaust_length * (1 + 0.17 * index)
        spectrum += np.fft.rfft(flow) * _pipe(hertz, length) * (0.55 if index % 2 else 1)
    corner = (3400 if on_load else 1500) * (0.55 + 0.45 * rev) / math.sqrt(engine.exhaust_length)
    silencer = _silencer(hertz, engine, corner * 3**engine.rasp)
    sound = unit(np.fft.irfft(spectrum * highpass(hertz, 90) * silencer, band.length))
    # Loud waves steepen in the pipe, which is the rasp.
    sound *= 2**engine.rasp
    return np.tanh(0.55 * sound + 0.3) if on_load else np.tanh(0.3 * sound)


def _pipe(hertz: Signal, length: float) -> Response:
    """Open at one end, so each wave comes back inverted, and duller."""
    echo = np.exp(-2j * np.pi * hertz * 2 * length / _HOT_SOUND_SPEED) * lowpass(hertz, 1600)
    return np.asarray(1 / (1 + 0.62 * echo))


def _silencer(hertz: Signal, engine: Engine, corner: float) -> Response:
    lowest = 400 / engine.exhaust_length**0.8
    chambers = ((1, 2.5, 1.5), (2.7, 4, 1.2), (5.3, 5, 1.1), (9.1, 6, 0.9))
    formants = sum(gain * resonance(hertz, lowest * ratio, width) for ratio, width, gain in chambers)
    return (0.6 + formants) * lowpass(hertz, corner)


def _intake(engine: Engine, band: Band, firings: Signal, random: Random) -> Signal:
    hertz = dsp.frequencies(band.length)
    gulps = unit(dsp.filtered(np.roll(firings, band.length // band.cycles // 3), lowpass(hertz, 420)))
    rush = gulps * (1 + 0.45 * dsp.noise(random, band.length, 400, 5000))
    airbox = 900 / math.sqrt(len(engine.order))
    trumpets = 0.9 * resonance(hertz, 2.6 * airbox, 4) + 0.7 * resonance(hertz, 5.4 * airbox, 4)
    return dsp.filtered(rush, resonance(hertz, airbox, 3) + trumpets)


def _without_core_tones(spectrum: Response, engine: Engine, band: Band) -> Response:
    """Removes the tones of the core loop, and blurs the others so that none can cancel in a cross-fade."""
    position, cylinders = np.arange(len(spectrum)) / band.cycles, len(engine.order)
    half_order = np.round(position).astype(int)
    for harmonic in cylinders * np.arange(1, engine.core_tones + 1):
        spectrum = spectrum * (np.abs(position - harmonic) * band.cycles > 1.5)
    power = np.bincount(half_order, np.abs(spectrum) ** 2) + 1e-12
    largest_share = np.where(np.abs(np.arange(len(power)) - cylinders) == 1, 0.05, 0.13)
    kept = power
    for _ in range(12):
        kept = np.minimum(kept, largest_share * kept.sum())
    return np.asarray(spectrum * np.sqrt(kept / power)[half_order])
