"""What stands on a flat roof, and the windows of the block under it."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, join, lathe, matte, prism
from tools.props.buildings import pane
from tools.props.carpark.faces import (
    CONCRETE,
    STEEL,
    WHITE,
    all_sides,
    both_sides,
    cuboid,
    letter_p,
    open_below,
    upright,
)
from tools.props.common import DARK, NOTHING, PALE, WINDOW, WOOD, prop, shaded

UNLIT = Material("window", "#38485c")
_ZINC = matte("#b8c4c8")


def _rod(start: tuple[float, ...], end: tuple[float, ...], radius: float, material: Material = DARK) -> Shape:
    return cylinder(start, end, radius, material, 3)


def air_conditioner() -> Node:
    case = shaded(cuboid((4.2, 2.2, 1.7), _ZINC), 0, 1.7, 0.6)
    fan = open_below(lathe([(0.85, 1.7), (0.85, 1.95)], DARK, 7))
    side = pane(-0.7, 0.85, 2.3, 1, -1.12, STEEL) + pane(1.3, 0.85, 1, 1.2, -1.12, PAINT)
    return prop(join([case, fan.moved(x=1).mirrored(), both_sides(side)]), case, case)


def roof_vent() -> Node:
    """A duct that turns over, beside a cowl."""
    outline = [
        (-1.6, 0),
        (-0.6, 0),
        (-0.6, 1.5),
        (0.1, 1.5),
        (0.8, 1.1),
        (1.3, 1.9),
        (0.3, 2.5),
        (-1.0, 2.5),
        (-1.6, 1.8),
    ]
    duct = shaded(prism(outline, "x", -1.4, -0.2, _ZINC, crease=20), 0, 2.5, 0.6)
    cowl = lathe([(0.35, 0), (0.35, 1.3), (0.8, 1.35), (0, 2)], PAINT, 6).moved(x=1.1)
    return prop(duct + cowl, cuboid((1.2, 2, 2.4), _ZINC, -0.8, -0.6), cuboid((3, 2.6, 2), _ZINC))


def skylight() -> Node:
    kerb = cuboid((3.2, 5, 0.5), PALE)
    glass = open_below(prism([(-1.45, 0.5), (1.45, 0.5), (0, 1.5)], "y", -2.35, 2.35, WINDOW["warm"]))
    return prop(kerb + glass, None, kerb + glass)


def water_tank() -> Node:
    staves = shaded(lathe([(1.9, 3), (1.8, 6.4)], matte("#a8704c"), 8, crease=0), 3, 6.4, 0.7)
    lid = lathe([(2.1, 6.4), (0, 7.7)], PAINT, 8, crease=0)
    hoops = join(upright(lathe([(1.95, z), (1.95, z + 0.16)], WOOD, 8)) for z in (3.7, 5.3))
    legs = all_sides(upright(cuboid((0.22, 0.22, 3), DARK, 1.2, 1.2)))
    far = upright(lathe([(1.9, 3), (1.9, 6.4)], matte("#a8704c"), 5))
    far += open_below(lathe([(2.1, 6.4), (0, 7.7)], PAINT, 5)) + upright(lathe([(1, 0), (1, 3)], DARK, 3))
    return prop(join([staves, lid, hoops, legs]), far, cuboid((2.6, 2.6, 6), DARK))


def aerial() -> Node:
    mast = _rod((0, 0, 0), (0, 0, 8.5), 0.09)
    bars = join(_rod((-reach, 0, z), (reach, 0, z), 0.05) for reach, z in ((1.3, 6.2), (1, 7), (0.7, 7.8)))
    dish = lathe([(0, 0), (0.9, 0.35)], PALE, 7).turned(x=60).moved(0, -0.1, 3)
    beacon = box((0.25, 0.25, 0.25), glow("#ff4040"), (0, 0, 8.6))
    foot = cuboid((1, 1, 0.5), CONCRETE)
    return prop(join([mast, bars, dish, beacon, foot]), upright(mast), foot + mast)


def stair_tower() -> Node:
    """The head of the stairs and the lifts."""
    walls = shaded(cuboid((8, 6, 5.5), CONCRETE), 0, 5, 0.75) + cuboid((4, 6.2, 9), PAINT, 4.5)
    front = pane(-1.5, 1.4, 3, 2.8, -3.03, WINDOW["white"]) + pane(
        -1.5, 3.6, 1.2, 0.5, -3.03, glow("#50f090")
    )
    front += pane(4.5, 3, 1.4, 5, -3.13, WINDOW["blue"])
    sign = both_sides(letter_p(7.3, 2.4, -3.13)).moved(x=4.5)
    canopy = box((5, 8.5, 0.25), PALE, (-1.5, 0, 3.1))
    return prop(join([walls, canopy, front, front.scaled(1, -1, 1), sign]), None, walls)


def parking_sign() -> Node:
    legs = all_sides(
        upright(cuboid((0.5, 0.5, 6), STEEL, 2.8, 2.8)) + _rod((-2.8, 2.8, 0), (2.8, 2.8, 6), 0.14, STEEL)
    )
    cube = box((10.4, 10.4, 10.4), PALE, (0, 0, 11.2))
    beacon = _rod((0, 0, 16), (0, 0, 21), 0.14) + box((0.5, 0.5, 0.5), WHITE, (0, 0, 21))
    return prop(join([legs, cube, beacon, all_sides(letter_p(11.2, 9.4, -5.25))]), None, legs)


def _windows(*lights: Material) -> Node:
    """For 8 m of wall and 7 m of height, which face -Y: two floors of two."""
    places = [(x, z) for z in (1.9, 4.7) for x in (-2, 2)]
    panes = join(pane(x, z, 2.6, 1.7, -0.08, light) for (x, z), light in zip(places, lights, strict=True))
    sills = join(pane(0, z, 7.2, 0.25, -0.1, PALE) for z in np.array([1.9, 4.7]) - 0.97)
    far = pane(0, 1.9, 6.2, 1.6, -0.15, lights[0]) + pane(0, 4.7, 6.2, 1.6, -0.15, lights[3])
    return prop(panes + sills, far, NOTHING)


def windows() -> Node:
    return _windows(WINDOW["warm"], UNLIT, UNLIT, WINDOW["amber"])


def windows_lit() -> Node:
    return _windows(UNLIT, WINDOW["blue"], WINDOW["white"], WINDOW["white"])


def windows_dim() -> Node:
    return _windows(UNLIT, UNLIT, UNLIT, UNLIT)


BUILDS = (
    air_conditioner,
    roof_vent,
    skylight,
    water_tank,
    aerial,
    stair_tower,
    parking_sign,
    windows,
    windows_lit,
    windows_dim,
)
