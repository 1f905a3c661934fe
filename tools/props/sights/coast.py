"""The islands' sights. What stands in water has its foot at the surface."""

from itertools import pairwise

import numpy as np

from tools.modelling import Material, Node, Shape, ball, box, glow, hull, join, lathe, loft, matte, prism
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, lump, pole, prop, shaded
from tools.props.details import (
    STONE,
    YELLOW,
    arched,
    banded,
    bed,
    bent,
    block_of,
    both_ways,
    bunting,
    circle,
    cutout,
    disc,
    door,
    faces,
    gored,
    ladder,
    on_tower,
    patch,
    planks,
    railing,
    ring_of,
    rod,
    rods,
    round_about,
    stairs,
    stones,
    streaks,
    two_sided,
    window,
)
from tools.props.signs import brands
from tools.props.signs.letters import text

_DRIFTWOOD, _THATCH, _WEED = matte("#a88c6c"), matte("#d0ac60"), matte("#4c6450")


def lighthouse() -> Node:
    tower = banded(lathe([(4, -4), (2.4, 24)], PALE, 12), RED, (4, 9), (14, 19))
    gallery = lathe([(2.4, 23), (3.6, 24), (3.6, 24.9)], DARK, 12) + lathe(
        [(1.9, 24.9), (1.9, 27.6)], glow("#fff0b8"), 8
    )
    lights = join(window(0, z, 0, (0.6, 1.1), DARK) for z in (6.5, 11.5, 16.5, 21))
    wall = on_tower(
        streaks((-0.6, 0.6), 23, 0, PALE, 2, 3.5) + stones((-0.9, 0.9), (1, 4), 0, PALE, 0.6),
        3.771,
        0.0571,
        12,
    )
    trim = [
        ring_of(on_tower(lights, 3.771, 0.0571, 12), 3) + ring_of(wall, 12),
        door(0, -3.62, matte("#2f6a8c"), foot=1)
        + railing(circle(3.5, 24.9), DARK)
        + railing(circle(6.2, 1, 9), PALE),
        join(rod(place, (*place[:2], 27.6), 0.08, DARK) for place in circle(1.92, 24.9, 8)[1:]),
        rod((0, 0, 30), (0, 0, 32), 0.06, DARK)
        + two_sided(cutout([(0, 31.2), (1.2, 31.5), (0, 31.8)], DARK)),
    ]
    return prop(
        tower
        + gallery
        + lathe([(2.6, 27.6), (0, 30.2)], RED, 8)
        + lathe([(7, -4), (6.4, 1)], GREY, 9, crease=0),
        trim=join(trim),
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
    mark = brands.logo(brands.WAVLO, 2, matte("#1c4c9c")).moved(z=5) + text("27", 1, RED).moved(z=7.4)
    main += both_ways(mark.moved(y=-0.07)).turned(z=90).moved(y=-1).turned(z=12)
    main += rods([(0, -5, 1.1), (0, 1, 14.4), (0, 5.9, 1.1)], 0.03, DARK) + rod(
        (0, 1, 2.1), (1, -4.7, 2.3), 0.08, WOOD
    )
    main += rods([(half, 0.98 * y, 1.05) for y, half in stations], 0.1, matte("#1c4c9c")).mirrored()
    return prop(
        join([body, main, jib, pole(0, 1, 14.5, 0.1, WOOD), box((1.8, 3, 0.7), WOOD, (0, -1, 1.4))]).turned(
            y=6
        ),
        None,
        body,
    )


def _piles(across: tuple[float, float], along: tuple[float, float], top: float, spacing: float) -> Shape:
    rows = np.linspace(*along, round((along[1] - along[0]) / spacing) + 1)
    return shaded(
        join(rod((x, y, -6), (x, y, top), 0.2, WOOD, 4) for x in across for y in rows), -2, top, 0.3
    )


def _decking(half: float, along: tuple[float, float], z: float) -> Shape:
    return planks((-half, half), along, 0, _DRIFTWOOD, 0.6).turned(x=-90).moved(z=z)


def _rowing_boat(paint: Material) -> Shape:
    outline = [(0, 2.4), (0.8, 0.8), (0.7, -1.8), (-0.7, -1.8), (-0.8, 0.8)]
    shape = hull([(x * size, y * size, z) for x, y in outline for size, z in ((1, 0.5), (0.7, -0.3))], paint)
    return (
        shape
        + faces([(0.8 * x, 0.88 * y, 0.53) for x, y in outline[::-1]], WOOD)
        + box((1.4, 0.35, 0.06), PALE, (0, 0, 0.57))
    )


def stilt_huts() -> Node:
    bodies, solids, trim = [box((24, 1.8, 0.2), _DRIFTWOOD, (0, -4.4, 2.1))], [], []
    for x, y, colour in ((-9, 0, "#58b8b0"), (0, 1, "#f0d8a0"), (9, 0, "#e88868")):
        paint = matte(colour)
        room = box((5, 5, 2.8), paint, (0, 0, 3.6)) + box((6.6, 8, 0.2), _DRIFTWOOD, (0, -0.6, 2.08))
        roof = join(
            lathe([(5.4 - 1.5 * at, 4.7 + 1.1 * at), (3.2 - 1.55 * at, 6.2 + 1.2 * at)], _THATCH, 4, crease=0)
            for at in range(3)
        )
        bodies.append((room + roof + _piles((-2.9, 2.9), (-4.2, 3), 2, 3.6)).moved(x, y))
        solids.append(block_of((x - 3.2, x + 3.2), (y - 4.5, y + 3.3), (-6, 5), paint))
        walls = round_about(
            5,
            5,
            lambda half, face, paint=paint: (
                planks((-half, half), (2.2, 5), face, paint, 0.4, True)
                + window(1.1, 3.7, face, (0.9, 0.9), shutters=WOOD)
            ),
        )
        fringe = ring_of(planks((-3.8, 3.8), (4.35, 4.75), -3.78, _THATCH, 0.5, True, 0.4), 4)
        trim.append(
            (
                walls + fringe + door(-1.1, -2.52, foot=2.2) + ball(0.2, glow("#ffd08a"), (2.4, -3.4, 4.1), 4)
            ).moved(x, y)
        )
    trim += [
        railing([(-12, -5.2, 2.2), (3.5, -5.2, 2.2)], WOOD),
        ladder((5, -5.6, -0.5), (5, -5.3, 2.6), WOOD),
    ]
    trim += [_rowing_boat(RED).turned(z=70).moved(8, -7.6), _rowing_boat(PALE).turned(z=100).moved(-6, -7.4)]
    return prop(join(bodies), None, join(solids), trim=join(trim))


def wreck() -> Node:
    """A steamer that has broken her back."""
    rust, black = matte("#a85434"), matte("#4c4448")

    def part(stations: list[tuple[float, float, float]]) -> Shape:
        rings = [
            [(half * 0.7, y, -4), (half, y, top), (-half, y, top), (-half * 0.7, y, -4)]
            for y, half, top in stations
        ]
        return banded(banded(loft(rings, rust, 20), black, (2.4, 4.4)), _WEED, (-5, -0.4))

    def ribs(places: range) -> Shape:
        return join(
            rods([(3.4, y, -3), (4.6, y, 1), (5, y, 4 - y % 3)], 0.2, rust) for y in places
        ).mirrored()

    def afore(shape: Shape) -> Shape:
        return shape.turned(x=13, y=14).moved(0, 4, -1.6)

    def abaft(shape: Shape) -> Shape:
        return shape.turned(x=-7, y=-11, z=14).moved(0, -4, -1.2)

    bow, stern = (
        part([(2, 5, 5), (12, 5, 5), (19, 3, 5.8), (24, 0.2, 6.8)]),
        part([(-21, 3.2, 5.4), (-16, 5, 5), (-2, 5, 5)]),
    )
    house = block_of((-3.6, 3.6), (-15, -6), (5, 8.4), matte("#d0c0a8")) + banded(
        lathe([(1.4, 8), (1.3, 14)], rust), black, (12.4, 15)
    ).moved(y=-11)
    flank = bent(
        streaks((-5, 5), 4.9, 0, black, 5, 2.4, (1, 0.5, 0.25))
        + text("MARGIT", 1.1, PALE).moved(0, -0.08, 3.4),
        lambda x, y, z: (x, y - 4.2 - z / 6, z),
    )
    ports = round_about(
        7.2,
        9,
        lambda half, y: (
            join(disc(x, 7.2, 0.4, y - 0.07, DARK, 6) for x in np.arange(1.2 - half, half, 1.7))
            + streaks((-half, half), 8.4, y, matte("#d0c0a8"), 5, 3)
        ),
    )
    fore = (
        both_ways(flank.turned(z=90)).moved(y=7)
        + ribs(range(-3, 2, 2))
        + railing([(4.8, 6, 5), (4.8, 12, 5), (2.9, 19, 5.8), (0.1, 23.8, 6.8)], rust).mirrored()
    )
    fore += rods([(0, 23.6, 6.8), (0, 11, 16), (0, 3, 5)], 0.05, DARK) + box((4, 4, 0.5), DARK, (0, 6.5, 5))
    mast = rod((0, 11, 5), (0, 11, 17), 0.25, rust, 4) + rod((-2.6, 11, 13.5), (2.6, 11, 14), 0.14, rust)
    trim = afore(fore) + abaft(ports.moved(y=-10.5) + ribs(range(-1, 3, 2)))
    return prop(afore(bow + mast) + abaft(stern + house), None, afore(bow) + abaft(stern), trim=trim)


def sea_fort() -> Node:
    sand = matte("#d0bc98")
    wall = banded(
        lathe([(15.4, -6), (14, 8), (14.6, 8.4), (14.6, 9.2)], sand, 12, crease=0), _WEED, (-7, 0.8)
    )
    keep = lathe([(5.4, 9), (5, 16), (5.6, 16.4), (5.6, 17.2)], sand, 8, crease=0)
    merlons = ring_of(join(box((1.6, 0.9, 1.2), sand, (x, -13.6, 9.8)) for x in (-2.4, 0, 2.4)), 12)
    face = stones((-3.6, 3.6), (0.9, 8), 0, sand, 1.4, 0.35) + arched(0, (4.4, 6.4), 1.6, -0.07, DARK)
    gun = rod((0, -13.5, 5.2), (0, -15.6, 5.4), 0.25, DARK, 5)
    upper = on_tower(
        stones((-1.9, 1.9), (9.4, 16), 0, sand, 1.2) + arched(0, (12.6, 14.4), 0.8, -0.07, WINDOW["amber"]),
        5.91,
        0.057,
        8,
    )
    trim = [
        ring_of(on_tower(face, 14.8, 0.1, 12) + gun, 12) + merlons,
        ring_of(upper + box((2, 0.7, 1), sand, (0, -4.8, 17.7)), 8),
        arched(0, (0.6, 4), 2.6, -14.4, WOOD) + rod((0, 0, 17), (0, 0, 24), 0.1, PALE),
        two_sided(patch((0, 3.6), (21.6, 23.8), 0, RED))
        + both_ways(brands.logo(brands.SOLUNO, 1.7, YELLOW).moved(y=-0.04)).moved(1.8, 0, 22.7),
    ]
    quay = block_of((-3, 3), (-20, -13), (-6, 0.9), STONE)
    return prop(wall + keep + quay, None, lathe([(15.4, -6), (14, 9.2)], sand, 12) + quay, trim=join(trim))


def pier() -> Node:
    """It runs 50 m along +Y from its gate, to a pavilion."""
    mint = matte("#58b8a8")
    deck = box((5, 40, 0.3), WOOD, (0, 20, 2.25)) + box((13, 12, 0.3), WOOD, (0, 44, 2.25))
    piles = _piles((-2.2, 2.2), (1, 37), 2.1, 6) + _piles((-6, 0, 6), (38.6, 49.4), 2.1, 5.4)
    pavilion = banded(lathe([(4, 2.4), (4, 6)], PALE, 8, crease=0), WINDOW["warm"], (3.6, 5.3))
    pavilion += gored(lathe([(5.2, 5.9), (2.6, 7.4), (1.4, 9), (0, 10.6)], mint, 8, crease=0), PALE, 8)
    lamp = rod((2.3, 0, 2.4), (2.3, 0, 6), 0.07, DARK) + ball(0.3, glow("#ffe2a8"), (2.3, 0, 6.2), 4)
    gate = rod((2.4, 0.3, 0), (2.4, 0.3, 7), 0.18, PALE, 4).mirrored() + box(
        (5.6, 0.2, 1.4), mint, (0, 0.3, 6.4)
    )
    trim = [
        _decking(2.5, (0, 38), 2.4)
        + _decking(6.5, (38, 50), 2.4)
        + stairs(4, 4, 2.4, _DRIFTWOOD).moved(y=-4),
        railing(
            [(2.4, 0, 2.4), (2.4, 38, 2.4), (6.4, 38, 2.4), (6.4, 50, 2.4), (0, 50, 2.4)], PALE
        ).mirrored(),
        *(lamp.moved(y=y).mirrored() + bunting((2.3, y, 6), (-2.3, y + 9, 6), 9) for y in (9, 18, 27)),
        *(rod((-2.2, y, -0.5), (2.2, y, 2), 0.1, WOOD).mirrored() for y in range(1, 38, 6)),
        gate + both_ways(text("PIER", 0.9, glow("#fff4e0")).moved(0, -0.14, 6.4)).moved(y=0.3),
        join(rod(place, (*place[:2], 6), 0.16, PALE) for place in circle(4, 2.4, 8)[1:]).moved(y=44)
        + _rowing_boat(RED).moved(4.4, 30),
    ]
    solid = block_of((-2.5, 2.5), (0, 38), (-6, 2.4), WOOD) + block_of((-6.5, 6.5), (38, 50), (-6, 2.4), WOOD)
    return prop(deck + piles + pavilion.moved(y=44), None, solid + pavilion.moved(y=44), trim=join(trim))


def sea_arch() -> Node:
    """It spans a road or a way over water, with 28 m between its feet."""
    chalk, turf = [matte(colour) for colour in ("#d8c8ac", "#c0ae98", "#e0d4bc")], matte("#5aa84c")
    span = [(-15, -9), (15, -9), (14.5, 6), (11, 12), (4, 16), (-3, 16.5), (-10, 13), (-14.5, 7)]
    opening = prism(span, "y", -20, 20, chalk[1], 0)
    levels = [-8, 1.2, 5, 10, 13, 18, 21, 25]
    headland = [
        bed(-5 - 0.5 * at, (36 - 1.3 * at, 10.5 - 0.45 * at), up, chalk[at % 3] if at else _WEED, at, 0.98)
        - opening
        for at, up in enumerate(pairwise(levels))
    ]
    stack = [
        bed(40, (5.4 - 0.7 * at, 4.6 - 0.6 * at), up, chalk[at % 3] if at else _WEED, at)
        for at, up in enumerate(pairwise(levels[:5]))
    ]
    grass = bed(-8, (28, 7.6), (25, 26.4), turf, 6, 0.8) + bed(40, (3.2, 2.7), (13, 13.8), turf, 3, 0.6)
    bushes = join(
        lump(2.2, matte("#3f8c50"), 9, at).moved(x, at - 1.5, 27) for at, x in enumerate((-24, -20, -5, 8))
    )
    rock = shaded(join(headland + stack), 0, 14, 0.72)
    return prop(rock + grass + bushes, None, rock)


BUILDS = (lighthouse, sailboat, stilt_huts, wreck, sea_fort, pier, sea_arch)
