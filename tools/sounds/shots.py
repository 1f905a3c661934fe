"""Sounds that play once: knocks, steps, pops, and the chimes of the menus and the score."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import Random, noise, wander
from tools.sounds.tones import bubble, burst, decay, glide, grains, metal, ring, thump, times, tone


def _pop(random: Random, pitch: float) -> Signal:
    time = times(0.2)
    crack = 0.6 * burst(random, time, 700, 5000, 0.006) + 0.7 * burst(random, time, 150, 1100, 0.025)
    return np.tanh(1.5 * (crack + thump(time, pitch, 0.03)))


def _blow_off(random: Random) -> Signal:
    time = times(0.6)
    flutter = 1 + 0.7 * np.sin(glide(24 - 16 * time)) * np.minimum(time / 0.12, 1)
    chirp = 0.5 * np.sin(glide(2300 - 1500 * time))
    return (noise(random, len(time), 1900, 6500) + chirp) * flutter * decay(time, 0.16, 0.008)


def _shift(random: Random) -> Signal:
    time = times(0.16)
    return thump(time, 95, 0.025) + 0.5 * metal(random, time, 700, 3200, 0.02, 0.02)


def _starter(random: Random) -> Signal:
    time = times(0.5)
    compression = np.sin(glide(9 + 8 * time))
    motor = tone(glide((150 + 90 * time) * (1 + 0.12 * compression)), (0.5, 0.6, 1, 0.5, 0.6, 0.3, 0.35, 0.2))
    return (
        (motor + 0.6 * noise(random, len(time), 80, 2200)) * (1 - 0.55 * compression) * decay(time, 2, 0.02)
    )


def _door(random: Random) -> Signal:
    time = times(0.35)
    latch = 0.5 * metal(random, time, 1200, 4200, 0.015)
    return latch + thump(time, 68, 0.05, 0.07) + 0.4 * burst(random, time, 120, 900, 0.03, 0.07)


def _knock(random: Random) -> Signal:
    time = times(0.22)
    hollow = ring(time, 235, 0.035) + 0.6 * ring(time, 412, 0.025) + 0.4 * ring(time, 790, 0.015)
    return hollow + 0.4 * burst(random, time, 400, 3000, 0.01)


def _bump(random: Random) -> Signal:
    time = times(0.45)
    panel = 0.7 * metal(random, time, 180, 2200, 0.08)
    return thump(time, 62, 0.07) + panel + 0.5 * burst(random, time, 150, 2200, 0.035)


def _crash(random: Random) -> Signal:
    time = times(1.1)
    sound = 1.6 * thump(time, 48, 0.13) + 0.3 * grains(random, len(time), 150, 2500, 8000) * decay(time, 0.25)
    for start, size in ((0, 1), (0.045, 0.7), (0.12, 0.45), (0.26, 0.2)):
        crumple = 0.7 * burst(random, time, 120, 3500, 0.05, start)
        sound += size * (crumple + metal(random, time, 160, 4200, 0.17, start))
    return np.tanh(0.7 * sound)


def _land(random: Random) -> Signal:
    time = times(0.4)
    springs = 0.25 * metal(random, time, 300, 1500, 0.05, 0.03)
    return thump(time, 52, 0.08) + 0.45 * burst(random, time, 70, 520, 0.05) + springs


def _jump(random: Random) -> Signal:
    time = times(0.4)
    ram = 0.5 * tone(glide(220 + 1100 * time), (1, 0.4, 0.2)) + 0.6 * noise(random, len(time), 1200, 5000)
    return 1.5 * thump(time, 75, 0.04) + ram * decay(time, 0.09, 0.015)


def _splash(random: Random, seconds: float) -> Signal:
    time = times(seconds)
    sound = burst(random, time, 120, 800, seconds / 10)
    sound += 0.8 * noise(random, len(time), 900, 6000) * decay(time, seconds / 4.5, seconds / 30)
    for start in random.uniform(0.03, 0.7, 16) * seconds:
        sound += 0.6 * (1 - start / seconds) * bubble(time, random.uniform(450, 1500), 0.018, start)
    return sound


def _step(random: Random, low: float, high: float, fall: float, grain_rate: float, weight: float) -> Signal:
    """A heel and then a sole, on ground whose grit lies between `low` and `high`."""
    time = times(0.1 + 4 * fall)
    press = decay(time, fall, fall / 8) + 0.5 * decay(time, fall, fall / 8, 0.04)
    return 0.4 * grains(random, len(time), grain_rate, low, high) * press + weight * thump(time, 105, 0.018)


def _squelch(random: Random) -> Signal:
    """A foot sinks into mud, and is sucked as it comes out."""
    time = times(0.36)
    wet = 0.3 * grains(random, len(time), 900, 500, 2800) * decay(time, 0.05, 0.012)
    suck = 0.6 * bubble(time, 240, 0.035, 0.15) + 0.12 * burst(random, time, 900, 3000, 0.02, 0.19)
    return thump(time, 85, 0.03) + wet + suck


def _stomp(random: Random) -> Signal:
    """What a walker's own foot adds, on any ground."""
    time = times(0.3)
    valve = 0.06 * noise(random, len(time), 2500, 6500) * decay(time, 0.05, 0.02, 0.05)
    return thump(time, 58, 0.055) + 0.45 * metal(random, time, 260, 2400, 0.045) + valve


def _chime(_: Random, notes: Sequence[int], gap: float, fall: float) -> Signal:
    """Notes are semitones from A at 440 Hz."""
    time = times(gap * len(notes) + 4 * fall)
    partials = ((1, 1), (2, 0.35), (3, 0.16), (4.02, 0.07))
    strikes = [
        level * ring(time, 440 * 2 ** (note / 12) * ratio, fall / ratio**0.6, index * gap)
        for index, note in enumerate(notes)
        for ratio, level in partials
    ]
    return np.asarray(np.sum(strikes, axis=0))


def _beep(_: Random, pitch: float, seconds: float) -> Signal:
    time = times(seconds)
    return tone(2 * np.pi * pitch * time, (1, 0.2, 0.25, 0.05, 0.08)) * decay(time, 2 * seconds, 0.004)


def _song(random: Random, pitch: float, notes: int, sweep: float) -> Signal:
    time = times(0.13 * notes)
    within = time / 0.13 % 1
    melody = pitch * random.uniform(0.85, 1.2, notes + 1)[(time / 0.13).astype(int)]
    return np.asarray(
        np.sin(glide(melody * (1 + sweep * (within - 0.5))))
        * np.sin(np.pi * np.minimum(1.5 * within, 1)) ** 2
    )


def _cry(random: Random, pitch: float, calls: int, seconds: float) -> Signal:
    time = times(seconds)
    within = time / seconds * calls % 1
    arch = np.sin(np.pi * within**0.45)
    voice = tone(
        glide(pitch * (0.75 + 0.3 * arch + 0.01 * wander(random, len(time), 90))), (0.7, 1, 0.5, 0.2)
    )
    return np.asarray(voice * arch**3 * (1 - 0.6 * time / seconds))


def _horn(_: Random, pitch: float, seconds: float) -> Signal:
    time = times(seconds)
    chord = sum(tone(2 * np.pi * pitch * ratio * time, (1, 0.8, 0.45, 0.2, 0.1)) for ratio in (1, 1.26))
    return np.asarray(
        chord * decay(time, 10, seconds / 14) * np.exp(-np.maximum(time / seconds - 0.55, 0) * 8)
    )


def _ice_crack(random: Random) -> Signal:
    time = times(1.0)
    ping = np.sin(glide(140 + 1700 * np.exp(-time / 0.07))) * decay(time, 0.16)
    return ping + 0.4 * grains(random, len(time), 70, 200, 1600) * decay(time, 0.22)


CUES: dict[str, Callable[[Random], Signal]] = {
    "menu_move": partial(_chime, notes=(10,), gap=0.01, fall=0.018),
    "menu_select": partial(_chime, notes=(10, 17), gap=0.055, fall=0.055),
    "menu_back": partial(_chime, notes=(5, -2), gap=0.055, fall=0.05),
    "score_tick": partial(_chime, notes=(22,), gap=0.01, fall=0.016),
    "score_bank": partial(_chime, notes=(10, 14, 17, 22), gap=0.05, fall=0.11),
    "score_lost": partial(_chime, notes=(-2, -3, -8, -14), gap=0.08, fall=0.1),
    "medal": partial(_chime, notes=(-2, 2, 5, 10, 14, 17, 22), gap=0.085, fall=0.25),
    "checkpoint": partial(_chime, notes=(17, 22), gap=0.04, fall=0.07),
    "lap": partial(_chime, notes=(10, 17, 22), gap=0.09, fall=0.14),
    "finish": partial(_chime, notes=(5, 5, 10, 14, 10, 17), gap=0.11, fall=0.22),
    "count": partial(_beep, pitch=466, seconds=0.22),
    "go": partial(_beep, pitch=932, seconds=0.6),
}

SHOTS: dict[str, Callable[[Random], Signal]] = {
    **CUES,
    "pop_low": partial(_pop, pitch=70),
    "pop_high": partial(_pop, pitch=125),
    "blow_off": _blow_off,
    "shift": _shift,
    "starter": _starter,
    "door": _door,
    "knock": _knock,
    "bump": _bump,
    "crash": _crash,
    "land": _land,
    "jump": _jump,
    "splash": partial(_splash, seconds=1.1),
    "stomp": _stomp,
    "step_tarmac": partial(_step, low=500, high=2600, fall=0.012, grain_rate=9000, weight=1),
    "step_rock": partial(_step, low=800, high=3800, fall=0.025, grain_rate=1100, weight=1),
    "step_ice": partial(_step, low=2600, high=8000, fall=0.018, grain_rate=2500, weight=0.5),
    "step_gravel": partial(_step, low=900, high=6000, fall=0.055, grain_rate=1300, weight=0.5),
    "step_grass": partial(_step, low=1800, high=5000, fall=0.04, grain_rate=12000, weight=2),
    "step_snow": partial(_step, low=400, high=1300, fall=0.07, grain_rate=800, weight=0.4),
    "step_ash": partial(_step, low=700, high=2600, fall=0.05, grain_rate=5000, weight=1.2),
    "step_mud": _squelch,
    "step_water": partial(_splash, seconds=0.4),
    "finch": partial(_song, pitch=3600, notes=6, sweep=-0.35),
    "blackbird": partial(_song, pitch=2200, notes=4, sweep=0.2),
    "gull": partial(_cry, pitch=1050, calls=3, seconds=1.1),
    "hawk": partial(_cry, pitch=1500, calls=1, seconds=0.9),
    "ship_horn": partial(_horn, pitch=98, seconds=1.8),
    "car_horn": partial(_horn, pitch=390, seconds=0.5),
    "ice_crack": _ice_crack,
}
