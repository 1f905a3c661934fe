"""The city's sights."""

import numpy as np

from tools.modelling import Node, ball, box, glow, hull, join, lathe, matte, prism, tube
from tools.props.buildings import footing, gabled, pane, roof_tiles, windows
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, prop, shaded
from tools.props.details import (
    CONCRETE,
    STEEL,
    arched,
    banded,
    beacon,
    block_of,
    both_ways,
    circle,
    cutout,
    disc,
    door,
    faces,
    hazard,
    patch,
    railing,
    ring_of,
    rod,
    rods,
    square,
    stones,
    strut,
    truss,
    two_sided,
    window,
)
from tools.props.signs import brands
from tools.props.signs.letters import text

_SLATE, _COPPER = matte("#484c68"), matte("#4fa090")


def tower() -> Node:
    mast = lathe([(11, -2), (4.5, 28), (2.6, 80), (0.3, 135)], matte("#9a96b8"), 6, crease=0)
    mast = banded(mast, glow("#ff7a4a"), *((z, z + 2) for z in range(10, 130, 11)))
    ribs = ring_of(rods([(0, 11, -2), (0, 4.5, 28), (0, 2.6, 78)], 0.3, PALE), 6)
    panes = ring_of(patch((-0.15, 0.15), (83, 86), -9.72, DARK), 12)
    trim = [ribs, panes, railing(circle(9.8, 87), PALE, 3), beacon(0, 0, 135.5, 1)]
    return prop(
        mast + banded(lathe([(3, 76), (10, 82), (10, 87), (2.5, 92)], GREY, 12), glow("#9fe8ff"), (83, 86)),
        trim=join(trim),
    )


def wheel() -> Node:
    turns = np.linspace(0, 2 * np.pi, 17)
    rim = np.column_stack([24 * np.cos(turns), 0 * turns, 29 + 24 * np.sin(turns)])
    spokes = [strut((0, 0, 29), tuple(point), 0.16, glow("#8fe4f4")) for point in rim[1:]]
    cabins = [
        box((2.4, 2.4, 2.2), glow(("#ffd68a", "#ff8ab8")[at % 2]), point - (0, 0, 1.6))
        for at, point in enumerate(rim[1:])
    ]
    legs = join(strut((12, y * 4, -2), (0, y, 29), 0.6, PALE) for y in (-1.5, 1.5)).mirrored()
    booth = gabled(7, 4, 3, 4.2, PALE, RED).moved(z=0.2) + patch(
        (-2.8, 2.8), (1.2, 2.2), -2.04, WINDOW["warm"]
    )
    booth += text("TICKETS", 0.6, glow("#ff5fa2")).moved(0, -2.05, 2.8)
    ties = both_ways(truss([(-9.3, -5, 5), (9.3, -5, 5)], [(-1.5, -2, 25), (1.5, -2, 25)], 5, 0.25, PALE))
    trim = [
        booth.scaled(0.75),
        ties,
        both_ways(
            disc(0, 29, 2.6, -2.2, DARK) + brands.logo(brands.FIZZU, 3.2, glow("#8cf0e8")).moved(0, -2.3, 29)
        ),
    ]
    return prop(
        legs, None, legs, join([tube(rim, 0.4, glow("#ff5fa2"), 4), *spokes, *cabins]), trim=join(trim)
    )


def town_hall() -> Node:
    """With a clock tower over its door."""
    sandstone = matte("#d0b898")
    hall = gabled(11, 28, 9, 13, sandstone, _SLATE).turned(z=90).moved(y=2)
    tower = shaded(block_of((-3.5, 3.5), (-3.5, 3.5), (-2, 30), sandstone), 0, 20, 0.65)
    spire = lathe([(5.6, 30), (5.6, 30.6), (3, 33), (2.2, 36.5), (2.8, 36.8), (0, 45)], _COPPER, 4, crease=0)
    dial = disc(0, 26, 2.7, -3.56, DARK, 16) + disc(0, 26, 2.4, -3.62, glow("#fff0c0"), 16)
    hands = patch((-0.13, 0.13), (-0.3, 2.1), 0, DARK).turned(y=58) + patch(
        (-0.17, 0.17), (-0.3, 1.4), 0, DARK
    ).turned(y=-55)
    hours = join(patch((-0.08, 0.08), (1.85, 2.25), 0, DARK).turned(y=30 * hour) for hour in range(12))
    face = hours.moved(0, -3.68, 26) + shaded(
        stones((-3.5, 3.5), (0, 22), -3.5, sandstone, 1.4, 0.22), 0, 20, 0.65
    )
    face += join(
        arched(x, (z, z + 3.2), 1.1, -3.58, WINDOW["amber"]) for x in (-1.2, 1.2) for z in (10.5, 17.5)
    )
    trim = [
        (ring_of(face, 4) + join(box((7.7, 7.7, 0.5), PALE, (0, 0, z)) for z in (9, 15.5, 22.5))).moved(y=-4),
        (roof_tiles(11, 28, 9, 13, _SLATE, 1.1).turned(z=90) + footing(28, 11, 1.4, 1.4)).moved(y=2),
        *(windows(28, 11, z, 3.1, size=(1.3, 2.2)).moved(y=2) for z in (3.3, 6.9)),
        arched(0, (-1, 5), 3.8, -7.58, PALE)
        + arched(0, (-1, 4.6), 3, -7.62, WOOD)
        + text("1887", 0.9, DARK).moved(0, -7.6, 6.4),
    ]
    body = hall + (tower + spire + ring_of(dial + hands.moved(0, -3.7, 26), 4)).moved(y=-4)
    lit = both_ways(join(pane(x, 6.9, 1.3, 2.2, -5.6, WINDOW["warm"]) for x in (6.2, 9.3, 12.4)).mirrored())
    return prop(body, body + lit.moved(y=2), hall + tower.moved(y=-4), trim=join(trim))


def town_houses() -> Node:
    """Five narrow houses with stepped gables, in a row along X."""
    homes = [
        ("#b85c48", 3, "CAFE"),
        ("#e0c890", 4, "BOOKS"),
        ("#5c7c9c", 3, "RADIO"),
        ("#d89488", 4, "BAKERY"),
        ("#6c9478", 3, "TAILOR"),
    ]
    bodies, lit, trim = [], [], []
    for at, (colour, floors, shop) in enumerate(homes):
        paint, eaves, x = matte(colour), 1 + 3 * floors, 6.4 * (at - 2)
        steps = [
            (3.2 - 0.8 * step - inward, eaves + 1.1 * (step + 1)) for step in range(4) for inward in (0, 0.8)
        ][:-1]
        gable = prism(
            [(3.2, -2), *steps, *((-across, up) for across, up in steps[::-1]), (-3.2, -2)],
            "y",
            -6.2,
            -5.4,
            paint,
        )
        bodies.append(
            (
                gabled(5.6, 10, eaves, eaves + 3.4, paint, _SLATE)
                + block_of((-3.2, 3.2), (-5.4, 5), (-2, eaves), paint)
                + shaded(gable, 0, 9, 0.7)
            ).moved(x)
        )
        spots = [(across, 2.2 + 3 * floor) for floor in range(1, floors) for across in (-1.9, 0, 1.9)] + [
            (0, eaves + 1.6)
        ]
        lit += [pane(x + across, z, 1, 1.7, -6.25, WINDOW["warm"]) for across, z in spots[at % 2 :: 2]]
        awning = join(
            faces(
                [(left, -7.4, 2.4), (left + 0.7, -7.4, 2.4), (left + 0.7, -6.2, 3), (left, -6.2, 3)],
                PALE if stripe % 2 else RED if at % 2 else _COPPER,
            )
            for stripe, left in enumerate(np.arange(-2.9, 1, 0.7))
        )
        front = [
            window(across, z, -6.2, (1, 1.7), light=list(WINDOW)[(at + count) % 3])
            for count, (across, z) in enumerate(spots)
        ]
        front += [window(across, z, -5, (1, 1.7)).turned(z=180) for across, z in spots[::2]]
        front += [
            window(-0.8, 1.5, -6.2, (3.6, 1.6), DARK, light="white"),
            door(2.1, -6.2),
            two_sided(awning),
        ]
        front += [
            patch((-3, 3), (3.1, 3.95), -6.25, DARK),
            text(shop, 0.58, glow("#ffe0a0")).moved(0, -6.3, 3.52),
        ]
        front += [
            box((1, 1, 0.18), PALE, (side * (across - 0.4), -5.8, up))
            for across, up in steps[::2]
            for side in (-1, 1)
        ]
        front += [
            shaded(stones((-3.2, 3.2), (4, eaves), -6.2, paint, 0.8, 0.12), 0, 9, 0.9),
            box((0.8, 1.2, 3), paint, (2, 2, eaves + 2)),
        ]
        trim.append(join(front).moved(x))
    end = join(window(across, z, -16, (1, 1.7)) for across in (-2.2, 2.2) for z in (2.2, 5.2, 8.2))
    trim += [end.turned(z=90), end.turned(z=-90)]
    return prop(
        join(bodies), join(bodies + lit), block_of((-16, 16), (-6.2, 5), (-2, 10), GREY), trim=join(trim)
    )


def sign_gantry() -> Node:
    """It spans a road, 23 m between its posts."""
    posts = block_of((11.5, 12.2), (-0.35, 0.35), (-3, 9.2), STEEL).mirrored()
    ends = [[(x, y, z) for y, z in ((-0.35, 7.4), (0.35, 7.4), (0, 9))] for x in (-11.5, 11.5)]
    green, blue, white = glow("#14785c"), glow("#2458b0"), glow("#f0f4f0")
    arrow = cutout(
        [(-0.14, -0.5), (0.14, -0.5), (0.14, 0), (0.45, 0), (0, 0.55), (-0.45, 0), (-0.14, 0)], white
    )
    panels, words = [], []
    for x, paint, name, turn in (
        (-6.6, green, "HARBOUR", -45),
        (0, green, "CENTRE", 0),
        (6.6, blue, "SKYWAY", 45),
    ):
        panels += [
            box((6, 0.12, 3), STEEL, (x, -0.5, 8.3)),
            patch((x - 2.9, x + 2.9), (6.9, 9.7), -0.62, paint),
        ]
        words += [
            text(name, 0.85, white, widest=5.2).moved(x, -0.7, 8.9),
            arrow.turned(y=turn).moved(x - 1.2, -0.7, 7.6),
        ]
        words.append(text(f"{len(name) - 4} KM", 0.55, white).moved(x + 1, -0.7, 7.6))
    trim = both_ways(join(words) + hazard((11.5, 12.2), (0, 2), -0.35).mirrored()) + truss(
        *ends, 14, 0.11, STEEL
    )
    return prop(
        posts + both_ways(join(panels)) + box((23, 0.3, 0.3), STEEL, (0, 0, 9)), None, posts, trim=trim
    )


def toll_plaza() -> Node:
    """A canopy that spans a road, with a booth on each side. It is 22 m between them."""
    island = block_of((11, 15), (-7, 7), (-3, 0.4), CONCRETE)
    booth = banded(block_of((11.6, 14), (-2, 2), (0.4, 3.2), PALE), WINDOW["white"], (1.5, 2.7))
    piers = join(block_of((12.4, 13.2), (y - 0.4, y + 0.4), (0, 7.6), PALE) for y in (-4.5, 4.5))
    feet = (island + booth + piers).mirrored()
    canopy = banded(box((33, 13, 1.5), PALE, (0, 0, 8.2)), glow("#30c8e0"), (7.6, 7.85))
    name = box((9, 0.3, 2.4), DARK, (0, -6.2, 10.1)) + text("TOLL", 1.6, glow("#ffc040")).moved(
        0, -6.42, 10.1
    )
    lane = box((1.5, 0.2, 1.1), DARK, (0, -6.5, 6.9)) + cutout(
        [(-0.45, 7.2), (0, 6.55), (0.45, 7.2)], glow("#50f090"), -6.64
    )
    arm = (
        join(box((0.16, 0.16, 1), RED if at % 2 else PALE, (0, 0, at + 0.5)) for at in range(5))
        .turned(y=-10)
        .moved(11.4, -3, 1)
    )
    front = join(
        lane.moved(x) + text(str(at + 1), 0.7, DARK).moved(x, -6.55, 8.4) for at, x in enumerate((-7, 0, 7))
    )
    lights = join(box((0.4, 9, 0.1), glow("#fff4e0"), (x, 0, 7.42)) for x in (-8, -3, 3, 8))
    trim = both_ways(
        front + arm + hazard((11, 15), (-0.3, 0.4), -7).mirrored() + box((2.9, 4.5, 0.2), RED, (12.8, 0, 3.3))
    )
    return prop(feet + canopy + lights + both_ways(name), None, feet, trim=trim)


def bridge_pylon() -> Node:
    """It spans a straight bridge along Y, up to 17 m wide and about 8 m above its foot."""
    red = matte("#d8503c")
    legs = hull([*square(1.7, -8, 2.4), *square(1, 58, 1.3)], red).moved(13).mirrored()
    beams = join(box((25, 1.8, 2.6), red, (0, 0, z)) for z in (24, 40, 55))
    piers = (
        lathe([(4, -8), (4, 2), (3, 3)], CONCRETE, 8, crease=0).scaled(0.75, 1.3, 1).moved(13.4).mirrored()
    )
    reach = np.linspace(0, 56, 9)
    cable = np.column_stack([0 * reach + 13, reach, 8 + 49 * (1 - reach / 56) ** 1.8])
    anchor = block_of((11.8, 14.4), (54, 59), (-8, 8.6), CONCRETE)
    span = (
        both_ways((rods(cable, 0.28, red) + anchor).mirrored())
        + box((0.8, 110, 1.2), red, (13, 0, 7)).mirrored()
    )
    lights = (
        both_ways(join(ball(0.4, glow("#ffe2a8"), place, 4) for place in cable[1:]).mirrored())
        + beacon(13, 0, 58.7, 0.7).mirrored()
    )
    hangers = join(
        rod(place, (13, place[1], 7), 0.09, PALE) + box((13, 0.5, 0.6), red, (6.5, place[1], 6.2))
        for place in cable[1:-1]
    )
    braces = join(rod((-12, 0, z), (12, 0, z + 13), 0.35, red, 4) for z in (25.3, 41.3)).mirrored()
    seams = join(
        box((2 * half + 0.15, 2.8 * half + 0.1, 0.3), DARK, (13, 0, z))
        for z in range(12, 56, 8)
        for half in [1.615 - z * 0.0106]
    ).mirrored()
    body = legs + beams + piers + span + lights + braces
    return prop(
        body, None, legs + piers + both_ways(anchor.mirrored()), trim=both_ways(hangers.mirrored()) + seams
    )


BUILDS = (tower, wheel, town_hall, town_houses, sign_gantry, toll_plaza, bridge_pylon)
