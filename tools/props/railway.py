"""A level crossing: its train, signals and tunnels. The carriages run along Y, with the rails at z = 0."""

import numpy as np

from game.track.hazards import CARRIAGE_LENGTH
from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, hull, join, loft, matte, prism
from tools.props.common import DARK, GREY, NOTHING, PALE, RED, WOOD, pole, prop

_YELLOW, _GREEN, _RUST = matte("#f8c232"), matte("#2f7f6a"), matte("#a8553a")
_STONE, _BLACK, _GLASS = matte("#b5aca0"), matte("#08080c"), Material("glass", "#27384a")
_HALF = CARRIAGE_LENGTH / 2 - 0.3


def _running_gear() -> Shape:
    wheels = join(cylinder((0.65, y, 0.58), (0.88, y, 0.58), 0.45, GREY, 10) for y in (-0.85, 0.85))
    bogie = wheels.mirrored() + box((2.1, 2.3, 0.3), DARK, (0, 0, 0.68))
    frame = box((2.8, 2 * _HALF, 0.35), DARK, (0, 0, 1.15)) + box(
        (0.4, CARRIAGE_LENGTH, 0.25), DARK, (0, 0, 1.05)
    )
    return frame + bogie.moved(y=4.2) + bogie.moved(y=-4.2) + box((2.2, 3.6, 0.6), DARK, (0, 0, 0.7))


def locomotive() -> Node:
    outline = [(-_HALF, 1.3), (_HALF, 1.3), (_HALF, 2.5), (_HALF - 0.9, 3.6), (-_HALF, 3.6)]
    body = prism(outline, "x", -1.42, 1.42, RED, 0)
    roof = prism([(-1.42, 3.6), (1.42, 3.6), (0.9, 3.95), (-0.9, 3.95)], "y", -_HALF, _HALF - 1.0, GREY, 0)
    band = box((2.88, 2 * _HALF + 0.04, 0.35), PALE, (0, 0, 2.05))
    screen = box((2.3, 0.06, 0.95), _GLASS).turned(x=39).moved(y=_HALF - 0.44, z=3.08)
    windows = box((2.88, 1.3, 0.7), _GLASS, (0, _HALF - 2.0, 3.0))
    grilles = join(box((2.88, 1.3, 0.8), DARK, (0, y, 2.95)) for y in (-4.6, -2.7, -0.8, 1.1))
    fans = join(cylinder((0, y, 3.9), (0, y, 4.1), 0.6, DARK, 8) for y in (-4, -2.2, 1))
    lamps = cylinder((0.85, _HALF, 1.65), (0.85, _HALF + 0.1, 1.65), 0.22, glow("#fff2c8"), 8).mirrored()
    edge = [(x, _HALF + ahead, 0.2) for x, ahead in ((-1.4, -0.3), (0, 0.5), (1.4, -0.3))]
    plough = hull(
        [*edge, (-1.4, _HALF - 0.5, 1.3), (1.4, _HALF - 0.5, 1.3), (0, _HALF + 0.1, 1.3)], _YELLOW, 0, 0
    )
    return Node(
        "hull", _running_gear() + body + roof + band + screen + windows + grilles + fans + lamps + plough
    )


def box_wagon() -> Node:
    outline = [(-1.4, 1.3), (1.4, 1.3), (1.4, 3.5), (0.8, 3.9), (-0.8, 3.9), (-1.4, 3.5)]
    ribs = join(box((2.92, 0.12, 2.2), WOOD, (0, y, 2.4)) for y in (-6, -4.5, -3, 3, 4.5, 6))
    door = box((2.94, 3.2, 1.9), _YELLOW, (0, 0, 2.35)) + box((2.98, 0.1, 1.9), DARK, (0, 0, 2.35))
    return Node("hull", _running_gear() + prism(outline, "y", -_HALF, _HALF, _RUST, 0) + ribs + door)


def tank_wagon() -> Node:
    places = [(0, y, 2.6) for y in (-_HALF, 0.6 - _HALF, _HALF - 0.6, _HALF)]
    ends = cylinder(places[0], places[1], (0.7, 1.3), PALE, 12) + cylinder(
        places[2], places[3], (1.3, 0.7), PALE, 12
    )
    belts = join(cylinder((0, y - 0.4, 2.6), (0, y + 0.4, 2.6), 1.34, _GREEN, 12) for y in (-3.6, 0, 3.6))
    dome = cylinder((0, 0, 3.7), (0, 0, 4.15), 0.5, DARK, 8)
    return Node("hull", _running_gear() + cylinder(places[1], places[2], 1.3, PALE, 12) + ends + belts + dome)


def crossing_signal() -> Node:
    """It faces -Y. Its lamps are 0.5 m to either side."""
    mast = pole(0, 0, 4.6, 0.11, PALE, 6) + box((0.6, 0.5, 1.7), GREY, (0, 0.35, 0.35))
    board = box((2.0, 0.05, 0.3), PALE) + box((0.35, 0.07, 0.31), RED, (0.83, 0, 0)).mirrored()
    cross = join(board.turned(y=turn).moved(y=-0.14 - turn / 2000, z=4.1) for turn in (35, -35))
    hoods = cylinder((0.5, -0.2, 2.9), (0.5, 0.1, 2.9), 0.42, _BLACK, 10).mirrored()
    return Node("hull", mast + cross + hoods)


def crossing_lamp() -> Node:
    """The lit one of a signal's two, at x = 0. It shows on both sides."""
    return Node("hull", cylinder((0, -0.24, 2.9), (0, 0.14, 2.9), 0.34, glow("#ff2a1a"), 10))


def crossing_arm() -> Node:
    """One metre along -X from its hinge. The view stretches it to the middle of the road."""
    bars = (box((0.125, 0.1, 0.24), PALE if at % 2 else RED, (-0.0625 - 0.125 * at, 0, 0)) for at in range(8))
    return Node("hull", join(bars) + box((0.1, 0.2, 0.4), DARK, (0.05, 0, 0)))


def crossing_sign() -> Node:
    """It faces -Y: a triangle with a fence in it."""

    def triangle(size: float, y: float, material: Material) -> Shape:
        return prism(
            [(-size, -0.58 * size), (size, -0.58 * size), (0, 1.15 * size)], "y", y, y + 0.03, material
        )

    fence = join(box((0.07, 0.02, 0.42), DARK, (x, -0.15, -0.05)) for x in (-0.24, -0.08, 0.08, 0.24))
    fence += join(box((0.66, 0.02, 0.05), DARK, (0, -0.15, z)) for z in (-0.16, 0.05))
    plate = (triangle(0.9, -0.11, RED) + triangle(0.64, -0.14, PALE)).moved(z=2.6)
    return prop(pole(0, 0, 2.8, 0.06, GREY) + plate + fence.moved(z=2.6), plate, NOTHING)


def rail_tunnel() -> Node:
    """Its mouth is at the origin and faces -Y. The mound behind it hides a whole carriage."""
    turns = np.linspace(0, np.pi, 9)

    def arch(width: float, rise: float) -> list[tuple[float, float]]:
        return [
            (width, -1),
            *zip(width * np.cos(turns), 3.3 + rise * np.sin(turns), strict=True),
            (-width, -1),
        ]

    mouth = prism(arch(2.3, 1.9), "y", -0.42, -0.3, _BLACK) + prism(arch(2.9, 2.5), "y", -0.36, 0, PALE, 0)
    wall = box((8.6, 1.2, 7.6), _STONE, (0, 0.35, 2.8)) + box((9.2, 1.7, 0.45), GREY, (0, 0.35, 6.8))
    wing = hull(
        [
            (x, y, z)
            for x, y, top in ((4.2, 0, 5.8), (4.2, 0.9, 5.8), (10, -1.2, 0.6), (10, -0.3, 0.6))
            for z in (-1, top)
        ],
        _STONE,
        0,
        0,
    )
    sizes = ((0.6, 10, 7.2), (5, 12.5, 9.4), (11, 12, 9), (16, 9, 7), (21, 3, 2))
    rings = [
        [(width * np.cos(turn), y, height * np.sin(turn) ** 1.5 - 1) for turn in turns.clip(0, 3.14)]
        for y, width, height in sizes
    ]
    mound = loft(rings, PAINT, 0)
    return prop(mouth + wall + wing.mirrored() + mound, None, wall + mound)


BUILDS = (
    locomotive,
    box_wagon,
    tank_wagon,
    crossing_signal,
    crossing_lamp,
    crossing_arm,
    crossing_sign,
    rail_tunnel,
)
