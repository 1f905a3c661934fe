"""What is heard now and then, from far off, in the car park, on the volcano and in the paddies."""

from collections.abc import Callable

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import Random, filtered, frequencies, noise, resonance, wander
from tools.sounds.tones import bubble, burst, decay, echoing, glide, grains, ring, thump, times, tone


def _far_squeal(random: Random) -> Signal:
    """Tyres on painted concrete, a few floors away."""
    time = times(1.8)
    turn = np.sin(np.pi * np.minimum(time / 0.9, 1))
    pitch = 1150 * (1 + 0.12 * turn + 0.025 * wander(random, len(time), 30))
    tyres = sum(tone(glide(pitch * ratio), (1, 0.3)) for ratio in (1, 1.13))
    return echoing(random, tyres * turn**2 * np.exp(0.5 * wander(random, len(time), 9)), 0.3, 1.2)


def _car_alarm(random: Random) -> Signal:
    """The two chirps of a car that is being locked."""
    time = times(1.2)
    within = np.minimum(time % 0.17 / 0.09, 1)
    chirps = tone(glide(1500 + 1300 * within), (1, 0.25)) * np.sin(np.pi * within) ** 2 * (time < 0.34)
    return echoing(random, chirps, 0.25, 0.8)


def _far_door(random: Random) -> Signal:
    time = times(1.3)
    slam = thump(time, 95, 0.04, 0.04) + burst(random, time, 200, 1500, 0.02, 0.04)
    return echoing(random, slam + 0.3 * burst(random, time, 1500, 4000, 0.006), 0.3, 1.2)


def _rumble(random: Random) -> Signal:
    """The mountain shakes. Small speakers get the rattle of loose stones."""
    time = times(3.2)
    shaking = np.sin(np.pi * (time / time[-1]) ** 0.6) ** 2 * np.exp(0.4 * wander(random, len(time), 9))
    return (noise(random, len(time), 28, 110) + 0.14 * grains(random, len(time), 70, 180, 700)) * shaking


def _rockfall(random: Random) -> Signal:
    time = times(2.2)
    sound = 0.25 * grains(random, len(time), 260, 600, 3200) * decay(time, 0.6, 0.5)
    for start in 1.5 * random.random(14) ** 1.5:
        clack = sum(ring(time, pitch, 0.01, start) for pitch in random.uniform(500, 2200, 3))
        sound += (1.7 - start) * random.uniform(0.2, 0.6) * (0.5 * clack + thump(time, 120, 0.025, start))
    return echoing(random, sound, 0.2, 0.5)


def _bubbling(random: Random) -> Signal:
    """Boiling mud: slow, thick bubbles that each end in a spit."""
    time = times(1.7)
    sound = np.zeros(len(time))
    for start in np.linspace(0.02, 1.25, 9) + random.uniform(0, 0.11, 9):
        spit = 0.1 * burst(random, time, 900, 3000, 0.012, start + 0.06)
        sound += random.uniform(0.4, 1) * (bubble(time, random.uniform(130, 330), 0.04, start) + spit)
    return sound


def croaks(time: Signal, pitch: float, rasp: float, every: float, start: float = 0) -> Signal:
    """A frog: its throat rings at `pitch`, `rasp` times a second, for the first third of each period."""
    within = np.minimum(3 * ((time - start) / every % 1), 1)
    pulses = np.maximum(np.sin(2 * np.pi * rasp * time), 0) ** 3
    throat = tone(glide(pitch * (0.92 + 0.16 * np.sin(np.pi * within / 2) ** 2)), (1, 0.45))
    return np.asarray(throat * pulses * np.sin(np.pi * within) ** 2)


def _frogs(_: Random) -> Signal:
    """One calls, and a larger one answers."""
    time = times(1.9)
    return croaks(time, 1250, 62, 0.38) + 0.9 * croaks(time, 640, 38, 0.62, 0.2) * (time > 0.2)


def _bamboo_knock(random: Random) -> Signal:
    """A water spout that tips, falls back on its stone, and bounces once."""
    time = times(1.1)
    modes = ((520, 1, 0.04), (1090, 0.5, 0.025), (1630, 0.4, 0.018), (2750, 0.2, 0.008))
    knocks = [
        size * level * ring(time, pitch, fall, start)
        for start, size in ((0, 1), (0.19, 0.3))
        for pitch, level, fall in modes
    ]
    return echoing(random, np.sum(knocks, axis=0), 0.2, 0.4)


def _heron(random: Random) -> Signal:
    """Two harsh, falling barks."""
    time = times(1.3)
    within = np.minimum(time % 0.5 / 0.26, 1)
    rough = 1 + 0.05 * wander(random, len(time), 180)
    voice = tone(glide((400 - 110 * within) * rough), np.ones(12)) + 0.6 * noise(random, len(time), 700, 3500)
    hertz = frequencies(len(time))
    bark = filtered(voice, resonance(hertz, 1150, 4) + 0.7 * resonance(hertz, 2300, 5))
    return echoing(random, bark * np.sin(np.pi * within**0.6) ** 2 * (time < 1), 0.15, 0.3)


def _temple_bell(random: Random) -> Signal:
    """A great bell struck with a beam. Each mode is a close pair, so the hum swells and sinks."""
    time = times(4.0)
    modes = (
        (1, 1, 2.2),
        (2.02, 0.7, 1.5),
        (2.76, 0.8, 1.0),
        (4.1, 0.4, 0.6),
        (5.4, 0.3, 0.35),
        (8.2, 0.2, 0.15),
    )
    bronze = sum(
        level * (ring(time, 147 * ratio, fall) + 0.5 * ring(time, 148.3 * ratio, fall))
        for ratio, level, fall in modes
    )
    return bronze + 0.5 * burst(random, time, 150, 900, 0.02)


CALLS: dict[str, Callable[[Random], Signal]] = {
    "far_squeal": _far_squeal,
    "car_alarm": _car_alarm,
    "far_door": _far_door,
    "rumble": _rumble,
    "rockfall": _rockfall,
    "bubbling": _bubbling,
    "frogs": _frogs,
    "bamboo_knock": _bamboo_knock,
    "heron": _heron,
    "temple_bell": _temple_bell,
}
