"""The map's land. Places are given in shares of the map, as a cup's `at` is; the rest is in its heights."""

import numpy as np

from game.ui.screens.tour.map_art import ASPECT

DEPTH = 0.7
"""How much the view shortens what runs from north to south."""
# Each is a middle, and how far it reaches across and down.
LANDS = (
    (0.08, 0.38, 0.1, 0.2), (0.08, 0.7, 0.1, 0.22), (0.22, 0.4, 0.14, 0.36), (0.28, 0.16, 0.1, 0.2),
    (0.23, 0.76, 0.13, 0.18), (0.32, 0.62, 0.07, 0.24), (0.43, 0.28, 0.15, 0.25), (0.6, 0.15, 0.15, 0.22),
    (0.62, 0.5, 0.1, 0.27), (0.73, 0.42, 0.13, 0.36), (0.79, 0.8, 0.1, 0.2), (0.84, 0.24, 0.09, 0.2),
    (0.92, 0.44, 0.085, 0.2), (0.86, 0.6, 0.08, 0.18),
    (0.47, 0.87, 0.028, 0.07), (0.425, 0.95, 0.018, 0.045), (0.505, 0.74, 0.017, 0.045),
    (0.435, 0.74, 0.013, 0.035), (0.52, 0.93, 0.012, 0.03), (0.615, 0.97, 0.048, 0.085),
    (0.965, 0.9, 0.03, 0.075), (0.075, 0.05, 0.03, 0.06),
)  # fmt: skip
# Each is a middle, its reach and its height.
PEAKS = (
    (0.44, 0.27, 0.15, 0.14), (0.5, 0.2, 0.19, 0.2), (0.545, 0.33, 0.12, 0.1), (0.39, 0.2, 0.11, 0.08),
    (0.565, 0.1, 0.16, 0.19), (0.635, 0.06, 0.15, 0.18), (0.685, 0.13, 0.13, 0.13), (0.915, 0.36, 0.13, 0.16),
    (0.965, 0.37, 0.09, 0.1), (0.885, 0.48, 0.08, 0.06), (0.61, 0.97, 0.08, 0.075), (0.13, 0.52, 0.1, 0.035),
)  # fmt: skip
VOLCANO, TERRACES = (0.81, 0.87), (0.275, 0.63)
GROUNDS = {
    "meadow": ("9cc455", (0.07, 0.33), (0.075, 0.05), (0.14, 0.5), (0.83, 0.2), (0.96, 0.9), (0.61, 0.97)),
    "fields": ("d9b45a", (0.06, 0.7), (0.12, 0.66)),
    "canyon": ("dd8a5c", (0.2, 0.27), (0.28, 0.14), (0.26, 0.36)),
    "coast": ("7fc46a", (0.19, 0.86), (0.47, 0.87), (0.5, 0.72), (0.43, 0.75)),
    "paddies": ("5cb56a", (0.29, 0.64), (0.33, 0.76), (0.22, 0.58)),
    "docks": ("a79aa6", (0.375, 0.48)),
    "autumn": ("cfa046", (0.42, 0.25), (0.5, 0.35), (0.92, 0.42), (0.88, 0.56)),
    "snow": ("dfe8f7", (0.6, 0.1), (0.68, 0.08)),
    "suburb": ("86b07c", (0.6, 0.6), (0.66, 0.66), (0.78, 0.54), (0.6, 0.4)),
    "city": ("5d5388", (0.71, 0.34)),
    "ash": ("67505e", (0.8, 0.84), (0.76, 0.82), (0.85, 0.78)),
}
_WAVES = np.random.default_rng(3).uniform(0, 2 * np.pi, (9, 2))


def colour(code):
    return np.array(list(bytes.fromhex(code)), float)


def spot(across, down):
    return across * ASPECT, down / DEPTH


def away(x, y, place):
    return np.hypot(x - spot(*place)[0], y - spot(*place)[1])


def noise(x, y, size):
    """From about -1 to 1."""
    waves = (
        np.sin((x * np.cos(way) + y * np.sin(way)) * 1.27**at * 4 / size + phase) / 1.15**at
        for at, (way, phase) in enumerate(_WAVES)
    )
    return sum(waves) / 2.6


def inland(x, y):
    """How far from the sea. It is negative out on it."""
    x, y = x + 0.014 * noise(x, y, 0.4), y + 0.018 * noise(y, x, 0.35)
    best = np.full(np.shape(x), -9.0)
    for across, down, wide, deep in LANDS:
        (middle_x, middle_y), (reach_x, reach_y) = spot(across, down), spot(wide, deep)
        inside = (1 - np.hypot((x - middle_x) / reach_x, (y - middle_y) / reach_y)) * min(reach_x, reach_y)
        best = np.logaddexp(70 * best, 70 * inside) / 70
    return best


def height(x, y):
    rough, z = noise(x, y, 0.2), 0.012 + 0.005 * noise(x, y, 0.35)
    for *place, reach, top in PEAKS:
        z = np.maximum(
            z, top * np.clip(1 - away(x, y, place) / reach * (1 + 0.2 * rough), 0, 1) ** 1.15 + 0.01
        )
    out = away(x, y, VOLCANO)
    z = np.maximum(z, np.minimum(0.26 * np.clip(1 - out / 0.19 * (1 + 0.08 * rough), 0, 1) ** 1.3, 0.165))
    return z * np.clip(inland(x, y) / 0.035, 0, 1)


def weights(x, y):
    """Of each kind of ground."""
    x, y = x + 0.025 * noise(x, y, 0.3), y + 0.025 * noise(y, x, 0.3)
    near = np.array([np.min([away(x, y, at) for at in places], axis=0) for _, *places in GROUNDS.values()])
    shares = np.exp(-45 * (near - near.min(axis=0)))
    return shares / shares.sum(axis=0)


def ground(x, y, z, from_the_sea, steep):
    shares = weights(x, y)
    kind = dict(zip(GROUNDS, shares, strict=True))
    colours = shares.T @ np.array([colour(code) for code, *_ in GROUNDS.values()])

    def cover(code, share):
        colours[:] += np.clip(share, 0, 1)[:, None] * (colour(code) - colours)

    plot = (np.floor((x + 0.3 * y) / 0.075) * 7 + np.floor(y / 0.085) * 3) % 5
    for number, code in enumerate(("a9b84e", "c98a45", "ecd27a")):
        cover(code, kind["fields"] * (plot == number))
    cover("8d7f92", (steep - 0.16) * 6 * (1 - kind["canyon"] - kind["ash"] - kind["paddies"]))
    cover("ecb07a", kind["canyon"] * noise(x, 2 * y, 0.3))
    cover(
        "f6f5fb", (z - 0.125 + 0.075 * kind["snow"] + 0.015 * noise(x, y, 0.1)) * 70 * (1 - kind["ash"]) ** 4
    )
    cover("f0dca4", (0.02 - from_the_sea) * 150 * (1 - kind["ash"] - kind["snow"] - kind["docks"]))
    out, way = away(x, y, VOLCANO), np.arctan2(y - spot(*VOLCANO)[1], x - spot(*VOLCANO)[0])
    cover("ff6a1e", (out < 0.15) * (np.sin(5 * way + 22 * out) > 0.88) * (1.5 - out / 0.12))
    return colours
