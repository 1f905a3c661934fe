"""The loops of tyres, air, water and machines."""

from collections.abc import Callable

import numpy as np

from game.audio.clip import Signal
from game.audio.dsp import RATE, Random, noise, wander
from tools.sounds.tones import bubble, glide, grains, times, tone

_SHORT, _LONG = RATE, 2 * RATE


def _squeal(random: Random) -> Signal:
    """Four tyres, each sticking and slipping at its own unsteady pitch."""
    sound = 0.5 * noise(random, _LONG, 700, 2600) + 0.35 * noise(random, _LONG, 90, 500)
    for pitch, level in ((790, 1), (868, 0.8), (1010, 0.5), (1190, 0.3)):
        unsteady = 1 + 0.018 * wander(random, _LONG, 5) + 0.022 * wander(random, _LONG, 70)
        swell = np.exp(0.3 * wander(random, _LONG, 7) + 0.2 * wander(random, _LONG, 45))
        sound += level * swell * tone(glide(pitch * unsteady), (1, 0.4, 0.16, 0.05))
    return sound


def _road(random: Random) -> Signal:
    return noise(random, _LONG, 45, 260) + 0.35 * noise(random, _LONG, 600, 1100)


def _gravel(random: Random) -> Signal:
    stones = grains(random, _LONG, 900, 900, 5000) + 0.7 * grains(random, _LONG, 130, 250, 1300)
    return stones * np.exp(0.25 * wander(random, _LONG, 14)) + 0.9 * noise(random, _LONG, 50, 260)


def _grass(random: Random) -> Signal:
    swish = noise(random, _LONG, 1200, 4000) * np.exp(0.35 * wander(random, _LONG, 9))
    return 0.4 * swish + noise(random, _LONG, 40, 190) * np.exp(0.3 * wander(random, _LONG, 12))


def _snow(random: Random) -> Signal:
    creak = grains(random, _LONG, 420, 450, 1200) * np.exp(0.45 * wander(random, _LONG, 22))
    return creak + 0.3 * noise(random, _LONG, 1800, 5000) + 0.6 * noise(random, _LONG, 50, 220)


def _ash(random: Random) -> Signal:
    """Softer and finer than gravel: a dry hiss, with a few cinders that crack."""
    powder = grains(random, _LONG, 6000, 600, 2400) * np.exp(0.2 * wander(random, _LONG, 8))
    return powder + 0.3 * grains(random, _LONG, 60, 1500, 5000) + 0.9 * noise(random, _LONG, 45, 200)


def _mud(random: Random) -> Signal:
    """Churning and sucking, and clods that slap the wheel arches."""
    churn = noise(random, _LONG, 70, 420) * np.exp(0.5 * wander(random, _LONG, 11))
    spatter = grains(random, _LONG, 320, 600, 2600) * np.exp(0.6 * wander(random, _LONG, 13))
    sucks = sum(
        np.roll(bubble(times(2), pitch, 0.025), random.integers(_LONG))
        for pitch in random.uniform(150, 520, 30)
    )
    return churn + 0.4 * spatter + 2 * sucks + 0.5 * grains(random, _LONG, 22, 130, 600)


def _ice(random: Random) -> Signal:
    return noise(random, _SHORT, 2200, 5500) + 0.6 * grains(random, _SHORT, 500, 1500, 5000)


def _water(random: Random) -> Signal:
    slosh = noise(random, _LONG, 180, 900) * np.exp(0.45 * wander(random, _LONG, 7))
    spray = noise(random, _LONG, 1400, 6000) * np.exp(0.25 * wander(random, _LONG, 25))
    return slosh + 0.7 * spray + 0.4 * grains(random, _LONG, 160, 700, 2200)


def _wind(random: Random) -> Signal:
    length = 3 * RATE
    buffet = noise(random, length, 40, 220) * np.exp(0.3 * wander(random, length, 6))
    return buffet + 0.8 * noise(random, length, 300, 1500) * np.exp(0.15 * wander(random, length, 1.5))


def _scrape(random: Random) -> Signal:
    sound = 1.2 * grains(random, _SHORT, 1500, 500, 5000) + noise(random, _SHORT, 90, 500)
    for pitch in (610, 1130, 1870, 2790, 3940):
        shriek = np.sin(glide(pitch * (1 + 0.02 * wander(random, _SHORT, 120))))
        sound += 0.45 * shriek * np.exp(0.6 * wander(random, _SHORT, 16))
    return sound * np.exp(0.25 * wander(random, _SHORT, 35))


def _whistle(random: Random) -> Signal:
    blades = tone(glide(3000 * (1 + 0.004 * wander(random, _SHORT, 50))), (1, 0.15))
    return blades + 0.6 * noise(random, _SHORT, 2400, 5000)


def _servo(random: Random) -> Signal:
    """A motor's whine, with the flutter of its gear teeth."""
    shaft = glide(55 * (1 + 0.005 * wander(random, _SHORT, 18)))
    whine = tone(6 * shaft, (1, 0.55, 0.42, 0.15, 0.2, 0.06, 0.08)) * (1 + 0.3 * np.sin(shaft))
    teeth = noise(random, _SHORT, 900, 3200) * (1 + 0.7 * np.sin(2 * shaft))
    return whine + 0.3 * teeth + 0.2 * np.sin(23 * shaft)


def _pump(random: Random) -> Signal:
    """The hydraulic power pack of a walker."""
    shaft = glide(55 * (1 + 0.004 * wander(random, _SHORT, 8)))
    throb = noise(random, _SHORT, 90, 520) * (1 + 0.6 * np.sin(shaft))
    return tone(shaft, (0.7, 1, 0.45, 0.5, 0.2, 0.25, 0.1, 0.12)) + 0.5 * throb


def _turbine(random: Random) -> Signal:
    """Blade tones over the saw of the shaft's harmonics."""
    shaft = glide(70 * (1 + 0.002 * wander(random, _LONG, 14)))
    saw = tone(shaft, random.uniform(0.2, 1, 30) / np.sqrt(np.arange(3, 33)))
    blades = tone(11 * shaft, (1, 0.35, 0.12)) * (1 + 0.15 * wander(random, _LONG, 20))
    return blades + 0.3 * np.sin(29 * shaft) + 0.6 * saw + 0.55 * noise(random, _LONG, 700, 3500)


def _fan(random: Random) -> Signal:
    """The lift fan's drone and the roar of the air that it moves."""
    shaft = glide(70 * (1 + 0.003 * wander(random, _LONG, 6)))
    roar = noise(random, _LONG, 60, 650) * (1 + 0.3 * np.sin(shaft) + 0.15 * wander(random, _LONG, 12))
    return 0.8 * tone(shaft, (1, 0.7, 0.45, 0.25, 0.15)) + roar


LOOPS: dict[str, Callable[[Random], Signal]] = {
    "squeal": _squeal,
    "road": _road,
    "gravel": _gravel,
    "grass": _grass,
    "snow": _snow,
    "ash": _ash,
    "mud": _mud,
    "ice": _ice,
    "water": _water,
    "wind": _wind,
    "scrape": _scrape,
    "whistle": _whistle,
    "servo": _servo,
    "pump": _pump,
    "turbine": _turbine,
    "fan": _fan,
}
