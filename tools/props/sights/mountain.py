"""The pass's sights."""

import numpy as np

from tools.modelling import GLASS, Node, Shape, ball, box, cylinder, glow, join, lathe, matte, prism, tube
from tools.props.buildings import boarded, footing, gabled, pane, roof_tiles, windows
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, prop, shaded
from tools.props.details import (
    CONCRETE,
    PROUD,
    STEEL,
    STONE,
    YELLOW,
    banded,
    beacon,
    block_of,
    both_ways,
    circle,
    cutout,
    disc,
    door,
    hazard,
    ladder,
    patch,
    railing,
    ring_of,
    rod,
    rods,
    round_about,
    shell,
    spoked,
    square,
    stairs,
    strut,
    truss,
    two_sided,
    window,
)
from tools.props.signs import brands
from tools.props.signs.letters import text

_SLATE, _TIMBER, _GOLD = matte("#454a5e"), matte("#4a3430"), matte("#e8b84a")


def pagoda() -> Node:
    parts = [box((13, 13, 3), GREY, (0, 0, -0.5))]
    for floor in range(4):
        side, base = 8 - 1.3 * floor, 1 + 4.4 * floor
        parts.append(banded(box((side, side, 3.4), RED, (0, 0, base + 1.7)), PALE, (base + 1.2, base + 2.4)))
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
    trim = [footing(13, 13, 1, 1.3), stairs(3, 1.8, 1, STONE).moved(y=-8.3)]
    trim += [lathe([(0.75 - 0.1 * at, 20 + 0.7 * at), (0.2, 20.3 + 0.7 * at)], _GOLD, 6) for at in range(5)]
    for floor in range(4):
        half, base = 4 - 0.65 * floor, 1 + 4.4 * floor
        tip = (1.42 * half + 3.2) * 0.707
        wall = [
            patch((x - 0.16, x + 0.16), (base, base + 3.1), -half - 0.06, _TIMBER)
            for x in np.linspace(0.16 - half, half - 0.16, 4)
        ]
        wall.append(window(0, base + 1.5, -half, (0.5 * half, 1.9), _TIMBER))
        wall += [
            rods(
                [
                    (share * tip, -tip, base + 3.25),
                    (share * tip * 0.68, -tip * 0.68, base + 3.85),
                    (share * half * 0.57, -half * 0.57, base + 5),
                ],
                0.17 if share == 1 else 0.08,
                matte("#6a7088"),
            )
            for share in np.linspace(-1, 1, 4)[1:]
        ]
        wall += [
            rod((tip, -tip, base + 3.2), (tip + 0.5, -tip - 0.5, base + 3.8), 0.13, _GOLD),
            _lantern(tip - 0.3, 0.3 - tip, base + 3.1),
        ]
        wall.append(
            railing([(-half - 0.7, -half - 0.7, base), (half + 0.7, -half - 0.7, base)], RED, 3, 0.07)
        )
        trim.append(ring_of(join(wall), 4))
    return prop(
        join(parts) + cylinder((0, 0, 18.5), (0, 0, 25), (0.4, 0.06), matte("#e8b84a"), 5), trim=join(trim)
    )


def _lantern(x: float, y: float, z: float) -> Shape:
    """Of paper. It hangs from this place."""
    return shell([(0.14, -0.9), (0.34, -0.5), (0.12, 0)], glow("#ffb060"), 5, 180).moved(x, y, z)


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
    rope = np.array([(10.9 * at, 0, 6.9 + 1.1 * at * at) for at in np.linspace(-1, 1, 9)])
    paper = [(0, 0), (0.3, 0), (0.15, -0.45), (0.45, -0.45), (0.1, -1.1), (0.15, -0.65), (-0.15, -0.65)]
    plaque = patch((-0.5, 0.5), (8.9, 10.5), -0.38, _GOLD) + patch((-0.42, 0.42), (8.98, 10.42), -0.41, DARK)
    trim = [
        lathe([(1.15, -2), (1.15, 0.3), (0.8, 0.5)], STONE, 8, crease=0).moved(11.3).mirrored(),
        (shell([(0.72, 0.4), (0.72, 1.9)], DARK) + shell([(0.74, 1.9), (0.74, 2.05)], _GOLD))
        .moved(11.27)
        .mirrored(),
        box((2.2, 0.75, 0.25), DARK, (10.9, 0, 8.92)).mirrored(),
        tube(rope, 0.1 + 0.16 * np.sin(np.linspace(0, np.pi, 9)), matte("#d8bc80"), 5),
        *(two_sided(cutout(paper, PALE)).moved(*place).moved(z=-0.15) for place in rope[[1, 3, 5, 7]]),
        both_ways(plaque + brands.logo(brands.TALVIX, 0.7, _GOLD).moved(0, -0.44, 9.7)),
    ]
    return prop(
        legs + cap + box((26, 0.6, 0.8), RED, (0, 0, 8.4)) + box((1.2, 0.7, 2), DARK, (0, 0, 9.7)),
        None,
        legs,
        trim=join(trim),
    )


def _framed(half: float, y: float, low: float, high: float) -> Shape:
    """Dark timbers on a plastered wall."""
    posts = np.linspace(0.1 - half, half - 0.1, int(2 * half / 2.6) + 1)
    parts = [patch((x - 0.11, x + 0.11), (low, high), y - PROUD, _TIMBER) for x in posts]
    return join(
        parts + [patch((-half, half), (z - 0.12, z + 0.12), y - PROUD, _TIMBER) for z in (low, high - 0.1)]
    )


def inn() -> Node:
    main = gabled(10, 19, 6.6, 10, PALE, _SLATE).turned(z=90)
    wing = gabled(7, 7, 3.4, 6, PALE, _SLATE).moved(6, -8)
    skirt = prism([(-5, 3.9), (-7.2, 3), (-7.2, 3.2), (-5, 4.15)], "x", -10, 2.5, _SLATE)
    chimney = box((1.3, 1.3, 4), STONE, (-6, 1.5, 9.5))
    curtain = join(
        patch((x, x + 0.75), (1.9, 2.8), -5.4, matte("#2c4a8c")) for x in np.arange(-4.6, -1.6, 0.8)
    )
    board = box((0.15, 2.8, 1.3), _TIMBER) + both_ways(
        text("INN", 0.8, glow("#ffd88a")).moved(y=-0.11)
    ).turned(z=90)
    trim = [
        roof_tiles(10, 19, 6.6, 10, _SLATE).turned(z=90) + footing(19, 10, 0.9, 1.2),
        round_about(19, 10, lambda half, y: _framed(half, y, 0.9, 3.9) + _framed(half, y, 3.9, 6.6)),
        windows(19, 10, 5.3, 2.6, size=(1.4, 1.2), frame=_TIMBER)
        + windows(19, 10, 2.2, 2.6, size=(1.6, 1.4), frame=_TIMBER, light="amber"),
        (
            roof_tiles(7, 7, 3.4, 6, _SLATE)
            + boarded(7, 7, (0.6, 3.4), 6, matte("#9a6440"))
            + footing(7, 7, 0.6)
            + windows(7, 7, 2, 3, size=(1.6, 1.2), frame=_TIMBER)
        ).moved(6, -8),
        curtain + door(-3, -5.2, size=(2.4, 2.6)),
        *(
            _lantern(x, -6.9, 3) + rod((x + 0.6, -6.9, -1), (x + 0.6, -6.9, 3), 0.1, _TIMBER, 4)
            for x in (-9.5, -6.5, -1, 1.5)
        ),
        board.moved(-10, -9, 4.2) + rod((-10, -10.5, -1), (-10, -10.5, 5), 0.12, _TIMBER, 4),
    ]
    body = main + wing + skirt + chimney
    lit = join(pane(x, 5.3, 1.4, 1.2, -5.05, WINDOW["warm"]) for x in (-8, -2.7, 2.7, 8))
    return prop(body, body + both_ways(lit), main + wing, trim=join(trim))


def station() -> Node:
    """A halt, with a railcar at its platform behind it."""
    boards, cream = matte("#6a9484"), matte("#f0e4c4")
    hall = gabled(6, 13, 3.6, 5.8, boards, RED).turned(z=90)
    platform = block_of((-17, 17), (3, 7), (-2, 0.8), CONCRETE)
    canopy = prism([(3, 3.9), (7, 4.3), (7, 4.45), (3, 4.05)], "x", -13, 13, RED)
    car = banded(box((16, 2.8, 3), cream, (7, 8.7, 2.3), 0.3), matte("#c8402f"), (0.5, 2))
    side = join(
        patch((x - 0.6, x + 0.6), (2.3, 3.2), -1.43, WINDOW["white"]) for x in np.linspace(-6.4, 6.4, 9)
    )
    nose = (
        patch((-1, 1), (2.3, 3.3), -8.03, GLASS) + disc(0.8, 1.5, 0.17, -8.03, glow("#fff4d8"), 6).mirrored()
    )
    clock = (
        disc(0, 4.4, 0.55, -4.53, PALE)
        + patch((-0.04, 0.04), (4.4, 4.85), -4.56, DARK)
        + patch((0, 0.3), (4.36, 4.44), -4.56, DARK)
    )
    trim = [
        (roof_tiles(6, 13, 3.6, 5.8, RED) + boarded(6, 13, (0.6, 3.6), 5.8, boards)).turned(z=90),
        footing(13, 6, 0.6) + windows(13, 6, 2.1, 3, size=(1.2, 1.4)),
        door(0, -4.5, size=(1.6, 2.3))
        + clock
        + box((3.8, 0.1, 0.7), PALE, (0, -4.6, 3.05))
        + text("STATION", 0.42, DARK).moved(0, -4.68, 3.05),
        (both_ways(side) + both_ways(nose).turned(z=90) + box((13, 2.2, 0.8), DARK, (0, 0, 0.5))).moved(
            7, 8.7
        ),
        join(box((44, 0.12, 0.2), STEEL, (0, y, 0.1)) for y in (8, 9.4))
        + block_of((-22, 22), (7, 10.6), (-2, 0.05), matte("#7c7470")),
        join(
            rod((x, 6, 0.8), (x, 6, 4.2), 0.1, cream, 4) + _lantern(x + 1, 5, 4.1) for x in (-12, -8, 8, 12)
        ),
        railing([(7, 3.1, 0.8), (16.8, 3.1, 0.8)], PALE, 1).mirrored(),
    ]
    porch = gabled(4, 3, 3.8, 5.4, cream, RED).moved(y=-3)
    return prop(hall + porch + platform + canopy + car, None, hall + porch + platform + car, trim=join(trim))


def water_mill() -> Node:
    """Its wheel turns."""
    timber, thatch = matte("#8a5c3c"), matte("#b89858")
    mill = gabled(8, 10, 5, 9.4, timber, thatch).moved(y=1)
    paddles = ring_of(box((0.9, 1.3, 0.1), WOOD, (3, 0, 0)).turned(x=90), 14).turned(x=90)
    turning = join(spoked(3.1, 6, 0.17, _TIMBER).moved(y=y) for y in (-0.6, 0.6)) + paddles
    water = matte("#8fd0dc")
    flume = block_of((-11, -0.6), (-5.7, -4.5), (6.5, 7), WOOD) + box(
        (10.4, 0.9, 0.06), water, (-5.8, -5.1, 7)
    )
    trim = [
        (
            roof_tiles(8, 10, 5, 9.4, thatch, 1.1)
            + boarded(8, 10, (2.2, 5), 9.4, timber)
            + footing(8, 10, 2.2, 1.1)
            + windows(8, 10, 3.8, 3.6, frame=_TIMBER)
        ).moved(y=1),
        door(0, -4.1).turned(z=90).moved(y=1) + rod((0, -4, 3), (0, -6.1, 3), 0.3, _TIMBER, 6),
        *(
            truss([(x, -5.9, -2), (x, -4.3, -2)], [(x, -5.6, 6.5), (x, -4.6, 6.5)], 4, 0.13, WOOD)
            for x in (-10.5, -5.5)
        ),
        box((0.25, 0.8, 1.3), matte("#d8f0f4"), (-0.45, -5.1, 6.4)),
        block_of((-4, 8), (-6.6, -4), (-2, 0.3), STONE) + box((11.4, 2, 0.06), water, (2, -5.2, 0.31)),
    ]
    wheel_pit = block_of((-3, 3), (-5.8, -4), (-1, 5), WOOD)
    return prop(mill + flume, None, mill + wheel_pit, turning.moved(0, -5.1, 3), join(trim))


def stone_lantern() -> Node:
    foot = shaded(
        lathe(
            [(0.85, -1), (0.85, 0.3), (0.36, 0.5), (0.3, 1.6), (0.72, 1.9), (0.72, 2.05)], STONE, 6, crease=0
        ),
        0,
        1.6,
    )
    light = shell([(0.42, 2.05), (0.42, 2.65)], glow("#ffc878"), 6)
    roof = lathe([(1.05, 2.62), (1.1, 2.78), (0.45, 3), (0.12, 3.3)], matte("#7c8870"), 6, crease=0)
    bars = join(rod(place, (*place[:2], 2.65), 0.1, STONE) for place in circle(0.45, 2.05, 6)[1:])
    return prop(foot + light + roof, None, foot, trim=bars + ball(0.2, STONE, (0, 0, 3.42), 5))


def radio_mast() -> Node:
    levels = [(3.2, -2), (2.2, 10), (1.4, 22), (0.85, 34), (0.45, 46)]
    spans = [(*levels[at], *levels[at + 1], PALE if at % 2 else RED) for at in range(4)]
    mast = join(
        truss(square(wide, low), square(narrow, high), 4, 0.17, paint)
        for wide, low, narrow, high, paint in spans
    )
    plain = join(
        shell([(0.7 * wide, low), (0.7 * narrow, high)], paint, 4) for wide, low, narrow, high, paint in spans
    )
    top = rod((0, 0, 46), (0, 0, 54), 0.14, PALE) + beacon(0, 0, 54, 0.8) + beacon(0, 0, 34.5, 0.7)
    hut = block_of((4.5, 9.5), (-2, 2), (-2, 2.8), CONCRETE)
    dish = lathe([(0, -0.9), (1.3, -0.5), (1.3, 0.1), (0.3, 0.4)], PALE, 10, "y").moved(y=-1.9)
    trim = [dish.turned(z=turn).moved(z=z) for turn, z in ((20, 27), (130, 31), (-70, 37))]
    trim += [ring_of(box((0.4, 0.2, 2.6), PALE, (0, -0.9, 43)), 3), box((5.4, 4.4, 0.2), DARK, (7, 0, 2.9))]
    trim += [door(6, -2, STEEL), window(8, 1.7, -2, light="blue"), hazard((4.5, 9.5), (2.3, 2.7), -2)]
    legs = join(
        strut(low, high, 0.2, RED) for low, high in zip(square(3.2, -2), square(2.2, 10), strict=True)
    )
    return prop(mast + top + hut, plain + top + hut, legs + hut, trim=join(trim))


def cable_pylon() -> Node:
    """With 80 m of cable along Y, so that a row of them 80 m apart joins up on level ground."""
    green = matte("#5c8478")
    mast = truss(square(2.4, -2), square(0.7, 22), 8, 0.17, green)
    head = box((9, 0.7, 0.7), green, (0, 0, 22)) + box((0.4, 5, 0.5), DARK, (4, 0, 21.3)).mirrored()
    cables = rods(
        [(4, y, 19.6 + 2 * (1 - abs(y) / 40) ** 2) for y in np.linspace(-40, 40, 7)], 0.07, DARK
    ).mirrored()
    cabin = banded(box((2.2, 2.8, 2.4), RED, (0, 0, -3.4), 0.3), WINDOW["warm"], (-3.4, -2.6)) + rod(
        (0, 0, -2.3), (0, 0, 0), 0.09, DARK
    )
    cabins = cabin.moved(4, -14, 20.4) + cabin.moved(-4, 24, 19.9)
    feet = ring_of(block_of((1.6, 3), (1.6, 3), (-2, 0.5), CONCRETE), 4)
    trim = ladder((0, -2.2, 0), (0, -0.75, 22), YELLOW) + railing([(-4, 0, 22.3), (4, 0, 22.3)], YELLOW)
    rest = head + cables + cabins
    return prop(mast + rest + feet, shell([(2, -2), (0.7, 22)], green, 4) + rest, feet, trim=trim)


BUILDS = (pagoda, torii, inn, station, water_mill, stone_lantern, radio_mast, cable_pylon)
