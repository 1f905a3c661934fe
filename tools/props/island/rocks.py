"""Limestone to climb and to sail into. What stands in water has its foot at the surface."""

from functools import reduce
from operator import or_

import numpy as np

from tools.modelling import Node, Shape, ball, box, glow, join, lathe, loft, matte, prism, sheet
from tools.props.common import DARK, PALE, RED, WINDOW, lump, prop, shaded
from tools.props.details import YELLOW, arched, block_of, patch, ring_of, rod, rods, stones, truss, two_sided
from tools.props.island.climbing import LEAP, STEP, Way, rising, waymarks, winding_stair, winding_way
from tools.props.trees.parts import dappled

_CHALK, _TURF, _SAND = matte("#e4e4e0"), matte("#8cba58"), matte("#f4e2b0")
_MARBLE, _LEAVES = matte("#eef2fc"), matte("#3f8c58")


def _column(x: float, y: float, radius: float, top: float, bed: float = 7, tip: float = 1) -> Shape:
    """Closed, and level on top. It is the same wherever it is asked for with that place."""
    random = np.random.default_rng(round(abs(x * 31 + y * 17 + top * 5)))
    turns = (np.arange(7) + random.uniform(-0.2, 0.2, 7)) * 2 * np.pi / 7 + random.random()
    plan = np.column_stack([np.cos(turns), np.sin(turns)]) * radius
    levels = np.linspace(top, -8, max(round((top + 8) / bed), 1) + 1)
    rings = [
        np.insert(plan * size * random.uniform(0.96, 1.06, (7, 1)) + (x, y), 2, level, axis=1)
        for level, size in zip(levels, [tip, *np.linspace(1.03, 1.12, len(levels) - 1)], strict=True)
    ]
    return loft(rings, _CHALK, 0)


def _weathered(rock: Shape, top: float) -> Shape:
    """With turf on what is level, beds in the rest, and no underside."""
    rock = rock.keeping(rock.corners[:, :, 2].max(axis=1) > -7.9)
    level = rock.face_areas[:, 2] > 0.9 * np.linalg.norm(rock.face_areas, axis=1)
    walls = rock.keeping(~level)
    beds = 0.9 + 0.1 * np.sign(np.sin(walls.corners[:, :, 2].mean(axis=1) * 0.6))
    walls = shaded(dappled(walls.tinted(lambda _: beds.repeat(3)), 1, 0.84), -2, 0.6 * top, 0.62)
    return walls + rock.keeping(level).painted(_TURF)


def _columns(rows: list[tuple[float, ...]], top: float) -> tuple[Shape, Shape]:
    """From rows of x, y, radius, top and tip: what is seen close by, and from afar."""
    near, far = (join(_column(*row[:4], bed, *row[4:]) for row in rows) for bed in (13, 99))
    return _weathered(near, top), _weathered(far, top)


def _bushes(places: list[tuple[float, ...]]) -> Shape:
    balls = (lump(1.5 + at % 3 * 0.4, _LEAVES, 8, at).moved(*place) for at, place in enumerate(places))
    return dappled(join(balls), 2, 0.7)


def _spiral() -> Way:
    plan, turn = [], -np.pi / 2
    while (radius := 32 - 13 * (turn + np.pi / 2) / (2 * np.pi)) > 12.5:
        plan.append((radius * np.cos(turn), radius * np.sin(turn)))
        turn += 7.6 / radius
    return rising(plan)


_LEDGES = _spiral()
CRAG_TOP = _LEDGES[-1][2] + STEP
CRAG_WAY: Way = [(-12, -36, 0), *_LEDGES, (0, 0, CRAG_TOP)]


def _crag() -> tuple[Shape, Shape, Shape]:
    teeth = [
        (x * (1 + 10 / np.hypot(x, y)), y * (1 + 10 / np.hypot(x, y)), 4.5, z * 0.6 + 3 * (at % 3), 0.35)
        for at, (x, y, z) in enumerate(_LEDGES[3:20:2])
    ]
    near, far = _columns([*((x, y, 6.3, z) for x, y, z in _LEDGES), (0, 0, 10.5, CRAG_TOP), *teeth], CRAG_TOP)
    return near, far, waymarks(_LEDGES, 2.5) + _bushes([(x, y, z) for x, y, _, z, _ in teeth])


def crag() -> Node:
    """Ledges wind up it, from its front."""
    near, far, trim = _crag()
    mast = rod((0, 6, CRAG_TOP), (0, 6, CRAG_TOP + 12), 0.15, PALE)
    flag = mast + two_sided(patch((0, 5), (CRAG_TOP + 9, CRAG_TOP + 12), 6, RED))
    return prop(near + flag, far + flag, trim=trim)


_BEACON = 2.4, 5, 2.6
BEACON_WAY = winding_way(*_BEACON, (0, 0, CRAG_TOP))


def hermitage() -> Node:
    """A crag with a beacon on it, whose stair is for the driver on foot."""
    near, far, trim = _crag()
    half, top = _BEACON[0], _BEACON[1] * _BEACON[2]
    stair, treads = winding_stair(*_BEACON, PALE)
    tower = block_of((-half, half), (-half, half), (0, top + 3), PALE)
    tower += lathe([(2, top + 3), (2, top + 5.4)], glow("#ffe9a0"), 8)
    tower += lathe([(3.2, top + 5.4), (2.2, top + 7.2), (0, top + 9)], matte("#2f86b8"), 8, crease=0)
    walls = ring_of(stones((-half, half), (0, top + 3), -half, PALE, 1.2, 0.2), 4)
    walls += ring_of(arched(0, (top + 0.8, top + 2.4), 0.9, -half - 0.08, WINDOW["warm"]), 4)
    built = (tower + stair).moved(z=CRAG_TOP)
    far += tower.moved(z=CRAG_TOP)
    return prop(near + built, far, None, trim=trim + (treads + walls).moved(z=CRAG_TOP))


_BLUFF = rising(
    [*((x, -21) for x in np.linspace(-38, 38, 11)), (44, -14), *((x, -7) for x in np.linspace(38, -30, 10))]
)
BLUFF_TOP = _BLUFF[-1][2] + STEP
BLUFF_WAY: Way = [(-50, -24, 0), *_BLUFF, (-36, 4, BLUFF_TOP), (-30, 18, BLUFF_TOP)]


def bluff() -> Node:
    """Two slants of ledges up the face of a cliff, which lies behind it."""
    back = [(x, 9, 10.5, BLUFF_TOP + 0.01 * at) for at, x in enumerate(range(-36, 50, 14))]
    back += [(x, 23, 11.5, BLUFF_TOP - 0.1 - 0.01 * at) for at, x in enumerate(range(-32, 50, 16))]
    ends = [(-38, -3, 7, BLUFF_TOP - 0.05), (-52, 6, 7, 17, 0.5), (57, 0, 7, 20, 0.5), (56, -22, 4, 9, 0.4)]
    near, far = _columns([*((x, y, 6.3, z) for x, y, z in _BLUFF), *back, *ends], BLUFF_TOP)
    plants = _bushes([(x + 3, 4, BLUFF_TOP) for x in (-10, -6, 18, 40)] + [(-52, 6, 17), (57, 0, 20)])
    return prop(near, far, None, trim=waymarks(_BLUFF, 2.5) + plants)


def _tunnel(length: float, half: float = 11, high: float = 15) -> Shape:
    """Along Y, from the origin."""
    outline = [(-1, -1), (1, -1), (1, 0.35), (0.7, 0.8), (0.1, 1), (-0.6, 0.85), (-1, 0.4)]
    return prism(np.multiply(outline, (half, high)), "y", 0, length, _CHALK, 0)


def _crystals(places: list[tuple[float, float, float]]) -> Shape:
    shard = lathe([(0.5, -0.5), (0.6, 1.2), (0, 2.2)], glow("#7cf0e8"), 4, crease=0)
    cluster = shard + shard.scaled(0.7).turned(y=35) + shard.scaled(0.6).turned(y=-40, z=60)
    return join(cluster.turned(z=70 * at).moved(*place) for at, place in enumerate(places))


CAVE_FLOOR = 0.45


def sea_cave() -> Node:
    """A tunnel from its front and one from its right meet in a lagoon under the sky, with a beach behind."""
    turns = np.arange(11) * 2 * np.pi / 11
    rows = [(39 * np.cos(turn), 43 * np.sin(turn), 17, 23 + 9 * np.sin(2.7 * turn) ** 2) for turn in turns]
    rows += [
        (58 * np.cos(turn), 62 * np.sin(turn), 7, 12 + turn * 2, 0.4) for turn in (0.8, 2, 2.9, 3.9, 5.4)
    ]
    ways = _tunnel(80).turned(z=180) | _tunnel(80).turned(z=-100)
    near, far = (
        _weathered(reduce(or_, (_column(*row[:4], bed, *row[4:]) for row in rows)) - ways, 30)
        for bed in (11, 99)
    )
    beach = prism([(-6, -3), (-1, -0.5), (5, CAVE_FLOOR), (34, CAVE_FLOOR), (34, -3)], "x", -27, 27, _SAND)
    beach = beach.moved(y=4)
    lights = _crystals([(side * 10.3, y, 0.3) for y in (-28, -40, -52) for side in (-1, 1)])
    lights += _crystals([(30, 5, 0.3), (42, -17.6, 0.3), (-19, 12, 0.4), (18, 14, 0.4)])
    plants = _bushes([(x * 0.8, y * 0.8, top) for x, y, _, top in rows[:11]])
    return prop(near + beach, far, trim=plants + lights)


def waterfall() -> Node:
    """A horseshoe of cliffs. The water falls over the mouth of a grotto."""
    rows = [(0, 16, 19, 34), (-24, 8, 13, 36), (24, 8, 13, 37), (-38, -8, 11, 28), (38, -8, 11, 30)]
    rows += [(-45, -24, 8, 17, 0.6), (46, -25, 8, 20, 0.6), (-18, 32, 17, 37.5), (18, 32, 17, 38)]
    grotto = _tunnel(36, 8, 9).moved(y=-12)
    near, far = (
        _weathered(reduce(or_, (_column(*row[:4], bed, *row[4:]) for row in rows)) - grotto, 36)
        for bed in (10, 99)
    )
    curve = [(22, 34.2), (-3, 34.3), (-6, 32), (-8, 24), (-9, 12), (-9.6, 0)]
    ribbons = [
        sheet([[(x + dx, y - at % 2 * 0.3, z) for dx in (0, 1.5)] for y, z in curve[::-1]], matte(colour))
        for at, (x, colour) in enumerate(
            zip(np.arange(-6, 6, 1.5), ("#f4fcff", "#a8e4f0", "#d4f4fc") * 3, strict=False)
        )
    ]
    water = two_sided(join(ribbons))
    foam = join(lump(1.6, matte("#ffffff"), 8, x + 9).moved(x, -10.5 - x % 3, -0.3) for x in range(-7, 8, 2))
    trim = foam + _crystals([(-7, 8, 0.3), (7, 14, 0.3), (-5, 23, 0.3), (4, 23, 0.3)])
    return prop(
        near + water, far + water, far, trim=trim + _bushes([(x, y - 5, z) for x, y, _, z, *_ in rows[1:]])
    )


_BENCH, _BENCHES, _DEPTH = 6.0, 4, 16.0
QUARRY_TOP = _BENCH * _BENCHES
_CUTS = np.cumsum([STEP, STEP, LEAP, STEP, STEP, STEP])


def _quarry_blocks(bench: int) -> Way:
    side = (-1) ** bench
    return [
        (side * (9 * at - 22.5), _DEPTH * bench - 4, _BENCH * bench + top) for at, top in enumerate(_CUTS)
    ]


def _quarry_way() -> Way:
    way: Way = [(-36, -4, 0)]
    for bench in range(_BENCHES):
        side, y, top = (-1) ** bench, _DEPTH * bench, _BENCH * (bench + 1)
        way += [
            *_quarry_blocks(bench),
            (side * 31, y - 3, top),
            (side * 36, y + 5, top),
            (side * 33, y + 12, top),
        ]
    return way


QUARRY_WAY = _quarry_way()


def quarry() -> Node:
    """Benches of marble, with sawn blocks to climb from each to the next, and a derrick."""
    parts, trim, back = [], [], _DEPTH * _BENCHES + 24
    for bench in range(_BENCHES):
        y, low, top, half = _DEPTH * bench, _BENCH * bench, _BENCH * (bench + 1), 58 - 3 * bench
        side = (-1) ** bench
        cut = [block_of((-half, half), (y, back - bench), (low - 4, top), _MARBLE)]
        cut += [
            block_of((x - 4.5, x + 4.5), (y - 8, y), (low - 1, z), _MARBLE)
            for x, _, z in _quarry_blocks(bench)
        ]
        cut.append(block_of((side * 27, side * 40), (y - 8, y), (low - 1, top), _MARBLE))
        cut += [box((4, 3, 2.4), _MARBLE, (x, y - 3, low + 1.2)) for x in (-half + 4, half - 5)]
        parts.append(shaded(dappled(join(cut), bench, 0.88), low - 1, top, 0.66))
        trim.append(stones((-half, half), (low, top), y, _MARBLE, 4, 0.3))
        trim.append(waymarks([*_quarry_blocks(bench), (side * 31, y - 4, top)]))
    foot, head, tip = np.array([(-30, 66, QUARRY_TOP), (-30, 66, QUARRY_TOP + 30), (-8, 26, QUARRY_TOP + 24)])
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    derrick = truss(foot + corners * 1.4, head + corners * 0.5, 9, 0.28, YELLOW)
    derrick += truss(foot + corners * 0.9, tip + corners * 0.4, 10, 0.26, YELLOW)
    derrick += rods([(-46, 82, QUARRY_TOP), head, tip, tip - (0, 0, 14)], 0.1, DARK)
    derrick += box((4, 3, 2.4), _MARBLE, tip - (0, 0, 15)) + ball(0.6, glow("#ff4040"), head, 4)
    rock = join(parts)
    return prop(rock + derrick, None, rock + box((3, 3, 8), YELLOW, foot), trim=join(trim))


def chalk_stack() -> Node:
    rows = [(0, 0, 8, 31, 0.7), (8, 3, 5.5, 19, 0.6), (-7, -4, 4.5, 11, 0.6), (15, -6, 2.5, 4, 0.5)]
    near, far = _columns(rows, 30)
    return prop(near, far, far, trim=_bushes([(1, 0, 31), (8, 3, 19)]))


def marble_block() -> Node:
    stack = box((4, 2.6, 2.6), _MARBLE, (0, 0, 0.9)) + box((3, 2, 1.6), _MARBLE, (0, 0, 3)).turned(z=14)
    return prop(shaded(dappled(stack, 1, 0.85), 0, 3, 0.7))


BUILDS = (crag, hermitage, bluff, sea_cave, waterfall, quarry, chalk_stack, marble_block)
