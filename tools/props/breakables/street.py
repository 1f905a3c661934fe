"""What stands on a pavement or in a market."""

from itertools import pairwise

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, hull, join, matte, sheet
from tools.props.breakables.parts import banded, both_sides, dimmed, flat, on_the_ground, plank
from tools.props.common import DARK, GREY, NOTHING, PALE, WOOD, lump, prop, shaded

_PINE = matte("#c89a62")
_CLAY = matte("#c8714a")
_LEAVES = matte("#4f8a48")
_FRUIT = tuple(map(matte, ("#ff8c1e", "#d8302c", "#8cc43a", "#f8d23a")))


def _awning(stripes: int) -> Shape:
    """It slopes toward the front, where a scalloped edge hangs from it."""
    edges, cloth = np.linspace(-1.55, 1.55, stripes + 1), []
    for at, (low, high) in enumerate(pairwise(edges)):
        material = PALE if at % 2 else PAINT
        section = (-0.95, 2.35), (-0.45, 2.72), (1.15, 2.2), (1.17, 2.04)
        cloth.append(sheet([[(x, y, z) for x, z in section] for y in (low, high)], material, 0))
        cloth.append(
            Shape.of(
                [(1.17, low, 2.04), (1.17, (low + high) / 2, 1.92), (1.17, high, 2.04)], [0, 1, 2], material
            )
        )
    return both_sides(join(cloth))


def _tray(y: float, fruit: Material, seed: int) -> Shape:
    """It leans toward the street, with two heaps on it."""
    heaps = [
        lump(0.19, fruit, 7, seed + at).scaled(1, 1.35, 0.8).moved(x, 0, 0.1)
        for at, x in enumerate((-0.2, 0.16))
    ]
    return (box((0.8, 0.6, 0.14), _PINE) + join(heaps)).turned(y=16).moved(0.42, y, 1.02)


def stall() -> Node:
    """A greengrocer's, with a lamp under its awning."""
    poles = [
        box((0.07, 0.07, top), WOOD, (x, y, top / 2))
        for x, top in ((-0.8, 2.42), (0.88, 2.26))
        for y in (-1.45, 1.45)
    ]
    counter = plank((1.0, 2.8, 0.06), (0.36, 0, 0.82), 1, WOOD) + plank(
        (0.04, 2.8, 0.68), (0.86, 0, 0.44), 0.75
    )
    ends = [plank((0.9, 0.04, 0.68), (0.36, y, 0.44), 0.8, _PINE) for y in (-1.38, 1.38)]
    trays = [_tray(0.68 * at - 1.02, fruit, 3 * at) for at, fruit in enumerate(_FRUIT)]
    prices = [box((0.01, 0.22, 0.15), PALE, (0.885, y, 0.62)) for y in (-0.7, 0.7)]
    stock = box((0.5, 0.7, 0.45), _PINE, (-0.5, 0.7, 0.225)) + lump(0.3, _FRUIT[2], 8, 5).moved(
        -0.5, 0.7, 0.55
    )
    bulb = box((0.1, 1.6, 0.05), glow("#ffe2a8"), (0.7, 0, 2.22))
    near = join([*poles, counter, *ends, *trays, *prices, stock, bulb, _awning(7)])
    far = on_the_ground(plank((1, 2.8, 1), (0.36, 0, 0.5), 0.75)) + _awning(3)
    return prop(near, far, box((1.75, 3, 2.4), DARK, (0.04, 0, 1.2)))


def bin() -> Node:
    """On wheels, with a lid that flies off."""
    corners = [
        (x * half, y * half, z) for half, z in ((0.23, 0.06), (0.3, 1.0)) for x in (-1, 1) for y in (-1, 1)
    ]
    body = shaded(hull(corners, PAINT), 0, 1, 0.6) + box((0.02, 0.2, 0.2), PALE, (0.275, 0, 0.68))
    lid = dimmed(
        hull(
            [
                (x * half, y * half, z)
                for half, z in ((0.33, 1.01), (0.27, 1.1))
                for x in (-1, 1)
                for y in (-1, 1)
            ],
            PAINT,
        ),
        0.55,
    )
    return prop(body + lid + cylinder((-0.24, -0.33, 0.11), (-0.24, 0.33, 0.11), 0.11, DARK, 5), NOTHING)


def bench() -> Node:
    seat = [plank((0.2, 1.9, 0.05), (x, 0, 0.47), shade) for x, shade in ((0.2, 1), (-0.02, 0.85))]
    back = [
        plank((0.05, 1.9, 0.16), (x, 0, z), shade) for x, z, shade in ((-0.19, 0.68, 0.8), (-0.23, 0.89, 1))
    ]
    frame = [
        (0.28, 0),
        (0.28, 0.44),
        (-0.19, 0.44),
        (-0.27, 0.96),
        (-0.33, 0.96),
        (-0.26, 0.4),
        (-0.34, 0),
        (-0.26, 0),
        (-0.18, 0.36),
        (0.2, 0.36),
        (0.2, 0),
    ]
    return prop(join(seat + back + [both_sides(flat(frame, y, DARK)) for y in (-0.78, 0.78)]), NOTHING)


def _chair(turn: float) -> Shape:
    shell = both_sides(
        sheet(
            [[(x, y, z) for x, z in ((-0.27, 0.92), (-0.2, 0.46), (0.22, 0.48))] for y in (-0.2, 0.2)], PAINT
        )
    )
    legs = [
        (-0.24, 0),
        (-0.2, 0.46),
        (0.22, 0.48),
        (0.24, 0),
        (0.19, 0),
        (0.16, 0.42),
        (-0.15, 0.41),
        (-0.19, 0),
    ]
    return (shell + join(both_sides(flat(legs, y, DARK)) for y in (-0.2, 0.2))).moved(-0.8).turned(z=turn)


def cafe_table() -> Node:
    """With two chairs and a parasol."""
    table = banded(
        [
            (0.25, 0, DARK, 1),
            (0.04, 0.08, DARK, 1),
            (0.04, 0.7, PALE, 0.6),
            (0.48, 0.74, PALE, 1),
            (0, 0.76, PALE, 1),
        ],
        7,
    )
    rim = [(1.2 * np.cos(turn), 1.2 * np.sin(turn), 2.05) for turn in np.arange(9) * np.pi / 4]
    panels = [
        Shape.of([rim[at], rim[at + 1], (0, 0, 2.5)], [0, 1, 2], PALE if at % 2 else PAINT) for at in range(8)
    ]
    stick = cylinder((0, 0, 0.77), (0, 0, 2.45), 0.03, GREY, 3)
    near = table + _chair(80) + _chair(-105) + stick + both_sides(join(panels))
    return prop(near, both_sides(join(panels)), box((1, 2.1, 2.4), DARK, (0, 0, 1.2)))


def planter() -> Node:
    """A clay tub in two halves, with a flowering shrub."""
    tub = banded(
        [(0.3, 0, _CLAY, 0.7), (0.44, 0.48, _CLAY, 1), (0.48, 0.6, WOOD, 0.5), (0, 0.56, WOOD, 1)], 6
    )
    is_front = tub.corners[:, :, 0].mean(axis=1) > 0.01
    halves = both_sides(tub.keeping(is_front)).moved(x=0.001) + both_sides(tub.keeping(~is_front))
    shrub = shaded(lump(0.46, _LEAVES, 12, 2).moved(z=0.92), 0.5, 1.3, 0.55)
    blooms = [
        lump(0.11, PAINT, 4, at).moved(0.36 * np.cos(2.4 * at), 0.36 * np.sin(2.4 * at), 1.0 + 0.05 * at)
        for at in range(6)
    ]
    return prop(halves + shrub + join(blooms), NOTHING)


def roadworks() -> Node:
    """A striped trestle with a warning lamp."""
    board = plank((0.04, 2.1, 0.26), (0, 0, 0.95), 1, PALE)
    stripes = join(
        flat([(x, 0.82), (x + 0.25, 0.82), (x + 0.45, 1.08), (x + 0.2, 1.08)], -0.026, PAINT)
        for x in (-1.0, -0.5, 0, 0.5)
    )
    legs = [(-0.32, 0), (-0.04, 1.1), (0.04, 1.1), (0.32, 0), (0.24, 0), (0, 0.85), (-0.24, 0)]
    frames = [both_sides(flat(legs, y, PALE)) for y in (-0.9, 0.9)]
    lamp = box((0.1, 0.16, 0.16), glow("#ffb030"), (0, 0.7, 1.17))
    return prop(join([board, stripes.turned(z=90), stripes.turned(z=-90), lamp, *frames]), NOTHING)


BUILDS = (stall, bin, bench, cafe_table, planter, roadworks)
