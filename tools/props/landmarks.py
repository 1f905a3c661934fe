"""The sights that tell a driver where they are."""

import numpy as np

from tools.modelling import (
    Material,
    Node,
    Shape,
    ball,
    box,
    cylinder,
    glow,
    join,
    lathe,
    loft,
    matte,
    prism,
    tube,
)
from tools.props.buildings import pane
from tools.props.common import DARK, GREY, PALE, RED, WOOD, pole, prop, shaded

_CARGO = [matte(colour) for colour in ("#d9503c", "#2f8f9d", "#e8a838", "#3b5f9e", "#e6ded2")]


def _strut(start: tuple[float, ...], end: tuple[float, ...], radius: float, material: Material) -> Shape:
    return cylinder(start, end, radius, material, 4)


def _banded(shape: Shape, material: Material, *bands: tuple[float, float]) -> Shape:
    return shape.painted(
        material, join(box((90, 90, high - low), material, (0, 0, (low + high) / 2)) for low, high in bands)
    )


def windmill() -> Node:
    tower = shaded(lathe([(5, -2), (3.2, 14)], PALE, 8, crease=0), 0, 10, 0.7) + lathe(
        [(3.8, 14), (3, 16.5), (0, 18.5)], RED, 8
    )
    sail = box((0.35, 0.3, 11.5), WOOD, (0, 0, 5.75)) + box((2.2, 0.12, 8.5), PALE, (1.2, 0, 7))
    sails = join(sail.turned(y=25 + 90 * turn) for turn in range(4)).moved(0, -4.4, 15)
    return prop(
        tower + _strut((0, 0, 15), (0, -4.8, 15), 0.5, WOOD) + pane(0, 1.2, 1.6, 2.6, -4.5, WOOD),
        None,
        tower,
        sails,
    )


def balloon() -> Node:
    envelope = lathe([(1.3, 4), (5, 9.5), (7.6, 14), (7.8, 17.5), (5.6, 21.5), (0, 23.5)], RED, 12, crease=0)
    middles = envelope.corners.mean(axis=1)
    gores = np.floor(np.arctan2(middles[:, 1], middles[:, 0]) / (np.pi / 6) + 0.5) % 2 == 0
    envelope = envelope.keeping(gores) + envelope.keeping(~gores).painted(matte("#fbe9c0"))
    ropes = join(
        _strut((x, y, 1), (x * 1.2, y * 1.2, 4.2), 0.05, DARK) for x in (-0.7, 0.7) for y in (-0.7, 0.7)
    )
    return prop((envelope + ropes + box((1.7, 1.7, 1.2), WOOD, (0, 0, 0.6))).moved(z=45))


def pagoda() -> Node:
    parts = [box((13, 13, 3), GREY, (0, 0, -0.5))]
    for floor in range(4):
        side, base = 8 - 1.3 * floor, 1 + 4.4 * floor
        parts.append(_banded(box((side, side, 3.4), RED, (0, 0, base + 1.7)), PALE, (base + 1.2, base + 2.4)))
        eaves = side * 0.71 + 3.2
        parts.append(
            lathe(
                [
                    (side * 0.7, base + 3),
                    (eaves, base + 3.2),
                    (eaves * 0.68, base + 3.8),
                    (side * 0.4, base + 5),
                ],
                matte("#454a5e"),
                4,
                crease=0,
            )
        )
    return prop(join(parts) + cylinder((0, 0, 18.5), (0, 0, 25), (0.4, 0.06), matte("#e8b84a"), 5))


def torii() -> Node:
    """It spans a road."""
    legs = cylinder((11.5, 0, -4), (10.8, 0, 11), 0.65, RED, 8).mirrored()
    lintel = [
        (-15, 12.3),
        (-8, 11.6),
        (8, 11.6),
        (15, 12.3),
        (14.4, 11.3),
        (8, 10.7),
        (-8, 10.7),
        (-14.4, 11.3),
    ]
    cap = prism(lintel, "y", -0.65, 0.65, RED) + prism(lintel, "y", -0.8, 0.8, DARK).scaled(
        1.03, 1, 0.5
    ).moved(z=6.25)
    return prop(
        legs + cap + box((26, 0.6, 0.8), RED, (0, 0, 8.4)) + box((1.2, 0.7, 2), DARK, (0, 0, 9.7)), None, legs
    )


def crane() -> Node:
    """Its boom reaches along +Y."""
    steel = matte("#e8622c")
    legs = join(box((1.3, 1.3, 32), steel, (9, y, 14)) for y in (-8, 8)).mirrored()
    ties = [box((1, 16, 1.3), steel, (9, 0, z)) for z in (12, 29.5)] + [
        _strut((9, -8, 12), (9, 8, 29), 0.45, steel)
    ]
    ties += [_strut((9, 8, 30), (1, 6, 47), 0.55, steel), _strut((9, -8, 30), (1, 6, 47), 0.4, steel)]
    ties += [_strut((1, 6, 47), (1.5, y, 32), 0.16, PALE) for y in (-22, 28, 48)]
    beams = [box((19, 1.3, 1.5), steel, (0, y, 29.5)) for y in (-8, 8)] + [
        box((4, 76, 1.8), PALE, (0, 13, 31.2))
    ]
    house = box((7, 10, 4.5), PALE, (0, -14, 34.3)) + ball(0.6, glow("#ff4040"), (0, 6, 47.6), 4)
    trolley = box((5, 4, 1), DARK, (0, 30, 29.8)) + box((2.6, 3, 2.4), glow("#ffd08a"), (0, 26.5, 29))
    load = box((12, 2.5, 2.6), _CARGO[1], (0, 30, 15.8)) + box((11, 1.6, 0.5), _CARGO[2], (0, 30, 17.35))
    cables = _strut((2, 30, 29.5), (3, 30, 17.5), 0.12, DARK).mirrored()
    return prop(join([legs, join(ties).mirrored(), *beams, house]), None, legs, trolley + load + cables)


def ship() -> Node:
    stations = [(-62, 8, 8), (-52, 11, 7), (35, 11, 7), (54, 6.5, 8.5), (66, 0.3, 10.5)]
    rings = [
        [(half * 0.7, y * 0.95, -3), (half, y, top), (-half, y, top), (-half * 0.7, y * 0.95, -3)]
        for y, half, top in stations
    ]
    body = loft(rings, matte("#27395e"), 20).painted(RED, box((40, 200, 5), RED, (0, 0, -1)))
    random = np.random.default_rng(2)
    cargo = [
        box((4.8, 12, 2.6), _CARGO[random.integers(5)], (x, y, 8.3 + 2.6 * tier))
        for x in (-7.5, -2.5, 2.5, 7.5)
        for y in np.arange(-32, 36, 13)
        for tier in range(random.integers(2, 5))
    ]
    castle = _banded(box((18, 10, 17), PALE, (0, -47, 15)), glow("#ffd08a"), (21, 22), (16, 16.6))
    return prop(
        join(
            [body, castle, box((4, 5, 8), RED, (0, -55, 20)), box((23, 4, 0.8), PALE, (0, -44, 20)), *cargo]
        ),
        None,
        body,
    )


def tanks() -> Node:
    tank = _banded(
        shaded(lathe([(9, -2), (9, 12), (0, 14)], PALE, 14, crease=40), 0, 9, 0.7), matte("#2f8f9d"), (8, 9.6)
    )
    chimney = _banded(lathe([(1.8, -2), (1.1, 44)], PALE, 8), RED, (28, 33), (38, 44.5))
    return prop(
        join(
            [
                tank.moved(-11, -6),
                tank.moved(10, -8),
                tank.scaled(0.8, 0.8, 1.3).moved(0, 11),
                chimney.moved(17, 10),
            ]
        )
    )


def lighthouse() -> Node:
    tower = _banded(lathe([(4, -4), (2.4, 24)], PALE, 12), RED, (4, 9), (14, 19))
    gallery = lathe([(2.4, 23), (3.6, 24), (3.6, 24.9)], DARK, 12) + lathe(
        [(1.9, 24.9), (1.9, 27.6)], glow("#fff0b8"), 8
    )
    return prop(
        tower
        + gallery
        + lathe([(2.6, 27.6), (0, 30.2)], RED, 8)
        + lathe([(7, -4), (6.4, 1)], GREY, 9, crease=0)
    )


def sailboat() -> Node:
    stations = [(-5, 1.3), (-1, 1.8), (3, 1.3), (6, 0.05)]
    body = loft(
        [
            [(half * 0.5, y * 0.9, -0.5), (half, y, 1.1), (-half, y, 1.1), (-half * 0.5, y * 0.9, -0.5)]
            for y, half in stations
        ],
        PALE,
    )
    main = prism([(0.8, 2.2), (0.8, 14), (-4.8, 2.4)], "x", -0.03, 0.03, PALE).turned(z=12)
    jib = prism([(1.3, 1.8), (1.1, 12.5), (5.8, 1.5)], "x", -0.03, 0.03, matte("#f0603c"))
    return prop(
        join([body, main, jib, pole(0, 1, 14.5, 0.1, WOOD), box((1.8, 3, 0.7), WOOD, (0, -1, 1.4))]).turned(
            y=6
        ),
        None,
        body,
    )


def water_tower() -> Node:
    legs = join(
        _strut((4 * x, 4 * y, -2), (2.6 * x, 2.6 * y, 14), 0.25, WOOD) for x in (-1, 1) for y in (-1, 1)
    )
    cross = _strut((-3.7, -3.7, 2), (2.7, -2.7, 13), 0.12, WOOD).mirrored()
    tank = _banded(lathe([(4.4, 14), (4.4, 20)], matte("#21a0a0"), 12), PALE, (16.2, 17.8)) + lathe(
        [(4.9, 20), (0, 22.6)], RED, 12
    )
    return prop(join([legs, tank, *(cross.turned(z=90 * turn) for turn in range(4))]), None, legs)


def tower() -> Node:
    mast = lathe([(11, -2), (4.5, 28), (2.6, 80), (0.3, 135)], matte("#9a96b8"), 6, crease=0)
    mast = _banded(mast, glow("#ff7a4a"), *((z, z + 2) for z in range(10, 130, 11)))
    return prop(
        mast + _banded(lathe([(3, 76), (10, 82), (10, 87), (2.5, 92)], GREY, 12), glow("#9fe8ff"), (83, 86))
    )


def wheel() -> Node:
    turns = np.linspace(0, 2 * np.pi, 17)
    rim = np.column_stack([24 * np.cos(turns), 0 * turns, 29 + 24 * np.sin(turns)])
    spokes = [_strut((0, 0, 29), tuple(point), 0.16, glow("#8fe4f4")) for point in rim[1:]]
    cabins = [
        box((2.4, 2.4, 2.2), glow(("#ffd68a", "#ff8ab8")[at % 2]), point - (0, 0, 1.6))
        for at, point in enumerate(rim[1:])
    ]
    legs = join(_strut((12, y * 4, -2), (0, y, 29), 0.6, PALE) for y in (-1.5, 1.5)).mirrored()
    return prop(legs, None, legs, join([tube(rim, 0.4, glow("#ff5fa2"), 4), *spokes, *cabins]))


def billboard() -> Node:
    board = box((18, 0.6, 8), DARK, (0, 0, 13)) + join(pole(x, 0, 9, 0.4, DARK) for x in (-6, 6))
    sun = cylinder((-4.5, -0.36, 13.4), (-4.5, 0.36, 13.4), 2.6, glow("#ffb03a"), 14)
    stripes = join(
        box((9 - 2 * row, 0.72, 0.8), glow(colour), (3.5 - row, 0, 15.2 - 1.8 * row))
        for row, colour in enumerate(("#ff4f9b", "#b07cff", "#42e0e8"))
    )
    return prop(board + sun + stripes, None, board)


def observatory() -> Node:
    dome = ball(8, PALE, (0, 0, 8), 14).painted(DARK, box((2.6, 12, 12), DARK, (0, -5, 15.5)))
    return prop(
        _banded(lathe([(8.4, -4), (8.4, 8)], GREY, 14), RED, (6, 7.4))
        + dome
        + box((14, 8, 8), RED, (11, 0, 0))
        + pole(15, 0, 18, 0.15, DARK)
    )


BUILDS = (
    windmill,
    balloon,
    pagoda,
    torii,
    crane,
    ship,
    tanks,
    lighthouse,
    sailboat,
    water_tower,
    tower,
    wheel,
    billboard,
    observatory,
)
