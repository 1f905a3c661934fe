"""The playground's sights, and a circuit's."""

import numpy as np

from tools.modelling import Node, ball, box, glow, hull, join, lathe, matte, prism
from tools.props.buildings import gabled, pane
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, prop, shaded
from tools.props.details import (
    CONCRETE,
    PROUD,
    STEEL,
    STONE,
    YELLOW,
    arched,
    banded,
    beacon,
    block_of,
    both_ways,
    bunting,
    circle,
    cutout,
    disc,
    door,
    gored,
    hazard,
    on_tower,
    patch,
    planks,
    railing,
    ring_of,
    rod,
    round_about,
    shell,
    square,
    stairs,
    stones,
    streaks,
    strut,
    truss,
    two_sided,
    window,
    wrapped,
)
from tools.props.signs import brands
from tools.props.signs.brands import banner
from tools.props.signs.letters import text


def windmill() -> Node:
    tower = shaded(lathe([(5, -2), (3.2, 14)], PALE, 8, crease=0), 0, 10, 0.7) + lathe(
        [(3.8, 14), (3, 16.5), (0, 18.5)], RED, 8
    )
    sail = box((0.35, 0.3, 11.5), WOOD, (0, 0, 5.75)) + box((2.2, 0.12, 8.5), PALE, (1.2, 0, 7))
    bars = join(patch((0.1, 2.3), (z, z + 0.12), -0.1, WOOD) for z in np.linspace(2.8, 11.1, 8))
    sail += bars + patch((2.16, 2.3), (2.8, 11.2), -0.1, WOOD)
    sails = join(sail.turned(y=25 + 90 * turn) for turn in range(4)).moved(0, -4.4, 15)
    wall = stones((-1.35, 1.35), (0, 4.2), 0, PALE, 0.9, 0.45) + streaks(
        (-1.1, 1.1), 13.9, 0, PALE, 2, 3, 0.6
    )
    lights = window(0, 8, 0, (0.7, 1), WOOD) + window(0, 11.6, 0, (0.6, 0.8), WOOD)
    trim = [on_tower(wall, 4.775, 0.1125, 8).turned(z=45 * at) for at in range(8)]
    trim += [ring_of(on_tower(lights, 4.775, 0.1125, 8), 4), door(0, -4.5, size=(1.4, 2.4))]
    trim += [
        lathe([(4.2, 4.6), (5.8, 5.4), (5.8, 5.6)], WOOD, 8, crease=0),
        railing(circle(5.7, 5.6, 8), WOOD),
    ]
    return prop(
        tower + strut((0, 0, 15), (0, -4.8, 15), 0.5, WOOD) + pane(0, 1.2, 1.6, 2.6, -4.5, WOOD),
        None,
        tower,
        sails,
        trim=join(trim),
    )


def balloon() -> Node:
    envelope = lathe([(1.3, 4), (5, 9.5), (7.6, 14), (7.8, 17.5), (5.6, 21.5), (0, 23.5)], RED, 12, crease=0)
    envelope = gored(envelope, matte("#fbe9c0"), 12)
    ropes = join(
        strut((x, y, 1), (x * 1.2, y * 1.2, 4.2), 0.05, DARK) for x in (-0.7, 0.7) for y in (-0.7, 0.7)
    )
    name = text("SOLUNO", 2.4, DARK, 0.15, 10.5).moved(z=60.7)
    weave = round_about(1.7, 1.7, lambda half, y: planks((-half, half), (45, 46.2), y, matte("#c8985c"), 0.3))
    trim = [both_ways(wrapped(name, 7.85)), weave, shell([(0.3, 47.2), (0, 49.2)], glow("#ffb040"), 4)]
    return prop((envelope + ropes + box((1.7, 1.7, 1.2), WOOD, (0, 0, 0.6))).moved(z=45), trim=join(trim))


def grandstand() -> Node:
    """The game fills its steps with people. From afar, pegs stand for them."""
    rows = list(enumerate(np.arange(-5, 5, 1.4)))
    steps = [(y + shift, 1.2 + 0.8 * row) for row, y in rows for shift in (0, 1.39)]
    stand = prism([(-6, -1), (-6, 1.2), *steps, (6, 6.8), (6, -1)], "x", -24, 24, GREY)
    random = np.random.default_rng(5)
    shirts = [matte(colour) for colour in ("#e8503a", "#f4c23a", "#3a8ad8", "#f4f0e6", "#3ab08a")]
    pegs = [
        cutout([(x - 0.4, 0), (x + 0.4, 0), (x, 1.9)], shirts[random.integers(5)], y + 0.7).moved(
            z=1.2 + 0.8 * row
        )
        for row, y in rows
        for x in random.uniform(-23, 23, 16)
    ]
    roof = prism([(-7, 12), (6.5, 10.4), (6.5, 10.8), (-7, 12.2)], "x", -25, 25, RED)
    body = stand + roof + join(box((0.4, 0.4, 5), PALE, (x, 5.7, 8.5)) for x in np.linspace(-23, 23, 6))
    trim = [banner(brand, 5.8, 1.1).moved(6 * at - 21, -6.04, 0.62) for at, brand in enumerate(brands.BRANDS)]
    trim += [
        patch(
            (left + 0.7, left + 11.3),
            (0.55 + 0.8 * row, 1.15 + 0.8 * row),
            y - PROUD,
            matte(("#f0b8a0", "#a8c8e8")[at % 2]),
        )
        for row, y in rows[1:]
        for at, left in enumerate((-24, -12, 0, 12))
    ]
    trim += [
        truss([(x, 5.7, 8.6), (x, 5.7, 10.4)], [(x, -6.5, 11.7), (x, -6.5, 11.9)], 5, 0.11, PALE)
        for x in np.linspace(-23, 23, 6)
    ]
    trim += [railing([(-23.8, 5.9, 6.8), (-23.8, -5.9, 1.2), (23.8, -5.9, 1.2), (23.8, 5.9, 6.8)], PALE, 4)]
    trim += [
        box((17, 0.2, 2.6), DARK, (0, -6.8, 13.2)),
        banner(brands.VULPO, 16.6, 2.3).moved(0, -6.94, 13.2),
    ]
    return prop(body, body + join(pegs), stand, trim=join(trim))


def bandstand() -> Node:
    green = matte("#3f8a7c")
    base = lathe([(6.2, -2), (6.2, 1.1)], STONE, 8, crease=0)
    roof = gored(lathe([(7.2, 5), (7.2, 5.3), (3.4, 6.8), (1.2, 8.6), (0, 8.9)], green, 8, crease=0), PALE, 8)
    corners = circle(5.6, 1.1, 8)
    posts = join(rod(foot, (*foot[:2], 5), 0.15, PALE, 4) for foot in corners[1:])
    bay = rod((2.1, -5.17, 3.8), (1, -5.17, 4.9), 0.07, PALE).mirrored() + ball(
        0.22, glow("#ffe2a8"), (0, -5, 4.5), 4
    )
    bay += stones((-2.3, 2.3), (0, 1), -5.73, STONE, 0.9) + bunting((-2.7, -6.7, 5), (2.7, -6.7, 5), 6, 0.4)
    drum = shell([(0.5, 1.1), (0.5, 1.9), (0, 1.9)], RED) + rod((1.5, 1, 1.1), (1.5, 1, 2.4), 0.04, DARK)
    trim = [
        ring_of(bay, 8),
        railing(np.roll(corners[:8], -6, axis=0), PALE, 0.8),
        stairs(3.4, 1.8, 1.1, STONE).moved(y=-7.5),
        rod((0, 0, 8.8), (0, 0, 10.6), 0.07, YELLOW) + ball(0.3, YELLOW, (0, 0, 9.6), 6),
        drum.moved(-1.5, 1) + drum.turned(z=140).moved(2, 1),
    ]
    return prop(base + roof + posts, None, base + posts, trim=join(trim))


def floodlight() -> Node:
    foot = block_of((-1.3, 1.3), (-1.3, 1.3), (-2, 0.8), CONCRETE)
    lamps = join(
        disc(x, z, 0.62, -0.33, glow("#fff8e0"), 6)
        for x in (-2.25, -0.75, 0.75, 2.25)
        for z in (-1.4, 0, 1.4)
    )
    head = (box((6.4, 0.6, 4.6), DARK) + lamps).turned(x=18).moved(0, -0.6, 27)
    mast = truss(square(1.05, 0.8), square(0.4, 26), 11, 0.13, PALE)
    plain = shell([(0.9, 0), (0.4, 26)], PALE, 4)
    trim = box((4, 1.8, 0.12), STEEL, (0, 0.4, 24.3)) + railing([(-2, 1.3, 24.3), (2, 1.3, 24.3)], STEEL)
    trim += ring_of(hazard((-1.3, 1.3), (0.1, 0.7), -1.3), 4)
    return prop(foot + mast + head, plain + head, foot + plain, trim=trim)


def pit_building() -> Node:
    """Five garages and a control tower."""
    garages = block_of((-20, 14), (-5, 5), (-2, 4.6), PALE)
    tower = block_of((14, 21), (-4, 4), (-2, 11), PALE)
    cab = banded(hull([*square(3.6, 11), *square(4.6, 14.4)], RED), WINDOW["blue"], (11.9, 14)).moved(17.5)
    lounge = banded(block_of((-18, 14), (-2, 5), (4.6, 8), PALE), WINDOW["white"], (5.3, 7.3))
    roofs = box((35, 10, 0.4), RED, (-2.5, 0.5, 8.2)) + box((10.4, 10.4, 0.4), PALE, (17.5, 0, 14.6))
    bays = np.linspace(-16.4, 10.4, 5)
    body = join([garages, tower, cab, lounge, roofs, *(pane(x, 1.5, 5.4, 3.6, -5.03, DARK) for x in bays)])
    trim = [railing([(-19.8, 5, 4.6), (-19.8, -4.8, 4.6), (14, -4.8, 4.6)], STEEL)]
    for at, (x, brand) in enumerate(zip(bays, brands.BRANDS, strict=False)):
        trim += [
            banner(brand, 5.4, 1).moved(x, -5.05, 3.95),
            text(str(at + 1), 0.7, RED).moved(x + 3.2, -5.05, 2.6),
        ]
        trim.append(planks((x - 2.7, x + 2.7), (2.3 * (at % 2), 3.3), -5.05, GREY, 0.4))
        trim.append(patch((x - 2, x + 2), (2, 2.15), -5.06, glow("#fff0d0")))
    trim += [patch((x - 0.08, x + 0.08), (5.3, 7.3), -2.04, PALE) for x in range(-16, 14, 2)]
    trim += [
        ring_of(rod((x * 3.85, -3.87, 11.9), (x * 4.5, -4.5, 14), 0.09, PALE), 4).moved(17.5)
        for x in (-1, -0.33, 0.33)
    ]
    trim += [
        box((5, 0.2, 1.8), DARK, (17.5, -4.1, 9.4)),
        text("1 07 4", 1, glow("#ffb040")).moved(17.5, -4.25, 9.4),
    ]
    trim += [
        patch((14 + at, 15 + at), (5 + z, 6 + z), -4.03, DARK)
        for at in range(7)
        for z in (at % 2, 2 + at % 2)
        if z < 3
    ]
    trim += [door(17.5, -4, RED), rod((19, 2, 14.8), (19, 2, 20), 0.07, STEEL), beacon(19, 2, 20, 0.25)]
    sides = join(window(x, z, -3.5, (1.6, 1.4), DARK) for x in (-2, 2) for z in (2.2, 5.6, 9))
    trim.append(sides.turned(z=90).moved(17.5))
    trim.append(
        round_about(7, 8, lambda half, y: planks((-half, half), (-1, 0.8), y, GREY, 1.8, True)).moved(17.5)
    )
    trim += [window(x, 2.4, -5, (2.4, 1.1), DARK).turned(z=180) for x in -bays]
    trim.append(banner(brands.ZAPKO, 8, 2).moved(0, -20.05, 2.8).turned(z=-90))
    return prop(body, None, garages + tower + lounge, trim=join(trim))


def big_top() -> Node:
    blue = matte("#2f62b0")
    wall = gored(shell([(15, -2), (15, 4.2)], RED, 24, 0), PALE, 24)
    canvas = gored(shell([(15.8, 4), (9.5, 6.8), (4.4, 10.6), (1.2, 15.5)], RED, 24, 0), PALE, 24)
    crown = shell([(2, 15), (0, 18)], blue) + shell([(15.85, 3.4), (15.85, 4.05)], blue, 24)
    porch = gabled(6, 5, 3.6, 5.6, YELLOW, blue).moved(y=-16)
    bulbs = join(ball(0.16, glow("#ffe2a8"), place, 4) for place in circle(16, 4.15, 24)[1:])
    way_in = arched(0, (0, 3.4), 3.4, -18.54, glow("#ffc878")) + box((7, 0.2, 1.7), blue, (0, -19.2, 5.3))
    trim = [
        bulbs,
        way_in + text("CIRCUS", 1.1, glow("#ffe890")).moved(0, -19.34, 5.3),
        join(cutout([(0, 3.4), (1.75, 3.4), (1.75, 0)], RED, -18.58).scaled(side, 1, 1) for side in (-1, 1)),
        ring_of(rod((15.7, 0, 4), (19.5, 0, -0.5), 0.04, PALE), 12).turned(z=15),
        ring_of(
            bunting((0, 0, 19.5), (15.5, 0, 6.5), 14, 0.7) + rod((15.5, 0, 4), (15.5, 0, 6.6), 0.07, PALE), 4
        ).turned(z=45),
        rod((0, 0, 17), (0, 0, 22), 0.08, PALE) + two_sided(cutout([(0, 20.3), (3.4, 21), (0, 22)], YELLOW)),
    ]
    return prop(
        wall + canvas + crown + porch,
        None,
        lathe([(15, -2), (15, 4.2), (1, 14)], RED) + porch,
        trim=join(trim),
    )


BUILDS = (windmill, balloon, grandstand, bandstand, floodlight, pit_building, big_top)
