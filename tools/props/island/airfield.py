"""The airfield's hangars, tower and aircraft."""

import numpy as np

from tools.modelling import GLASS, PAINT, Node, ball, box, glow, hull, join, lathe, matte, prism
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, prop, shaded
from tools.props.details import (
    STEEL,
    banded,
    beacon,
    block_of,
    both_ways,
    patch,
    ring_of,
    rod,
    rods,
    square,
    truss,
)
from tools.props.island.climbing import winding_stair, winding_way
from tools.props.signs.letters import text

_TEAL = matte("#3c98a0")


def hangar() -> Node:
    """Open at both ends, so that a road may run through it along Y."""
    turns = np.linspace(0, np.pi, 11)
    arc = np.column_stack([np.cos(turns), np.sin(turns)])
    outline = [(18, -2), *(arc * (18, 13)), (-18, -2), (-17.2, -2), *(arc[::-1] * (17.2, 12.2)), (17.2, -2)]
    bays = join(
        prism(outline, "y", y, y + 6, _TEAL if at in (0, 5) else matte(("#d8dce0", "#c0c8d0")[at % 2]), 0)
        for at, y in enumerate(range(-18, 18, 6))
    )
    board = box((17, 0.4, 2.6), PALE, (0, -18.1, 11.6)) + text("AERO CLUB", 1.6, RED).moved(0, -18.35, 11.6)
    lamps = join(box((0.5, 4, 0.15), glow("#fff4d8"), (6, y, 11.2)) for y in (-10, 0, 10)).mirrored()
    return prop(
        shaded(bays, 0, 9, 0.7), None, prism(outline, "y", -18, 18, GREY), trim=both_ways(board) + lamps
    )


_TOWER = 3.0, 4, 3.2
TOWER_WAY = winding_way(*_TOWER)


def control_tower() -> Node:
    half, top = _TOWER[0], _TOWER[1] * _TOWER[2]
    stair, treads = winding_stair(*_TOWER, PALE)
    shaft = banded(box((2 * half, 2 * half, top + 5), PALE, (0, 0, top / 2 + 0.5)), RED, (3, 6), (9, 12))
    cab = lathe([(3.4, top + 3), (4.6, top + 6)], WINDOW["blue"], 8, crease=0)
    cab += lathe([(5.2, top + 6), (4.6, top + 6.6), (0, top + 7.2)], RED, 8, crease=0)
    trim = treads + rod((0, 0, top + 7), (0, 0, top + 12), 0.08, DARK) + beacon(0, 0, top + 12, 0.35)
    trim += ring_of(patch((-0.6, 0.6), (top + 0.9, top + 2.2), -half - 0.05, WINDOW["warm"]), 4)
    return prop(shaft + cab + stair, shaft + cab, trim=trim)


def airship() -> Node:
    """At its mast, from which it streams along +Y."""
    profile = [(0, 1), (5, 4), (9.5, 12), (12, 24), (12.4, 40), (11, 56), (7.5, 72), (3, 85), (0, 89)]
    skin = lathe(profile, PALE, 14, "y").painted(RED, box((40, 9, 40), RED, (0, 4, 0)))
    skin = shaded(skin.painted(_TEAL, box((40, 4, 40), _TEAL, (0, 60, 0))), -12, 6, 0.6)
    fin = prism([(66, 7), (76, 15), (86, 15), (86, 2)], "x", -0.3, 0.3, RED)
    cabin = banded(box((4.4, 17, 3.8), _TEAL, (0, 30, -13.6), 0.9), WINDOW["warm"], (-14, -12.8))
    name = text("SIDESTEP", 4.4, matte("#27508c")).turned(z=90).moved(12.3, 36)
    name += text("SIDESTEP", 4.4, matte("#27508c")).turned(z=-90).moved(-12.3, 36)
    ship = (skin + join(fin.turned(y=90 * at) for at in range(4)) + cabin + name).moved(z=48)
    mast = truss(square(5, -2), square(0.9, 46), 9, 0.36, RED) + lathe(
        [(2.2, 45), (2.2, 47), (0.6, 49.5)], PALE, 8
    )
    feet = join(
        rod(foot, head, 0.4, RED, 4) for foot, head in zip(square(5, -2), square(4.2, 7), strict=True)
    )
    return prop(mast + ship, None, feet, trim=beacon(0, 0, 50))


def aeroplane() -> Node:
    """A small one with a high wing. Its nose is its front."""
    body = lathe([(0.25, -3.4), (0.65, -2.9), (0.85, -1.2), (0.75, 0.6), (0.18, 4.4)], PAINT, 6, "y").moved(
        z=1.5
    )
    canopy = hull(
        [(x, y, z) for x in (-0.6, 0.6) for y, z in ((-2, 2), (-1.2, 2.6), (0.3, 2.6), (1.2, 1.9))], GLASS
    )
    wing = (
        box((11.6, 1.8, 0.18), PALE, (0, -0.6, 2.68))
        + box((1, 1.84, 0.22), PAINT, (5.4, -0.6, 2.68)).mirrored()
    )
    tail = box((3.8, 1, 0.1), PALE, (0, 3.9, 1.6)) + prism(
        [(3, 1.6), (4, 3.2), (4.6, 3.2), (4.5, 1.6)], "x", -0.06, 0.06, PAINT
    )
    leg = rods([(3.2, -0.7, 2.6), (0.6, -0.9, 1.1), (1.2, -1.2, 0.3)], 0.06, STEEL)
    leg += lathe([(0.35, 1.1), (0.35, 1.35)], DARK, 8, "x").moved(0, -1.2, 0.35)
    screw = box((0.2, 0.06, 2.3), DARK).turned(y=35).moved(0, -3.45, 1.5) + rod(
        (0, 3.8, 0), (0, 3.8, 1.4), 0.06, STEEL
    )
    whole = body + canopy + wing + tail
    return prop(whole + leg.mirrored() + screw, whole, block_of((-0.9, 0.9), (-3.4, 4.4), (-0.5, 2.6), PAINT))


def windsock() -> Node:
    rings = [
        lathe([(0.7 - 0.1 * at, at * 0.8), (0.6 - 0.1 * at, at * 0.8 + 0.8)], (RED, PALE)[at % 2], 6, "x")
        for at in range(5)
    ]
    post = rod((0, 0, -1), (0, 0, 8), 0.1, PALE, 4)
    return prop(
        post + join(rings).turned(y=12).moved(z=7.6) + ball(0.15, glow("#ff4040"), (0, 0, 8.4), 4), None, post
    )


BUILDS = (hangar, control_tower, airship, aeroplane, windsock)
