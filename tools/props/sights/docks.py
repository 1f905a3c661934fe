"""The harbour's sights, and its railway's."""

import numpy as np

from tools.modelling import Node, Shape, ball, box, cylinder, glow, join, lathe, loft, matte, prism
from tools.props.buildings import gabled, pane, roof_tiles, windows
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, pole, prop, shaded
from tools.props.details import (
    CONCRETE,
    STEEL,
    YELLOW,
    banded,
    beacon,
    bent,
    block_of,
    both_ways,
    circle,
    disc,
    door,
    faces,
    hazard,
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
    wrapped,
)
from tools.props.signs import brands
from tools.props.signs.brands import banner
from tools.props.signs.letters import text

_CARGO = [matte(colour) for colour in ("#d9503c", "#2f8f9d", "#e8a838", "#3b5f9e", "#e6ded2")]
_BRICK, _SLATE, _IRON = matte("#a85a44"), matte("#4c5064"), matte("#3f6a70")


def crane() -> Node:
    """Its boom reaches along +Y."""
    steel = matte("#e8622c")
    legs = join(box((1.3, 1.3, 32), steel, (9, y, 14)) for y in (-8, 8)).mirrored()
    ties = [box((1, 16, 1.3), steel, (9, 0, z)) for z in (12, 29.5)] + [
        strut((9, -8, 12), (9, 8, 29), 0.45, steel)
    ]
    ties += [strut((9, 8, 30), (1, 6, 47), 0.55, steel), strut((9, -8, 30), (1, 6, 47), 0.4, steel)]
    ties += [strut((1, 6, 47), (1.5, y, 32), 0.16, PALE) for y in (-22, 28, 48)]
    beams = [box((19, 1.3, 1.5), steel, (0, y, 29.5)) for y in (-8, 8)] + [
        box((4, 76, 1.8), PALE, (0, 13, 31.2))
    ]
    house = box((7, 10, 4.5), PALE, (0, -14, 34.3)) + ball(0.6, glow("#ff4040"), (0, 6, 47.6), 4)
    trolley = box((5, 4, 1), DARK, (0, 30, 29.8)) + box((2.6, 3, 2.4), glow("#ffd08a"), (0, 26.5, 29))
    load = box((12, 2.5, 2.6), _CARGO[1], (0, 30, 15.8)) + box((11, 1.6, 0.5), _CARGO[2], (0, 30, 17.35))
    cables = strut((2, 30, 29.5), (3, 30, 17.5), 0.12, DARK).mirrored()
    foot = ring_of(hazard((-0.65, 0.65), (0, 2.4), -0.65) + streaks((-0.65, 0.65), 11, -0.65, steel, 2, 4), 4)
    girder = truss([(2.05, -25, 30.4), (2.05, -25, 32)], [(2.05, 51, 30.4), (2.05, 51, 32)], 30, 0.16, steel)
    cabin = brands.wordmark(brands.HEXMO, 9, 1.9, DARK, steel).moved(0, -3.55, 34.6).turned(z=90).moved(y=-14)
    trim = [
        join(foot.moved(9, y) for y in (-8, 8)).mirrored(),
        (girder + railing([(1.9, -8, 32.1), (1.9, 50, 32.1)], YELLOW, 5, 0.07)).mirrored(),
        cabin + cabin.moved(y=14).turned(z=180).moved(y=-14),
        ladder((9, -8.75, 3), (9, -8.75, 29), YELLOW),
        both_ways(text("BERTH 4", 1.1, PALE).moved(0, -8.7, 29.5)),
    ]
    return prop(
        join([legs, join(ties).mirrored(), *beams, house]),
        None,
        legs,
        trolley + load + cables,
        trim=join(trim),
    )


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
    castle = banded(box((18, 10, 17), PALE, (0, -47, 15)), glow("#ffd08a"), (21, 22), (16, 16.6))
    navy = matte("#27395e")
    side = brands.wordmark(brands.WAVLO, 34, 4.2, PALE, matte("#58d4e8")).moved(0, 0, 4.3)
    side += streaks((-34, -19), 6.9, 0, navy, 4, 5, (1, 0.5, 0.15)) + streaks(
        (19, 34), 6.9, 0, navy, 4, 5, (1, 0.5, 0.15)
    )
    side = bent(side, lambda x, y, z: (x, y - 8.8 - 0.33 * z, z))
    cabins = join(
        patch((x - 0.5, x + 0.5), (z, z + 0.8), -5.04, WINDOW["warm"])
        for x in range(-7, 8, 2)
        for z in (10, 13, 18.2)
    )
    trim = [
        both_ways(side.turned(z=90)).moved(y=-4),
        both_ways(cabins).moved(y=-47),
        railing(
            [(7.8, -61.5, 8), (10.8, -52, 7), (10.8, 35, 7), (6.3, 54, 8.5), (0.2, 65.5, 10.5)], PALE, 5, 0.08
        ).mirrored(),
        rod((0, -46, 23), (0, -46, 31), 0.2, PALE)
        + box((6, 0.3, 0.3), PALE, (0, -46, 28))
        + beacon(0, -46, 31),
        rod((0, 56, 8), (0, 56, 19), 0.2, PALE) + box((4.1, 5.1, 1.2), DARK, (0, -55, 23.6)),
        box((2, 6, 1.8), matte("#ff7a28"), (10, -48, 11), 0.5).mirrored(),
    ]
    return prop(
        join(
            [body, castle, box((4, 5, 8), RED, (0, -55, 20)), box((23, 4, 0.8), PALE, (0, -44, 20)), *cargo]
        ),
        None,
        body,
        trim=join(trim),
    )


def tanks() -> Node:
    tank = banded(
        shaded(lathe([(9, -2), (9, 12), (0, 14)], PALE, 14, crease=40), 0, 9, 0.7), matte("#2f8f9d"), (8, 9.6)
    )
    chimney = banded(lathe([(1.8, -2), (1.1, 44)], PALE, 8), RED, (28, 33), (38, 44.5))
    seams = join(shell([(9.04, z), (9.04, z + 0.1)], GREY, 14) for z in (2.6, 5.3))
    turns = np.linspace(0.3, 2, 8)
    stair = np.column_stack([9.5 * np.cos(turns), 9.5 * np.sin(turns), np.linspace(0, 12, 8)])
    name = wrapped(text("DRIPLO", 2.3, matte("#14684c")).moved(z=4), 9.1)
    rust = join(
        streaks((-1.8, 1.8), 11.9, -8.76, PALE, 2, 2.2).turned(z=360 * (at + 0.5) / 14)
        for at in range(0, 14, 2)
    )
    fittings = (
        seams + rods(stair, 0.3, STEEL) + railing(stair, YELLOW) + railing(circle(8.7, 12, 14), YELLOW, 5)
    )
    fittings += both_ways(name).turned(z=-40) + rust
    trim = [fittings.moved(-11, -6), fittings.moved(10, -8), fittings.scaled(0.8, 0.8, 1.3).moved(0, 11)]
    trim += [rods([(-3, -6, 7), (2, -7, 7), (0, 4, 7)], 0.4, RED, 5), beacon(17, 10, 44.4)]
    return prop(
        join(
            [
                tank.moved(-11, -6),
                tank.moved(10, -8),
                tank.scaled(0.8, 0.8, 1.3).moved(0, 11),
                chimney.moved(17, 10),
            ]
        ),
        trim=join(trim),
    )


def signal_box() -> Node:
    cream = matte("#e8dcc0")
    body = gabled(5, 9, 6, 7.6, cream, _SLATE).turned(z=90) + block_of(
        (-4.51, 4.51), (-2.51, 2.51), (-2, 3), _BRICK
    )
    glazing = windows(9, 5, 4.8, 1.45, size=(1.2, 1.5), frame=_IRON)
    arm = box((1.9, 0.08, 0.45), RED, (0.9, 0, 0)) + patch((1.3, 1.55), (-0.22, 0.22), -0.06, PALE)
    signal = pole(0, 0, 9, 0.14, PALE) + arm.turned(y=-35).moved(0, -0.2, 8.2) + arm.moved(0, -0.2, 6.6)
    signal += disc(-0.35, 8.1, 0.2, -0.25, glow("#50f090"), 6) + disc(
        -0.35, 6.6, 0.2, -0.25, glow("#ff4040"), 6
    )
    trim = [
        round_about(
            9,
            5,
            lambda half, y: (
                stones((-half, half), (0, 3), y, _BRICK, 0.7) + planks((-half, half), (3, 3.9), y, cream, 0.3)
            ),
        ),
        glazing + roof_tiles(5, 9, 6, 7.6, _SLATE).turned(z=90),
        box((4.6, 0.1, 0.7), _IRON, (0, -2.6, 3.4)) + text("EAST QUAY", 0.42, PALE).moved(0, -2.68, 3.4),
        stairs(1.2, 4, 3, WOOD).moved(5.2, -3.6) + box((1.4, 2, 0.15), WOOD, (5.2, 1.4, 3)),
        door(-2.5, -2.52, _IRON) + box((0.7, 0.7, 2), _BRICK, (-3, 1, 7.6)),
    ]
    signal = signal.moved(-7.5, -2)
    return prop(
        body + signal, body + signal + pane(0, 4.8, 8.4, 1.5, -2.55, WINDOW["warm"]), body, trim=join(trim)
    )


def _rails(half: float) -> Shape:
    """Along X, on their ballast."""
    bed = prism([(-2.6, -0.6), (-1.6, 0.12), (1.6, 0.12), (2.6, -0.6)], "x", -half, half, matte("#7c7470"))
    sleepers = [
        [(x, -1.2, 0.16), (x + 0.3, -1.2, 0.16), (x + 0.3, 1.2, 0.16), (x, 1.2, 0.16)]
        for x in np.arange(0.3 - half, half - 0.5)
    ]
    return bed + faces(sleepers, WOOD) + both_ways(box((2 * half, 0.1, 0.16), STEEL, (0, 0.72, 0.24)))


def goods_wagons() -> Node:
    """A van, a tanker and a load of logs, on a siding along X."""
    brown, bark = matte("#96503c"), matte("#8a6440")
    van = prism(
        [(-1.45, 1.3), (1.45, 1.3), (1.45, 3.7), (0.7, 4.1), (-0.7, 4.1), (-1.45, 3.7)],
        "x",
        -17.5,
        -6.5,
        brown,
    )
    tank = lathe([(0.6, -5.6), (1.4, -5), (1.4, 5), (0.6, 5.6)], matte("#14684c"), 12, "x").moved(z=2.7)
    logs = join(
        cylinder((6.8, y, z), (17.2, y, z), 0.48, bark, 6)
        for y, z in ((-0.95, 1.8), (0, 1.8), (0.95, 1.8), (-0.48, 2.6), (0.48, 2.6), (0, 3.4))
    )
    beds = join(box((11.4, 2.8, 0.4), DARK, (x, 0, 1.1)) for x in (-12, 0, 12))
    wheels = join(
        cylinder((x + axle, -0.8, 0.75), (x + axle, 0.8, 0.75), 0.45, DARK, 8)
        for x in (-12, 0, 12)
        for axle in (-4.4, -3, 3, 4.4)
    )
    side = planks((-5.5, 5.5), (1.3, 3.7), -1.45, brown, 0.4) + planks(
        (-1.3, 1.3), (1.4, 3.5), -1.5, STEEL, 0.5, True
    )
    side += rod((1.5, -1.5, 1.3), (5.4, -1.5, 3.7), 0.06, DARK).mirrored() + text("HX 207", 0.4, PALE).moved(
        -3, -1.56, 3.2
    )
    trim = [
        _rails(21) + wheels + box((36, 0.3, 0.2), DARK, (0, 0, 1.05)),
        both_ways(side).moved(-12),
        both_ways(
            brands.wordmark(brands.DRIPLO, 5, 0.7, PALE, YELLOW).moved(0, -1.39, 2.7)
            + ladder((3.6, -1.5, 1), (3.6, -1.3, 3.9), STEEL)
        ),
        shell([(0.5, 3.9), (0.5, 4.4), (0, 4.5)], STEEL),
        both_ways(
            join(rod((x, -1.45, 1.2), (x, -1.45, 3.5), 0.07, YELLOW) for x in (-4, -1.3, 1.3, 4))
        ).moved(12),
        box((0.5, 2.6, 1.6), RED, (19.6, 0, 0.8)),
    ]
    return prop(
        van + tank + logs + beds,
        None,
        block_of((-17.7, 17.7), (-1.45, 1.45), (-1, 3.8), DARK),
        trim=join(trim),
    )


def grain_silo() -> Node:
    places = -10.5, -3.5, 3.5, 10.5
    cell = shaded(shell([(3.7, -2), (3.7, 24), (0, 25.5)], PALE, 12), 0, 16, 0.7)
    head = block_of((13.5, 21), (-3.6, 3.6), (-2, 29), CONCRETE) + gabled(
        7.2, 7.5, 4, 6, _BRICK, _SLATE
    ).turned(z=90).moved(17.25, 0, 31)
    gallery = gabled(3.6, 26, 2, 3, _IRON, _SLATE).turned(z=90).moved(0.5, 0, 26)
    wear = join(shell([(3.74, z), (3.74, z + 0.14)], GREY, 12) for z in (5, 10, 20.5))
    wear += ring_of(streaks((-0.9, 0.9), 23.9, -3.57, PALE, 2, 5, 0.5), 6)
    trim = [
        (wear + both_ways(wrapped(text(letter, 4.6, RED).moved(z=15), 3.95))).moved(x)
        for x, letter in zip(places, "OATS", strict=True)
    ]
    trim += [windows(7.5, 7.2, z, 3.5, frame=DARK, light="amber").moved(17.25) for z in (9, 17, 25, 33)]
    trim += [
        windows(26, 3.6, 27, 3.2, size=(1.2, 0.8)).moved(0.5),
        door(17.25, -3.6, _IRON, (3.4, 4)),
        beacon(17.25, 0, 37.8),
    ]
    belt = truss(
        [(35, y, z) for _, y, z in square(0.8, 0)[1:3]] + [(35, 0, 1.6)],
        [(21, -0.8, 21), (21, 0.8, 21), (21, 0, 22.6)],
        10,
        0.14,
        YELLOW,
    )
    cells = join(cell.moved(x) for x in places)
    return prop(cells + head + gallery + belt, cells + head + gallery, cells + head, trim=join(trim))


def gasometer() -> Node:
    green = matte("#7aa098")
    drum = shaded(
        shell([(15, -2), (15, 8), (14.4, 8.2), (14.4, 16), (9, 17.6), (0, 18.3)], green, 24, 25), 0, 14, 0.65
    )
    feet = circle(16.3, -2)
    columns = join(rod(foot, (*foot[:2], 25), 0.42, RED, 4) for foot in feet[1:])
    girders = join(rods(circle(16.3, z), 0.28, RED) for z in (8.3, 16.6, 24.6))
    bay = join(rod((-4.2, -15.75, z), (4.2, -15.75, z + 8), 0.08, RED) for z in (8.4, 16.6)).mirrored()
    bay += truss(
        [(-4.2, -15.75, 23.2), (-4.2, -15.75, 24.6)], [(4.2, -15.75, 23.2), (4.2, -15.75, 24.6)], 6, 0.13, RED
    )
    plate = shaded(
        streaks((-1.8, 1.8), 15.9, -14.28, green, 2, 5) + streaks((-1.8, 1.8), 7.9, -14.87, green, 2, 4),
        0,
        14,
        0.65,
    )
    trim = [
        ring_of(bay + ball(0.6, YELLOW, (4.22, -15.75, 25.4), 4), 12),
        ring_of(plate, 24),
        *(
            shell([(radius, z), (radius, z + 0.12)], _IRON, 24)
            for radius, z in ((15.05, 2.6), (15.05, 5.3), (14.45, 13.6))
        ),
        wrapped(text("GAS 2", 3, PALE).moved(z=11), 14.5),
        rods([(7, -20, -1), (7, -20, 2.5), (5, -13, 2.5)], 0.6, YELLOW, 6),
    ]
    return prop(
        drum + columns + girders, None, shell([(16.3, -2), (16.3, 16), (0, 18)], green, 12), trim=join(trim)
    )


def rail_gantry() -> Node:
    """A travelling crane that spans a road, 26 m between its legs."""
    legs = join(strut((13.6, 5 * side, -2), (13.6, 1.5 * side, 14), 0.6, YELLOW) for side in (-1, 1))
    legs = (legs + block_of((12.9, 14.3), (-6, 6), (-2, 1.2), DARK)).mirrored()
    ends = [[(x, y, z) for y, z in ((-1.5, 13.6), (1.5, 13.6), (1.5, 16.2), (-1.5, 16.2))] for x in (-20, 20)]
    cab = banded(box((2.8, 2.6, 2.6), RED, (8, 0, 12.2)), WINDOW["warm"], (12, 13.1))
    load = box((2.5, 12, 2.6), _CARGO[3], (-4, 0, 10)) + box((4, 3.6, 1.4), RED, (-4, 0, 16.8))
    trim = [
        both_ways(hazard((-6, 6), (0.1, 1.1), -0.7).turned(z=90)).moved(13.6).mirrored(),
        both_ways(
            box((11, 0.1, 2.2), DARK, (0, -1.75, 14.9)) + banner(brands.HEXMO, 10.6, 2).moved(0, -1.85, 14.9)
        ),
        both_ways(
            planks((-5.8, 5.8), (8.9, 11.1), -1.25, _CARGO[3], 1, True).turned(z=90)
            + rod((0, 4.5, 11.3), (0, 1, 14), 0.07, DARK)
        ).moved(-4),
        rod((13.6, -3.2, 6.5), (13.6, 3.2, 6.5), 0.3, YELLOW, 4).mirrored()
        + beacon(19.8, 0, 16.6, 0.35).mirrored(),
    ]
    body = legs + cab + load
    return prop(
        body + truss(*ends, 14, 0.24, YELLOW),
        body + box((40, 2, 2), YELLOW, (0, 0, 14.9)),
        legs,
        trim=join(trim),
    )


BUILDS = (crane, ship, tanks, signal_box, goods_wagons, grain_silo, gasometer, rail_gantry)
