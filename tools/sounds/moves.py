"""The sounds of the moves: the charge, the boost, the slipstream, a bound, a stumble and a ring."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import RATE, Random, noise, wander
from tools.sounds.tones import decay, glide, grains, ring, thump, times, tone

_STAGE_PITCHES = (1396.9, 1864.7, 2349.3)
"""Hz: the chord of the other chimes, above the squeal of the tyres."""
_BETWEEN_STRIKES = 0.065


def _stage(_: Random, stage: int) -> Signal:
    """One, two or three strikes that climb to the stage's pitch, so the ear can count the stage."""
    time = times(0.3 + 0.2 * stage)
    sound = np.zeros(len(time))
    for index, pitch in enumerate(_STAGE_PITCHES[:stage]):
        start, last = index * _BETWEEN_STRIKES, index == stage - 1
        phase = 2 * np.pi * pitch * time
        # Phase modulation gives an electric edge that the score's bells do not have.
        strike = np.sin(phase + 1.3 * decay(time, 0.04, start=start) * np.sin(2 * phase))
        sound += strike * decay(time, 0.06 + 0.04 * stage if last else 0.035, 0.002, start)
    if stage == len(_STAGE_PITCHES):
        sound *= 1 + 0.3 * np.sin(2 * np.pi * 17 * time)
    return sound


def _charge_lost(random: Random) -> Signal:
    """Power running down: a sour pair of tones that sinks and sputters."""
    time = times(0.55)
    pitch = 200 + 1500 * np.exp(-time / 0.14)
    sour = sum(tone(glide(pitch * ratio), (1, 0.2, 0.4, 0.1, 0.2)) for ratio in (1, 1.06))
    sputter = 1 + 0.5 * np.sin(glide(34 - 40 * time))
    fizzle = 0.5 * grains(random, len(time), 400, 1500, 6000) * decay(time, 0.08)
    return np.asarray(sour * sputter * decay(time, 0.25, 0.004) + fizzle)


def _boost(random: Random, stage: int) -> Signal:
    """A kick, then air that opens upward. Each stage is deeper, longer and brighter."""
    time = times(0.3 + 0.35 * stage)
    sound = 5 * thump(time, 78 - 10 * stage, 0.05 + 0.025 * stage)
    for band in range(3 + stage):
        low = 240 * 1.75**band
        air = noise(random, len(time), low, 1.6 * low)
        sound += 0.9 * air * decay(time, 0.07 + 0.08 * stage, 0.025, 0.012 * stage * band)
    return np.tanh(0.4 * sound)


def _bound(random: Random) -> Signal:
    """A valve lets go, a spring twangs upward, and the body swishes past."""
    time = times(0.45)
    spring = tone(glide((260 + 1500 * time) * (1 + 0.08 * np.sin(2 * np.pi * 28 * time))), (1, 0.3, 0.25))
    swish = noise(random, len(time), 900, 3500) * np.sin(np.pi * time / time[-1]) ** 4
    valve = noise(random, len(time), 3000, 8000) * decay(time, 0.02)
    return np.asarray(
        2 * thump(time, 90, 0.03) + spring * decay(time, 0.11, 0.008) + 0.45 * swish + 0.7 * valve
    )


def _stumble(random: Random) -> Signal:
    """Feet that come down out of time, over a servo that sags."""
    time = times(0.8)
    sound = 0.3 * tone(glide(110 + 420 * np.exp(-time / 0.25)), (1, 0.6, 0.4, 0.2)) * decay(time, 0.35, 0.02)
    for start, pitch, size in ((0, 70, 1), (0.11, 88, 0.6), (0.3, 60, 0.9), (0.38, 80, 0.45)):
        clank = sum(ring(time, mode, 0.03, start) for mode in random.uniform(400, 2600, 6))
        scuff = grains(random, len(time), 1500, 500, 3500) * decay(time, 0.035, start=start)
        sound += size * (2 * thump(time, pitch, 0.05, start) + 0.3 * clank + 0.35 * scuff)
    return sound


def _ring(random: Random) -> Signal:
    """A hoop that is set singing: close pairs of modes beat, as the air goes through."""
    time = times(0.9)
    modes = ((1174.7, 1, 0.3), (1760, 0.6, 0.22), (3136, 0.3, 0.1))
    hoop = sum(level * ring(time, pitch + beat, fall) for pitch, level, fall in modes for beat in (0, 7))
    return hoop + 0.4 * noise(random, len(time), 2000, 6000) * decay(time, 0.08, 0.04)


def _charging(random: Random) -> Signal:
    """A thin electric whirr, played higher as the charge grows."""
    phase = glide(1400 * (1 + 0.003 * wander(random, RATE, 30)))
    flutter = 1 + 0.5 * np.sin(2 * np.pi * 22 * times(1))
    return tone(phase, (1, 0.3)) * flutter + 0.5 * grains(random, RATE, 120, 2500, 6000)


def _rush(random: Random) -> Signal:
    """The jet of a boost."""
    length = 2 * RATE
    flame = noise(random, length, 70, 420) * np.exp(0.3 * wander(random, length, 40))
    return 0.7 * flame + noise(random, length, 1100, 4200) + 0.25 * grains(random, length, 90, 600, 3000)


def _wake(random: Random) -> Signal:
    """The air behind another vehicle: it beats, and whistles hollowly."""
    length = 2 * RATE
    beat = np.sin(glide(9 * (1 + 0.1 * wander(random, length, 3))))
    whistle = tone(glide(1150 * (1 + 0.03 * wander(random, length, 160))), (1, 0.1))
    return (noise(random, length, 110, 480) + 0.7 * whistle) * (1 + 0.75 * beat)


MOVE_SHOTS: dict[str, Callable[[Random], Signal]] = {
    **{f"charge_{stage}": partial(_stage, stage=stage) for stage in (1, 2, 3)},
    "charge_lost": _charge_lost,
    "bound": _bound,
    "stumble": _stumble,
    "ring": _ring,
    **{f"boost_{stage}": partial(_boost, stage=stage) for stage in (1, 2, 3)},
}

MOVE_LOOPS: dict[str, Callable[[Random], Signal]] = {"charging": _charging, "rush": _rush, "wake": _wake}
