"""The glacier's sights."""

import numpy as np

from tools.modelling import Node, ball, box, cylinder, glow, hull, join, lathe, loft, matte, prism
from tools.props.buildings import boarded, footing, gabled, windows
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, lump, pole, prop, shaded
from tools.props.details import (
    CONCRETE,
    PROUD,
    STEEL,
    YELLOW,
    banded,
    beacon,
    bent,
    block_of,
    both_ways,
    bunting,
    circle,
    disc,
    door,
    ladder,
    patch,
    planks,
    railing,
    ring_of,
    rod,
    rods,
    round_about,
    shell,
    square,
    stairs,
    stones,
    streaks,
    strut,
    truss,
)
from tools.props.signs import brands
from tools.props.signs.brands import banner
from tools.props.signs.letters import text

_SNOW, _ORANGE = matte("#f0f4fa"), matte("#f07028")


def observatory() -> Node:
    dome = ball(8, PALE, (0, 0, 8), 14).painted(DARK, box((2.6, 12, 12), DARK, (0, -5, 15.5)))
    wing = round_about(14, 8, lambda half, y: planks((-half, half), (0, 4), y, RED, 0.9, True)) + windows(
        14, 8, 2.3, 2.8
    )
    meridian = [
        (8.02 * np.cos(rise), 0, 8 + 8.02 * np.sin(rise))
        for rise in np.linspace(-np.pi / 2, np.pi / 2, 8)[4:]
    ]
    trim = [
        (wing + box((14.6, 8.6, 0.45), _SNOW, (0, 0, 4.2))).moved(11),
        ring_of(rods([(7.85, 0, 8), *meridian], 0.07, GREY), 14).turned(z=360 / 28),
        lathe([(9.6, 7.5), (9.6, 7.7)], STEEL, 14) + railing(circle(9.5, 7.7, 14), RED, 3),
        ring_of(stones((-1.8, 1.8), (0, 6), -8.19, GREY, 1.2), 14).turned(z=360 / 28),
        cylinder((0, -2, 11.5), (0, -7.6, 16), 0.85, PALE) + beacon(15, 0, 18.2, 0.3),
    ]
    return prop(
        banded(lathe([(8.4, -4), (8.4, 8)], GREY, 14), RED, (6, 7.4))
        + dome
        + box((14, 8, 8), RED, (11, 0, 0))
        + pole(15, 0, 18, 0.15, DARK),
        trim=join(trim),
    )


def ski_jump() -> Node:
    """Its ramp runs down toward -Y."""
    blue = matte("#2f68b8")
    along = np.linspace(24, -30, 10)
    heights = 5 + 27 * ((along + 30) / 54) ** 1.9
    section = [
        (-2.4, -1.2),
        (2.4, -1.2),
        (2.4, 0.9),
        (2.1, 0.9),
        (2.1, 0),
        (-2.1, 0),
        (-2.1, 0.9),
        (-2.4, 0.9),
    ]
    ramp = loft(
        [[(x, y, z + up) for x, up in section] for y, z in zip(along, heights, strict=True)], blue, 20
    )
    snow = ramp.keeping(ramp.face_areas[:, 2] > 1).painted(_SNOW) + ramp.keeping(ramp.face_areas[:, 2] <= 1)
    tower = shaded(block_of((-2.6, 2.6), (24, 29), (-4, 32), CONCRETE), 0, 25, 0.7)
    house = banded(box((8, 8, 4.4), RED, (0, 27.5, 34.2)), WINDOW["warm"], (34, 35.6)) + box(
        (9, 9, 0.5), _SNOW, (0, 27.5, 36.6)
    )
    bents = [
        ([(-3.4, y, -4), (3.4, y, -4)], [(-2, y, z - 1), (2, y, z - 1)])
        for y, z in zip(along[1::2], heights[1::2], strict=True)
    ]
    legs = join(
        strut(low, high, 0.3, WOOD) for feet, heads in bents for low, high in zip(feet, heads, strict=True)
    )
    trim = [truss(feet, heads, round(heads[0][2] / 4) + 1, 0.25, WOOD) for feet, heads in bents]
    trim += [rods(np.column_stack([0 * along + 0.5, along, heights]), 0.1, matte("#98b0d0")).mirrored()]
    trim += [
        (
            rod((2.3, y, z), (2.3, y, z + 4), 0.06, PALE) + ball(0.3, glow("#fff0c8"), (2.3, y, z + 4), 4)
        ).mirrored()
        for y, z in zip(along[2::2], heights[2::2], strict=True)
    ]
    trim += [
        both_ways(banner(brands.TALVIX, 15, 3).turned(y=-90).moved(0, -2.65, 20).turned(z=90)).moved(y=26.5)
    ]
    trim += [
        box((5.4, 0.2, 2), RED, (0, -30.1, 4.2)),
        text("K 90", 1.2, PALE).moved(0, -30.25, 4.2),
        beacon(0, 27.5, 37.3),
    ]
    return prop(snow + tower + house + legs, None, tower + legs, trim=join(trim))


def icebreaker() -> Node:
    """Her bow is toward +Y, and has broken the floes round it."""
    stations = [(-32, 6, 5), (-24, 8.5, 5), (12, 8.5, 5.5), (26, 5.5, 7), (35, 0.4, 8.5)]
    rings = [
        [(half * 0.75, y * 0.85, -3), (half, y, top), (-half, y, top), (-half * 0.75, y * 0.85, -3)]
        for y, half, top in stations
    ]
    body = banded(loft(rings, RED, 20), DARK, (-4, 0.9))
    decks = block_of((-6.5, 6.5), (-8, 13), (5, 11), PALE) + block_of((-5.5, 5.5), (0, 12), (11, 14), PALE)
    bridge = banded(box((16, 6, 3), PALE, (0, 9.5, 15.5)), WINDOW["blue"], (15.2, 16.4))
    funnel = banded(lathe([(2.4, 11), (2, 19)], YELLOW, 8), DARK, (17.6, 20)).moved(y=-4)
    floes = [
        lump(radius, matte("#d4ecf8"), 9, at).scaled(1.2, 1, 0.3).turned(x=14 - 9 * at, y=11).moved(x, y, 0.2)
        for at, (x, y, radius) in enumerate(
            ((7, 28, 4), (-6, 31, 3.5), (1, 37, 4), (11, 16, 3), (-11, 20, 4))
        )
    ]
    side = bent(
        text("POLAR FOX", 2, PALE).moved(0, -0.08, 3.1) + streaks((-17, 17), 4.9, 0.03, RED, 8, 3, 0.4),
        lambda x, y, z: (x, y - 7.3 - 0.265 * z, z),
    )
    ports = round_about(
        13,
        21,
        lambda half, y: join(
            disc(x, z, 0.35, y - PROUD, WINDOW["warm"], 6)
            for x in np.arange(1.5 - half, half - 1, 2)
            for z in (7.2, 9.6)
        ),
    )
    trim = [
        both_ways(side.turned(z=90)).moved(y=-5) + ports.moved(y=2.5),
        railing([(half - 0.2, y, top) for y, half, top in stations], PALE, 3, 0.07).mirrored(),
        truss(square(1, 17), square(0.3, 26), 4, 0.1, DARK).moved(y=9)
        + ball(1.2, PALE, (3.5, 9, 18.2), 8)
        + beacon(0, 9, 26.4),
        lathe([(6.5, 6.6), (6.5, 7)], matte("#3c7860"), 8).moved(y=-24)
        + text("H", 5, PALE).turned(x=-90).moved(0, -24, 7.05)
        + box((6, 6, 2), STEEL, (0, -24, 5.8)),
        rods([(3, 20, 6), (3, 20, 11), (-2, 28, 14)], 0.4, YELLOW, 4)
        + box((2, 6, 2), _ORANGE, (7.4, -3, 9), 0.6).mirrored(),
    ]
    return prop(join([body, decks, bridge, funnel, *floes]), None, body + decks, trim=join(trim))


def research_huts() -> Node:
    outline = [
        (-2.2, 1.6),
        (2.2, 1.6),
        (2.8, 2.6),
        (2.8, 4.2),
        (1.9, 5.1),
        (-1.9, 5.1),
        (-2.8, 4.2),
        (-2.8, 2.6),
    ]
    bodies, solids, trim = [], [], []
    for at, (x, y, paint) in enumerate(((-11, 1, RED), (0, -1, matte("#2f78c8")), (11, 1.5, _ORANGE))):
        legs = join(
            rod((across, along, -2), (across, along, 1.7), 0.18, STEEL, 4)
            for across in (-3.4, 3.4)
            for along in (-1.8, 1.8)
        )
        lit = both_ways(
            join(
                patch((across - 0.6, across + 0.6), (3.1, 3.9), -2.88, WINDOW["warm"])
                for across in (-2.8, -0.9, 1)
            )
        )
        bodies.append(
            (
                prism(outline, "x", -4.5, 4.5, paint, 20)
                + legs
                + lit
                + box((8.6, 3.7, 0.3), _SNOW, (0, 0, 5.2))
            ).moved(x, y)
        )
        solids.append(block_of((x - 4.5, x + 4.5), (y - 2.4, y + 2.4), (-2, 5), paint))
        panels = both_ways(
            planks((-4.5, 4.5), (2.6, 4.2), -2.8, paint, 1.5, True, 0.75)
            + text(f"B{at + 1}", 0.9, PALE).moved(3.2, -2.88, 3.4)
        )
        trim.append((panels + rod((-3, 1, 5), (-3, 1, 6.6), 0.18, STEEL, 5)).moved(x, y))
    link = box((22, 1.8, 2.2), GREY, (0, 0.5, 3.1))
    drums = join(
        shell([(0.35, -0.5), (0.35, 1), (0, 1)], YELLOW if at % 3 else RED, 6).moved(
            -13 + 0.8 * at, -4 - 0.5 * (at % 2)
        )
        for at in range(6)
    )
    trim += [stairs(1.2, 3, 2, STEEL).moved(5.6, -3.4), door(5.6, -0.4, DARK, (0.9, 1.9), 2.1), drums]
    trim += [
        truss(square(0.5, -1), square(0.15, 14), 8, 0.06, RED).moved(-5, 6),
        beacon(-5, 6, 14.3, 0.3),
        bunting((-5, 6, 13), (13, 1.5, 5.4), 16),
    ]
    trim += [
        box((5, 2, 0.1), matte("#24386c")).turned(x=50).moved(11, 1.5, 6.2),
        ball(1.3, PALE, (0, -1, 6.3), 8),
    ]
    return prop(join(bodies) + link, None, join(solids), trim=join(trim))


def radar_dome() -> Node:
    steps = np.arange(70) + 0.5
    rise, turn = 1 - steps / 35, steps * 2.39996
    dome = hull(
        7.5
        * np.column_stack([np.sqrt(1 - rise**2) * np.cos(turn), np.sqrt(1 - rise**2) * np.sin(turn), rise]),
        PALE,
        crease=0,
    )
    shades = np.random.default_rng(3).uniform(0.8, 1, len(dome)).repeat(3)
    tower = banded(lathe([(5.6, -3), (5.6, 9)], CONCRETE, 8, crease=0), _ORANGE, (6.4, 8))
    annex = block_of((4, 14), (-3, 3), (-3, 3.4), matte("#5c7890"))
    trim = [
        lathe([(7.4, 8.8), (7.4, 9.1)], STEEL, 8) + railing(circle(7.3, 9.1, 8), _ORANGE),
        ring_of(streaks((-2, 2), 6.4, -5.17, CONCRETE, 3, 3, 0.55), 8)
        + ladder((1.5, -5.3, 0), (1.5, -5.3, 9), DARK),
        door(-0.8, -5.2, _ORANGE) + text("N 71", 0.9, DARK).moved(-0.4, -5.26, 4),
        (windows(10, 6, 2, 2.5, light="blue") + box((10.5, 6.5, 0.4), _SNOW, (0, 0, 3.6))).moved(9),
    ]
    body = tower + annex + dome.tinted(lambda _: shades).moved(z=14.6) + beacon(0, 0, 22.4)
    return prop(body, None, tower + annex, trim=join(trim))


def lift_station() -> Node:
    """The foot of a chair lift, whose cable climbs along +Y to its first mast."""
    timber = matte("#a06c44")
    hall = gabled(12, 12, 5.5, 8.5, timber, _SNOW)
    mast = pole(0, 34, 15, 0.5, STEEL, 6) + box((7, 0.5, 0.5), STEEL, (0, 34, 15))
    chair = (
        rods([(0, 0, 0), (0, 0.4, -1), (0, 0.4, -2.2)], 0.05, DARK)
        + box((1.8, 0.12, 0.7), RED, (0, 0.4, -2))
        + box((1.8, 0.7, 0.12), RED, (0, 0.1, -2.35))
    )
    lines = rod((3, 6, 4.6), (3, 34, 14.7), 0.06, DARK).mirrored() + rod((0, 34, 15), (0, 44, -2), 0.06, DARK)
    skis = join(
        box((0.14, 0.04, 1.9), matte(colour)).turned(x=-10).moved(2.6 + 0.4 * at, -6.45, 0.9)
        for at, colour in enumerate(("#e8402f", "#f4c23a", "#2a6ad0", "#22a078") * 2)
    )
    trim = [
        boarded(12, 12, (1.4, 5.5), 8.5, timber)
        + footing(12, 12, 1.4, 1.2)
        + windows(12, 12, 3.3, 3, size=(1.8, 1.5), frame=DARK),
        door(0, -6.15, RED, (2, 2.3)) + banner(brands.TALVIX, 6.4, 1.3).moved(0, -6.15, 5.6) + skis + lines,
        *(
            chair.moved(x, y, 4.6 + (y - 6) * 0.36)
            for x, y in ((3, 11), (3, 20), (3, 29), (-3, 15), (-3, 24))
        ),
    ]
    return prop(hall + mast, None, hall + mast, trim=join(trim))


BUILDS = (observatory, ski_jump, icebreaker, research_huts, radar_dome, lift_station)
