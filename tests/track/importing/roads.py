"""Invented mountain roads, and what a map or a GPS receiver makes of them. Rows are x, y and height."""

import numpy as np

from game.track.layout.ribbon import path_distances, smoothed


def driven(bends, climb=0.0):
    """A road with a point every metre, from each metre's curvature."""
    headings = np.cumsum(bends)
    return np.column_stack(
        [np.cumsum(np.cos(headings)), np.cumsum(np.sin(headings)), climb * np.arange(len(bends))]
    )


def turn(radius, angle):
    metres = max(round(abs(angle) * radius), 2)
    return np.full(metres, angle / metres)


def stack(legs, leg, gap, climb=0.0):
    """Hairpins one above the other, with a way in and a way out."""
    bends = [np.zeros(150 + leg)]
    for at in range(legs - 1):
        bends += [turn(gap / 2, np.pi * (-1) ** at), np.zeros(leg)]
    return driven(np.concatenate([*bends, np.zeros(250)]), climb)


def stage(seed, length=3000, climb=0.06, radii=(5, 16)):
    """It winds eastward, with pairs of hairpins that lead north or south."""
    random, bends, heading = np.random.default_rng(seed), [np.zeros(60)], 0.0
    while sum(map(len, bends)) < length:
        for _ in range(random.integers(3, 9)):
            wanted = random.uniform(-0.8, 0.8)
            bends += [turn(random.uniform(15, 90), wanted - heading), np.zeros(random.integers(5, 90))]
            heading = wanted
        side, leg = random.choice((-1, 1)), random.integers(50, 160)
        bends += [turn(20, -heading), np.zeros(30), turn(20, side * np.pi / 2), np.zeros(leg)]
        for at in range(2 * random.integers(1, 3) - 1):
            bends += [turn(random.uniform(*radii), -side * np.pi * (-1) ** at), np.zeros(leg)]
        bends += [turn(20, side * np.pi / 2), np.zeros(40)]
        heading = 0.0
    return driven(np.concatenate(bends), climb)


def traced(road, seed, longest=60.0, slip=0.5):
    """Points where a hand would put them: few on a straight, more in a bend, and each a little off."""
    random, kept = np.random.default_rng(seed), [0]
    turned = np.cumsum([0, 0, *np.abs(np.diff(np.unwrap(np.arctan2(*np.diff(road[:, :2], axis=0).T))))])
    while kept[-1] < len(road) - 1:
        bend = np.searchsorted(turned, turned[kept[-1]] + random.uniform(0.3, 1.2))
        kept.append(
            min(kept[-1] + int(random.uniform(0.4, 1) * longest), max(bend, kept[-1] + 4), len(road) - 1)
        )
    return road[kept] + random.normal(0, slip, (len(kept), 3)) * (1, 1, 0)


def recorded(road, seed, rate=1.0, noise=0.5, drift=2.0):
    """Fixes at `rate` a second from a car that slows for the bends."""
    random = np.random.default_rng(seed)
    turns = np.abs(np.diff(np.unwrap(np.arctan2(*np.diff(road[:, :2], axis=0).T))))
    speeds = np.minimum(np.sqrt(5 / (smoothed(turns, 12, False).clip(0) + 1e-4)), 30)
    times = np.cumsum([0, 0, *(np.diff(path_distances(road))[1:] / speeds)])
    fixes = np.column_stack([np.interp(np.arange(0, times[-1], 1 / rate), times, each) for each in road.T])
    wander = smoothed(random.normal(0, 1, fixes.shape), 20 * rate, True)
    return fixes + random.normal(0, noise, fixes.shape) + drift * wander / wander.std()
