"""The road's pieces: a level crossing and its train, a steam vent, a pad, a landing and a ford."""

from collections.abc import Callable

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import RATE, Random, noise, wander
from tools.sounds.tones import bubble, burst, decay, glide, grains, metal, ring, thump, times, tone


def _looped(sound: Signal, length: int) -> Signal:
    """What rings on after the end is heard over the start."""
    return np.asarray(sound.reshape(-1, length).sum(axis=0))


def _crossing_bell(_: Random) -> Signal:
    """Two bells in turn. The first is struck a moment in, because a loop starts at zero volume."""
    time = times(3)
    strikes = [
        level * ring(time, pitch * ratio, fall, start)
        for pitch, start in ((740, 0.1), (698, 0.6))
        for ratio, level, fall in ((1, 1, 0.25), (2.4, 0.9, 0.2), (3.9, 0.5, 0.1), (5.8, 0.3, 0.04))
    ]
    return _looped(np.sum(strikes, axis=0), RATE)


def _train(random: Random) -> Signal:
    """A diesel's throb, the roar of the wheels, and two bogies over a joint for each carriage."""
    time, length = times(2.6), round(1.3 * RATE)
    joints = sum(
        size * (2 * thump(time, 85, 0.025, at) + metal(random, time, 350, 2400, 0.035, at))
        for carriage in (0, 0.65)
        for at, size in ((carriage, 1), (carriage + 0.1, 0.8), (carriage + 0.25, 0.9), (carriage + 0.35, 0.7))
    )
    diesel = tone(glide(np.full(length, 43.0)), (0.6, 1, 0.7, 0.6, 0.3, 0.35, 0.2, 0.15))
    wheels = noise(random, length, 50, 320) + 0.4 * noise(random, length, 600, 2200)
    return 4.5 * _looped(joints, length) + 0.6 * diesel + wheels


def _train_horn(random: Random) -> Signal:
    """Three air horns in a minor chord."""
    reeds = (0.8, 1, 0.8, 0.6, 0.5, 0.35, 0.25, 0.15, 0.1)
    horns = [tone(glide(pitch * (1 + 0.002 * wander(random, RATE, 25))), reeds) for pitch in (311, 370, 466)]
    return np.asarray(np.sum(horns, axis=0))


def _steam_hiss(random: Random) -> Signal:
    """It spits, and whistles like a kettle."""
    kettle = np.sin(glide(2500 * (1 + 0.012 * wander(random, RATE, 200))))
    return noise(random, RATE, 3000, 8000) * np.exp(0.25 * wander(random, RATE, 24)) + 0.6 * kettle


def _steam_roar(random: Random) -> Signal:
    length = 3 * RATE // 2
    throat = noise(random, length, 60, 380) * np.exp(0.35 * wander(random, length, 30))
    return 0.8 * throat + noise(random, length, 800, 5500) + 0.3 * grains(random, length, 120, 500, 3000)


def _steam_blast(random: Random) -> Signal:
    time = times(0.7)
    rush = noise(random, len(time), 500, 5000) * decay(time, 0.18, 0.015)
    return np.tanh(0.5 * (3 * thump(time, 52, 0.11) + burst(random, time, 80, 600, 0.09) + rush))


def _pad(random: Random) -> Signal:
    """An electric zip that climbs two octaves, in steps like the pad's arrows."""
    time = times(0.4)
    phase = glide(587 * 4 ** np.minimum(time / 0.22, 1))
    zipping = np.sin(phase + 1.1 * np.sin(phase / 2)) * (1 + 0.6 * np.sin(2 * np.pi * 32 * time))
    return zipping * decay(time, 0.2, 0.006) + 0.2 * burst(random, time, 3000, 8000, 0.08)


def _landing(random: Random) -> Signal:
    """Tyres that bite, and two bright chords that climb."""
    time = times(0.7)
    sound = 0.6 * thump(time, 70, 0.04) + 0.5 * burst(random, time, 900, 2200, 0.03)
    for start, fall, pitches in (
        (0.04, 0.05, (932.3, 1174.7, 1396.9)),
        (0.15, 0.17, (1396.9, 1864.7, 2349.3)),
    ):
        chord = sum(tone(2 * np.pi * pitch * time, (1, 0.4, 0.2)) for pitch in pitches)
        sound += 0.45 * chord * decay(time, fall, 0.004, start)
    return sound


def _surge(random: Random) -> Signal:
    """Water at speed: a slap on the floor, a sheet of spray, and the drops as they come down."""
    time = times(1.2)
    slap = 2 * thump(time, 65, 0.06) + 1.2 * burst(random, time, 150, 1200, 0.09)
    sheet = noise(random, len(time), 700, 6500) * np.exp(0.3 * wander(random, len(time), 22))
    drops = 0.3 * grains(random, len(time), 320, 1200, 5000) * decay(time, 0.4, 0.15, 0.35)
    for start in random.uniform(0.15, 0.95, 22):
        drops += 0.45 * bubble(time, random.uniform(450, 1700), 0.014, start)
    return np.tanh(0.45 * (slap + 1.2 * sheet * decay(time, 0.28, 0.03) + drops))


PIECE_LOOPS: dict[str, Callable[[Random], Signal]] = {
    "crossing_bell": _crossing_bell,
    "train": _train,
    "train_horn": _train_horn,
    "steam_hiss": _steam_hiss,
    "steam_roar": _steam_roar,
}
PIECE_SHOTS: dict[str, Callable[[Random], Signal]] = {
    "steam_blast": _steam_blast,
    "pad": _pad,
    "landing": _landing,
    "surge": _surge,
}
