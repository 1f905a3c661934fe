"""The harbour town: painted houses, the roofs of its old quarter, and its boats."""

from itertools import pairwise

import numpy as np

from tools.modelling import (
    PAINT,
    Material,
    Node,
    Shape,
    ball,
    box,
    glow,
    hull,
    join,
    lathe,
    loft,
    matte,
    prism,
)
from tools.props.buildings import gabled, pane
from tools.props.common import DARK, PALE, WINDOW, WOOD, prop, shaded
from tools.props.details import (
    arched,
    banded,
    block_of,
    bunting,
    disc,
    faces,
    gored,
    patch,
    planks,
    ring_of,
    rod,
    rods,
    round_about,
    stones,
    tiles,
    two_sided,
)
from tools.props.island.climbing import Way, waymarks, winding_stair, winding_way
from tools.props.signs.letters import text

_TILE, _SHUTTER, _BLUE = matte("#d8683c"), matte("#3c94a4"), matte("#2f86b8")
_WASHES = [matte(each) for each in ("#f8d88c", "#f4a08c", "#f6efe0", "#9cd0d8", "#f0b868", "#f6efe0")]


def _windows(width: float, length: float, levels: list[float], pitch: float = 3.0) -> tuple[Shape, Shape]:
    """The panes all round a house, and their shutters."""

    def row(half: float) -> np.ndarray:
        count = max(int(2 * half / pitch), 1)
        return half * ((2 * np.arange(count) + 1) / count - 1)

    def panes(half: float, y: float) -> Shape:
        return join(pane(x, z, 0.9, 1.4, y - 0.09, WINDOW["warm"]) for x in row(half) for z in levels)

    def shutters(half: float, y: float) -> Shape:
        return join(pane(x, z, 1.9, 1.5, y - 0.05, _SHUTTER) for x in row(half) for z in levels)

    return round_about(width, length, panes), round_about(width, length, shutters)


def _awning(half: float, y: float, colour: Material) -> Shape:
    edges = np.linspace(-half, half, 2 * round(half) + 2)
    stripes = (
        faces([(a, y - 1.5, 2.5), (b, y - 1.5, 2.5), (b, y, 3.2), (a, y, 3.2)], PALE if at % 2 else colour)
        for at, (a, b) in enumerate(pairwise(edges))
    )
    return two_sided(join(stripes))


def _town_house(width: float, floors: int, sign: str, colour: Material) -> Node:
    """Its ridge runs along its front."""
    eaves, front = 3.1 * floors + 0.6, -4.0
    body = gabled(8, width, eaves, eaves + 2, PAINT, _TILE).turned(z=90)
    panes, shutters = _windows(width, 8, [1.9 + 3.1 * at for at in range(1, floors)])
    shop = pane(-1, 1.5, width - 4.4, 1.7, front - 0.08, WINDOW["amber"])
    trim = [
        shutters + arched(width / 2 - 1.6, (-1, 2.4), 1.3, front - 0.08, WOOD),
        _awning(width / 2 - 0.6, front, colour) + text(sign, 0.5, DARK).moved(0, front - 0.06, 3.65),
        tiles(4.6, width + 1.2, eaves, eaves + 2.35, _TILE, 1.1).turned(z=90),
        box((0.9, 0.9, 2), PALE, (width / 4, 1.5, eaves + 2)),
        round_about(width, 8, lambda half, y: patch((-half, half), (-2, 0.6), y - 0.03, PAINT, 0.45)),
    ]
    return prop(
        body + panes + shop,
        None,
        block_of((-width / 2, width / 2), (-4, 4), (-2, eaves + 1), PAINT),
        trim=join(trim),
    )


def quay_house() -> Node:
    return _town_house(9, 3, "FISH", _BLUE)


def quay_cafe() -> Node:
    return _town_house(10, 2, "CAFE", matte("#e0483c"))


def quay_loft() -> Node:
    return _town_house(8, 4, "NETS", matte("#3aa078"))


ROOFS: Way = [
    *(
        (x, -22, top)
        for x, top in ((-36, 0.8), (-26, 1.6), (-16, 3.6), (-6, 4.4), (4, 6.4), (20.5, 6.4), (30.5, 6.4))
    ),
    *((30.5, y, top) for y, top in ((-12, 7.2), (-2, 9.2), (8, 10), (18, 10))),
    *((x, 18, top) for x, top in ((20.5, 10), (4, 10), (-6, 12))),
]
_TERRACE, _TOWER_AT, _TOWER = 12.8, (-26, 20), (3.6, 6, 3.8)
ROOFS_WAY: Way = [(-48, -22, 0), *ROOFS, (-16, 16, _TERRACE)]
BELFRY_WAY: Way = [
    (-21, 12.6, _TERRACE),
    (-32, 12.6, _TERRACE),
    *winding_way(*_TOWER, (*_TOWER_AT, _TERRACE)),
]


def _flat_house(x: float, y: float, top: float, wash: Material, size=(10, 10)) -> tuple[Shape, Shape]:
    width, length = size
    body = block_of((-width / 2, width / 2), (-length / 2, length / 2), (-3, top), wash)
    level = body.face_areas[:, 2] > 0
    body = shaded(body.keeping(~level), 0, max(top, 4), 0.7) + body.keeping(level).painted(matte("#d8b498"))
    trim = round_about(width, length, lambda half, y: patch((-half, half), (top - 0.4, top), y - 0.04, PALE))
    if levels := list(np.arange(1.9, top - 1.2, 3.1)):
        panes, shutters = _windows(width, length, levels, 3.3)
        body, trim = body + panes, trim + shutters
    return body.moved(x, y), trim.moved(x, y)


def old_quarter() -> Node:
    """Flat roofs that climb round a square, to the terrace on which the bell tower stands."""
    houses = [_flat_house(*roof, _WASHES[at % 6]) for at, roof in enumerate(ROOFS)]
    houses.append(_flat_house(-23, 19, _TERRACE, _WASHES[2], (24, 18)))
    half, gallery, cream = _TOWER[0], _TOWER[1] * _TOWER[2], matte("#f4dcb4")
    stair, treads = winding_stair(*_TOWER, PALE)
    top = gallery + 13
    shaft = block_of((-half, half), (-half, half), (0, top), cream) + box((8.4, 8.4, 0.7), PALE, (0, 0, top))
    dome = lathe([(3.6, top), (3.9, top + 2), (3, top + 4.6), (1, top + 6.4), (0, top + 10)], _BLUE, 8)
    face = disc(0, gallery + 5, 2.3, -half - 0.06, glow("#fff0c0"), 12)
    face += join(arched(x, (gallery + 8.4, top - 1), 1.8, -half - 0.06, DARK) for x in (-1.5, 1.5))
    hands = join(
        patch((-0.12, 0.12), (-0.2, reach), 0, DARK).turned(y=turn) for reach, turn in ((2, 60), (1.3, -50))
    )
    marks = hands.moved(0, -half - 0.12, gallery + 5) + stones(
        (-half, half), (0, gallery + 2), -half, cream, 1.5, 0.15
    )
    tower, detail = shaft + dome + ring_of(face, 4), treads + ring_of(marks, 4)
    tower, stair, detail = (each.moved(*_TOWER_AT, _TERRACE) for each in (tower, stair, detail))
    flags = join(
        bunting((x, -17, low), (x, 13, high), 16, 0.6) for x, low, high in ((4, 6.2, 9.8), (20, 6.2, 9.8))
    )
    bodies = join(body for body, _ in houses) + tower
    trim = join(each for _, each in houses) + detail + flags + waymarks(ROOFS_WAY[1:])
    return prop(bodies + stair, bodies, (bodies + stair).without(WINDOW["warm"]), trim=trim)


def fishing_boat() -> Node:
    stations = (-5, 1.5, 1.2), (-1, 2, 1.1), (3, 1.6, 1.4), (6, 0.05, 2)
    rings = [
        [(half * 0.6, y * 0.9, -0.6), (half, y, top), (-half, y, top), (-half * 0.6, y * 0.9, -0.6)]
        for y, half, top in stations
    ]
    body = banded(loft(rings, PAINT), PALE, (0.75, 3))
    cabin = banded(box((2.2, 2.6, 2.2), PALE, (0, -2, 2.2)), WINDOW["warm"], (2.3, 2.9)) + box(
        (2.6, 3, 0.16), PAINT, (0, -2, 3.4)
    )
    rigging = rod((0, 1.5, 1), (0, 1.5, 7), 0.1, WOOD) + rods(
        [(0, 5.9, 2), (0, 1.5, 6.8), (0, -4.8, 1.3)], 0.03, DARK
    )
    floats = join(ball(0.3, matte("#f0703c"), (2, y, 0.7), 4) for y in (-2.5, -0.5)).mirrored()
    heap = hull([(x, y, 1.2) for x in (-0.9, 0.9) for y in (0, 3)] + [(0, 1, 1.9)], matte("#3a8078"))
    return prop(body + cabin, None, body, trim=rigging + floats + heap)


def beach_huts() -> Node:
    paints = [matte(each) for each in ("#e8584c", "#f4c23a", "#3aa8c8", "#f08cb0", "#48b088")]
    huts = join(
        gabled(2.6, 3, 2.3, 3.2, paint, PALE).moved(3.6 * at - 7.2) for at, paint in enumerate(paints)
    )
    doors = join(patch((x - 0.5, x + 0.5), (0.1, 2), -1.55, PALE) for x in np.arange(-7.2, 7.3, 3.6))
    shade, post = lathe([(1.5, 1.9), (0, 2.6)], PALE, 8, crease=0), rod((0, 0, -1), (0, 0, 2), 0.04, DARK)
    shades = join(
        (gored(shade, paints[at], 8) + post).moved(x, -5.5 - at % 2) for at, x in enumerate((-6, -1, 5))
    )
    return prop(huts + doors, None, huts, trim=shades)


def quay_wall() -> Node:
    """Sixty metres along X, with its top at the origin's height."""
    stone = matte("#d8c8ac")
    wall = box((60, 12, 8), stone, (0, 0, -4))
    side = stones((-30, 30), (-2.4, 0), -6, stone, 2.4, 0.4) + patch(
        (-30, 30), (-3.5, -1.9), -6.08, matte("#587060")
    )
    side += join(
        lathe([(0.25, 0), (0.2, 0.5), (0.35, 0.7)], DARK, 5).moved(x, -5.2) for x in range(-24, 25, 12)
    )
    return prop(wall, trim=side + side.turned(z=180))


def boat_shed() -> Node:
    """A roof on posts, open to the front."""
    timber = matte("#a87850")
    posts = join(rod((4.4, y, -3), (4.4, y, 4), 0.2, WOOD, 4) for y in (-5, 0, 5)).mirrored()
    roof = prism(
        [(-5.4, 3.6), (0, 6), (5.4, 3.6), (5.4, 3.9), (0, 6.3), (-5.4, 3.9)], "y", -6, 6, _SHUTTER, 0
    )
    back = block_of((-4.4, 4.4), (5, 5.3), (-3, 4), timber)
    lamp = ball(0.3, glow("#ffd68a"), (0, -5, 5.2), 4)
    return prop(
        posts + roof + back + lamp,
        trim=planks((-4.4, 4.4), (0, 4), 5, timber, 0.5) + tiles(5.4, 12, 3.9, 6.3, _SHUTTER, 1.2),
    )


BUILDS = (quay_wall, boat_shed, quay_house, quay_cafe, quay_loft, old_quarter, fishing_boat, beach_huts)
