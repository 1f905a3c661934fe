"""The abbey, the aqueduct and what lies about them."""

import numpy as np

from tools.modelling import Node, Shape, box, hull, join, lathe, matte, prism
from tools.props.common import DARK, WOOD, lump, prop, shaded
from tools.props.details import block_of, both_ways, rod, stones
from tools.props.island.climbing import GAP, LEAP, STEP, Way, doorway, rising, waymarks
from tools.props.signs.letters import text
from tools.props.trees.parts import dappled

_SANDSTONE, _IVY, _MOSS = matte("#d8c4a8"), matte("#3f8450"), matte("#94b45c")


def _opening(x: float, up: tuple[float, float], width: float, depth: float, point: float = 0.8) -> Shape:
    """To cut an arch through a wall that lies along X. `point` is its rise, in widths."""
    half, spring = width / 2, up[1] - point * width
    curve = [(1, 0), (0.85, 0.45), (0.5, 0.8), (0, 1), (-0.5, 0.8), (-0.85, 0.45), (-1, 0)]
    outline = [(x - half, up[0]), (x + half, up[0])] + [
        (x + a * half, spring + b * point * width) for a, b in curve
    ]
    return prism(outline, "y", -depth, depth, _SANDSTONE, 0)


def _aged(shape: Shape, top: float) -> Shape:
    level = shape.face_areas[:, 2] > 0.95 * np.linalg.norm(shape.face_areas, axis=1)
    return shaded(shape.keeping(~level), -1, top, 0.6) + shape.keeping(level).painted(_MOSS)


def _ivy(places: list[tuple[float, float, float]]) -> Shape:
    clumps = (lump(1.4, _IVY, 8, at).scaled(1.1, 0.7, 1.5).moved(*place) for at, place in enumerate(places))
    return dappled(join(clumps), 3, 0.7)


def _piers(way: Way, width: float, length: float) -> Shape:
    return join(
        block_of((x - width / 2, x + width / 2), (y - length / 2, y + length / 2), (-4, z), _SANDSTONE)
        for x, y, z in way
    )


_FALLEN = rising([(x, -17) for x in range(-28, 29, 8)])
_AISLE = _FALLEN[-1][2]
_NORTH = [
    (x, 17, _AISLE + rise)
    for x, rise in ((28, 2.8), (20, 2.8), (5.5, 2.8), (-2.5, 3.6), (-10.5, 5.6), (-18.5, 6.4))
]
_APSE = [
    (36, -17, _AISLE),
    (36, -8.5, _AISLE),
    (36, 0, _AISLE + STEP),
    (36, 8.5, _AISLE + STEP + LEAP),
    (36, 17, _AISLE + 2.8),
]
ABBEY_WAY: Way = [(-40, -17, 0), *_FALLEN, *_APSE, *_NORTH, (-28, 17, _AISLE + 7.2)]


def abbey() -> Node:
    """A roofless nave along X. Its fallen aisles are a walker's stair, to the stump of a tower."""
    skyline = [
        (-32, -4),
        (32, -4),
        (32, 17),
        (22, 19),
        (17, 15),
        (9, 19),
        (-8, 19),
        (-13, 14.5),
        (-20, 19),
        (-32, 19),
    ]
    wall = prism(skyline, "y", -0.8, 0.8, _SANDSTONE, 0)
    for x in range(-25, 26, 10):
        wall = wall - _opening(x, (-5, 8.5), 6, 2) - _opening(x, (10.5, 16.5), 3, 2)
    gable = prism(
        [(-12, -4), (12, -4), (12, 21), (2, 35), (-1, 33), (-5, 30.5), (-12, 21)], "y", -1, 1, _SANDSTONE, 0
    )
    gable = gable - _opening(0, (-5, 11), 9, 2) - lathe([(5, -2), (5, 2)], _SANDSTONE, 12, "y").moved(z=20)
    turns = np.arange(4) * np.pi / 4
    rose = join(
        rod((5 * np.cos(a), 0, 20 + 5 * np.sin(a)), (-5 * np.cos(a), 0, 20 - 5 * np.sin(a)), 0.25, _SANDSTONE)
        for a in turns
    )
    spires = lathe([(2, -4), (1.8, 25), (2.2, 25.4), (0, 32)], _SANDSTONE, 6, crease=0).moved(12).mirrored()
    front = (gable + spires + rose).turned(z=-90).moved(-32)
    ledges = _piers(_FALLEN + _NORTH, 8, 9) + _piers(_APSE, 8, 8.5) + _piers(ABBEY_WAY[-1:], 11, 10)
    body = _aged(wall.moved(y=-11.5) + wall.moved(y=11.5) + front + ledges, 16)
    courses = join(stones((x - 4, x + 4), (0, z), y - 4.5, _SANDSTONE, 1.6, 0.25) for x, y, z in _FALLEN[1:])
    courses += join(
        stones((-x - 4, 4 - x), (0, z), -21.5, _SANDSTONE, 1.8, 0.2) for x, _, z in _NORTH
    ).turned(z=180)
    courses += (
        both_ways(stones((5, 10), (0, 20), -1, _SANDSTONE, 1.4, 0.3).mirrored()).turned(z=90).moved(-32)
    )
    ivy = _ivy(
        [
            (x, y, z)
            for y in (-11.5, 11.5)
            for x, z in ((-20, 18), (-13, 14), (0, 9), (10, 3), (17, 15), (20, 6))
        ]
    )
    return prop(body, None, None, trim=courses + ivy + waymarks(ABBEY_WAY[1:]))


_RUBBLE = rising([(0, y) for y in range(-124, -43, 8)])
_CHANNEL = _RUBBLE[-1][2]
_SPANS = (-40, -8), (-8 + GAP, 30 + GAP), (30 + 2 * GAP, 78 + 2 * GAP)
AQUEDUCT_WAY: Way = [(0, -136, 0), *_RUBBLE, *((0, y, _CHANNEL) for y in (-24, 16, 60, 84))]


def aqueduct() -> Node:
    """It runs along Y, with two breaks in it. Its near end has fallen into steps."""
    spans = []
    for start, end in _SPANS:
        wall = box((end - start, 7, _CHANNEL + 5), _SANDSTONE, ((start + end) / 2, 0, (_CHANNEL - 5) / 2))
        bays = round((end - start) / 14)
        for x in start + (np.arange(bays) + 0.5) * (end - start) / bays:
            wall = wall - _opening(x, (-6, _CHANNEL - 2.6), 9.5, 5, 0.5)
        spans.append(wall)
    bands = join(
        stones((start, end), (_CHANNEL - 2.4, _CHANNEL), -3.5, _SANDSTONE, 1.6, 0.4) for start, end in _SPANS
    ).turned(z=90)
    bands += join(
        stones((y - 4, y + 4), (0, z), -3.5, _SANDSTONE, 1.8, 0.22) for _, y, z in _RUBBLE[1:]
    ).turned(z=90)
    ivy = _ivy(
        [(3.6, y, z) for y, z in ((-60, 6), (-39, 9), (-9, 10), (11, 4), (36, 10), (59, 8))]
    ).mirrored()
    body = _aged(join(spans).turned(z=90) + _piers(_RUBBLE, 7, 8), _CHANNEL)
    return prop(body, trim=bands.mirrored() + ivy + waymarks(AQUEDUCT_WAY[1:]))


def broken_column() -> Node:
    shaft = lathe([(0.75, 0.5), (0.62, 4.6), (0.3, 5)], _SANDSTONE, 7, crease=0) + box(
        (2, 2, 1.6), _SANDSTONE, (0, 0, -0.3)
    )
    drum = lathe([(0.62, -0.9), (0.62, 0.9)], _SANDSTONE, 7, "x", 0).turned(z=30).moved(1.9, 0.9, 0.45)
    return prop(shaded(dappled(shaft + drum, 1), 0, 4, 0.65), None, shaft)


def stone_circle() -> Node:
    """Open enough to drift through."""
    grey, parts = matte("#b4b0b8"), []
    for at in range(7):
        upright = hull(
            [
                (2.2 + x * (1 - z / 30), y * (1 - z / 20), z)
                for x in (-1.1, 1.1)
                for y in (-0.8, 0.8)
                for z in (-3, 6.5)
            ],
            grey,
        )
        gate = upright.mirrored() + box((7.4, 1.7, 1.4), grey, (0, 0, 7.2)) if at % 3 else upright.turned(y=8)
        parts.append(gate.moved(y=24).turned(z=at * 360 / 7))
    return prop(shaded(dappled(join(parts), 1, 0.75), 0, 6, 0.6))


LOCK_UP_WAY: Way = [(-9.5, 0, 0), (-6.5, 0, 0), (-3.4, 0, 0)]


def lock_up() -> Node:
    """A yard with bars in front, through which its treasure is seen, and a door on its left."""
    walls = doorway((-6, 6), 4.2, _SANDSTONE).turned(z=-90).moved(-5)
    walls += block_of((4.75, 5.25), (-6, 6), (-1, 4.2), _SANDSTONE) + block_of(
        (-5.25, 5.25), (6, 6.5), (-1, 4.2), _SANDSTONE
    )
    rafters = join(rod((-5.4, y, 4.2), (0, y, 6.4), 0.16, WOOD, 4) for y in np.linspace(-6, 6, 6)).mirrored()
    rafters += rod((0, -6.4, 6.4), (0, 6.4, 6.4), 0.2, WOOD, 4) + box((10.5, 0.4, 1.1), WOOD, (0, -6, 3.7))
    sign = text("KEEP OUT", 0.6, matte("#fff4e0")).moved(0, -6.25, 3.7)
    courses = stones((1, 6), (0, 4), -5.25, _SANDSTONE, 1.1).mirrored().turned(z=90).mirrored()
    chests = join(
        box((1.2, 0.8, 0.8), WOOD, (x, 5.3, z))
        for x, z in ((-3.8, 0.4), (-2.4, 0.4), (-3.1, 1.2), (3.6, 0.4))
    )
    bars = join(rod((x, -6, -0.5), (x, -6, 3.2), 0.06, DARK) for x in np.linspace(-4.3, 4.3, 13))
    solid = walls + block_of((-5, 5), (-6.1, -5.9), (-1, 4.2), DARK)
    return prop(shaded(walls, 0, 4, 0.7) + rafters + bars, None, solid, trim=sign + courses + chests)


BUILDS = (abbey, aqueduct, broken_column, stone_circle, lock_up)
