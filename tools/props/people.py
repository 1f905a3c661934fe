"""The parts that the game puts people together from, and what a crowd camps in.

A person faces +Y. A part of the body is measured from between the hips, what is held from the hand, and
a seat from the ground. The game makes arms and legs itself, and colours each part's `paint`.
"""

import numpy as np

from tools.modelling import GLASS, PAINT, Node, Shape, box, cylinder, glow, hull, join, matte, prism
from tools.props.common import DARK, NOTHING, PALE, RED, WINDOW, prop, shaded, standing
from tools.props.details import (
    STEEL,
    YELLOW,
    cutout,
    disc,
    faces,
    gored,
    patch,
    ring_of,
    rod,
    rods,
    shell,
    two_sided,
)

_INK, _STRAW, _SILVER = matte("#2a2228"), matte("#e0c484"), matte("#eef0f2")
_DEPTH = 0.66  # of a chest, as a share of its width


def _round(profile: list[tuple[float, float]], material=PAINT, sides: int = 6) -> Shape:
    return shell(profile, material, sides, 180)


def _on_front(outline: list[tuple[float, float]], reach: float, material, depth: float = 1.0) -> Shape:
    """An outline on the right half of a six-sided body's front, and its mirror image."""
    flat = cutout(outline, material).inside_out()
    return flat.warped(lambda at: at + np.outer(depth * (reach - 0.577 * at[:, 0]), (0, 1, 0))).mirrored()


def _head() -> Shape:
    skull = shaded(_round([(0.045, 0.52), (0.118, 0.625), (0.128, 0.79)]), 0.52, 0.63, 0.6)
    eyes = _on_front([(0.034, 0.7), (0.062, 0.7), (0.062, 0.738), (0.034, 0.738)], 0.129, _INK)
    mouth = _on_front([(0, 0.636), (0.04, 0.66), (0, 0.657)], 0.125, matte("#7a2c30"))
    nose = faces([(0, 0.124, 0.72), (0, 0.148, 0.678), (0.02, 0.108, 0.675)][::-1], PAINT, 0.85).mirrored()
    return skull + eyes + mouth + nose


def _hair(nape: float) -> Shape:
    def hanging(points: np.ndarray) -> np.ndarray:
        low = points[:, 2] < 0.78
        points[low, 2] -= nape * np.clip(0.5 - points[low, 1] / 0.138, 0, 1)
        return points

    return _round([(0.142, 0.768), (0.118, 0.84), (0, 0.875)]).warped(hanging, 180)


def _top(profile: list[tuple[float, float]], material=PAINT) -> Shape:
    return shaded(_round([*profile, (0.05, 0.565)], material).scaled(1, _DEPTH, 1), -0.1, 0.4, 0.72)


def _belt(low: float, high: float, radius: float, material) -> Shape:
    return _round([(radius, low), (radius, high)], material).scaled(1, _DEPTH, 1)


def _tops() -> dict[str, Shape]:
    straight = [(0.215, 0), (0.225, 0.49)]
    open_front = _on_front([(0, 0), (0.03, 0), (0.055, 0.49), (0, 0.49)], 0.233, PALE, _DEPTH)
    straps = _on_front([(0.07, 0.2), (0.115, 0.2), (0.115, 0.49), (0.07, 0.49)], 0.235, _SILVER, _DEPTH)
    quilted = [(0.245, -0.14), (0.26, 0.02), (0.235, 0.17), (0.262, 0.32), (0.235, 0.5)]
    fur = _round([(0.16, 0.5), (0.15, 0.6)], PALE).moved(y=-0.02)
    return {
        "jacket": _top(straight) + open_front,
        "shirt": _top([(0.2, 0.02), (0.22, 0.49)]) + _belt(0.27, 0.36, 0.222, PALE),
        "singlet": _top([(0.19, 0.04), (0.2, 0.48)]),
        "dress": _top([(0.31, -0.34), (0.155, 0.17), (0.205, 0.48)]) + _belt(0.14, 0.2, 0.178, PALE),
        "parka": _top(quilted) + fur,
        "work_vest": _top(straight, matte("#f0e034")) + straps + _belt(0.12, 0.19, 0.228, _SILVER),
        "bib": _top(straight, matte("#ff7418")) + straps + _belt(0.12, 0.19, 0.228, _SILVER),
        "cape": shaded(_round([(0.4, -0.28), (0.27, 0.46), (0.05, 0.59)]).scaled(1, 0.74, 1), -0.3, 0.5, 0.6),
    }


def _brimmed(radius: float, droop: float, crown: float, material) -> Shape:
    brim = two_sided(_round([(radius, 0.79 - droop), (0.14, 0.79)], material))
    return brim + _round([(0.145, 0.785), (0.125, crown), (0, crown + 0.01)], material)


def _hats() -> dict[str, Shape]:
    dome = _round([(0.15, 0.765), (0.128, 0.86), (0, 0.895)])
    peak = faces([(-0.11, 0.08, 0.78), (0.11, 0.08, 0.78), (0.08, 0.26, 0.765), (-0.08, 0.26, 0.765)], PAINT)
    bobble = _round([(0, 0.9), (0.05, 0.95), (0, 1.0)], PALE, 4)
    return {
        "cap": dome + two_sided(peak),
        "beanie": _round([(0.155, 0.755), (0.135, 0.86), (0, 0.925)]) + bobble,
        "hard_hat": _brimmed(0.19, 0.025, 0.89, _SILVER),
        "sun_hat": _brimmed(0.28, 0.04, 0.89, _STRAW),
        "ranch_hat": _brimmed(0.26, -0.035, 0.93, matte("#8a5c3c")),
        "conical_hat": two_sided(_round([(0.34, 0.755), (0, 0.96)], _STRAW, 8)),
    }


def _hand_flag(cloth: list[list]) -> Shape:
    """Of squares in these materials, row by row."""
    high, wide = 0.48 / len(cloth), 0.68 / len(cloth[0])
    squares = [
        patch((wide * column, wide * (column + 1)), (0.95 - high * (row + 1), 0.95 - high * row), 0, material)
        for row, line in enumerate(cloth)
        for column, material in enumerate(line)
    ]
    return rod((0, 0, -0.15), (0, 0, 0.97), 0.014, PALE) + two_sided(join(squares))


def _belongings() -> dict[str, Shape]:
    canopy = gored(shell([(0.62, 0.66), (0.4, 0.85), (0, 0.95)], PAINT, 8, 0), PALE, 8)
    lining = shaded(shell([(0.62, 0.66), (0, 0.8)], PAINT, 8), 1, 2).inside_out()
    sling = [
        [(side * 0.25, y, z) for side in (-1, 1)] for y, z in ((0.26, 0.42), (-0.16, 0.36), (-0.3, 0.92))
    ]
    canvas = faces([[*sling[at][::-1], *sling[at + 1]] for at in (0, 1)], PAINT)
    frame = rod((0.26, 0.26, 0), (0.26, -0.16, 0.4), 0.018, STEEL) + rod(
        (0.26, -0.24, 0), (0.26, 0.26, 0.42), 0.018, STEEL
    )
    return {
        "flag": _hand_flag([[PALE, PAINT, PAINT], [PAINT, PAINT, PALE]]),
        "chequered_flag": _hand_flag([[PALE, DARK, PALE], [DARK, PALE, DARK]]),
        "yellow_flag": _hand_flag([[YELLOW]]),
        "camera": box((0.17, 0.08, 0.11), _INK, (-0.08, 0.02, 0.03))
        + cylinder((-0.08, 0.05, 0.03), (-0.08, 0.24, 0.03), 0.048, _SILVER, 5),
        "umbrella": canopy + lining + rod((0, 0, -0.08), (0, 0, 0.8), 0.014, _INK),
        "chair": two_sided(canvas) + frame.mirrored(),
        "cool_box": standing(box((0.6, 0.38, 0.3), PAINT, (0, 0, 0.15)))
        + box((0.63, 0.41, 0.07), PALE, (0, 0, 0.33)),
    }


def person() -> Node:
    shoe = hull(
        [(-0.06, -0.07, 0), (0.06, -0.07, 0), (0.05, 0.19, 0), (-0.05, 0.19, 0), (0, -0.02, 0.2)], DARK
    )
    parts = {
        "head": _head(),
        "short_hair": _hair(0.13),
        "long_hair": _hair(0.29),
        "bun": _hair(0.14) + _round([(0, -0.08), (0.07, 0), (0, 0.08)], sides=4).moved(0, -0.14, 0.84),
        "beard": _hair(0.13) + _round([(0.075, 0.55), (0.127, 0.628)]).moved(y=0.006),
        "sunglasses": _on_front(
            [(0, 0.715), (0.05, 0.69), (0.1, 0.7), (0.11, 0.745), (0, 0.745)], 0.134, _INK
        ),
        "hips": _round([(0.19, -0.1), (0.185, 0.06)], sides=6).scaled(1, _DEPTH, 1),
        "hand": _round([(0, -0.07), (0.055, 0), (0, 0.07)], sides=3),
        "shoe": standing(shoe),
        "distant_body": _round([(0.26, -0.04), (0.28, 0.5), (0, 0.58)], sides=4).scaled(1, 0.72, 1),
        "distant_head": _round([(0, 0.46), (0.17, 0.76)], sides=4),
        "distant_hair": _round([(0.17, 0.76), (0, 0.9)], sides=4),
        **_tops(),
        **_hats(),
        **_belongings(),
    }
    return Node("prop", children=[Node(name, shape) for name, shape in parts.items()])


def camper() -> Node:
    """Its awning reaches along +X."""
    outline = [(-2.3, 0.4), (2.3, 0.4), (2.38, 1.2), (2.05, 2.1), (1.7, 2.22), (-2.1, 2.22), (-2.35, 1.3)]
    plain = prism(outline, "x", -0.95, 0.95, PALE, 20)
    body = plain.painted(PAINT, box((3, 6, 1.25), PAINT, (0, 0, 0.62)))
    side = join(patch((x - 0.42, x + 0.42), (1.4, 1.95), -0.97, WINDOW["warm"]) for x in (-1.4, -0.4, 0.6))
    side += cutout([(1.2, 1.4), (2.12, 1.4), (1.93, 1.95), (1.2, 1.95)], GLASS, -0.97)
    for x in (-1.4, 1.45):
        side += disc(x, 0.36, 0.38, -0.98, _INK) + disc(x, 0.36, 0.2, -1.0, PALE, 6)
    screen = faces([(0.82, 2.33, 1.4), (-0.82, 2.33, 1.4), (-0.78, 2.12, 1.98), (0.78, 2.12, 1.98)], GLASS)
    face = disc(0.62, 0.92, 0.15, -2.39, glow("#fff0c8"), 6).mirrored() + cutout(
        [(-0.55, 1.25), (0, 0.6), (0.55, 1.25)], PALE, -2.4
    )
    tail = (
        patch((-0.6, 0.6), (1.45, 1.6), -2.34, GLASS)
        + patch((0.65, 0.85), (0.8, 1.05), -2.37, RED).mirrored()
    )
    awning = join(
        faces([(0.95, y, 2.2), (3, y, 2), (3, y + 0.5, 2), (0.95, y + 0.5, 2.2)], PALE if at % 2 else PAINT)
        for at, y in enumerate(np.arange(-1.9, 1.2, 0.5))
    )
    parts = [
        body,
        side.turned(z=90).mirrored(),
        screen + face.turned(z=180) + tail + two_sided(awning),
        box((2, 4.9, 0.12), _SILVER, (0, 0, 0.48)) + box((1.8, 3.6, 0.4), _INK, (0, 0, 0.2)),
        prism([(-1.9, 2.2), (0.9, 2.2), (-1.8, 3)], "x", -0.7, 0.7, matte("#e8c878")),
        *(rod((3, y, -0.4), (3, y, 2), 0.03, STEEL) for y in (-1.9, 1.6)),
    ]
    return prop(join(parts), body, NOTHING)


def tent() -> Node:
    """Its door is toward +X."""
    dome = shaded(shell([(1.75, -0.3), (1.5, 0.7), (0.85, 1.35), (0, 1.55)], PAINT, 4, 0), 0, 1.4, 0.55)
    poles = ring_of(rods([(2.3, 0, -0.1), (1.52, 0, 0.72), (0.86, 0, 1.37), (0, 0, 1.57)], 0.025, PALE), 4)
    porch = [
        (1.9, -0.7, -0.1),
        (1.9, 0.7, -0.1),
        (1.7, 0, 1.05),
        (0.6, 0, 1.3),
        (1, 0.8, -0.1),
        (1, -0.8, -0.1),
    ]
    way_in = faces([(1.92, -0.42, -0.1), (1.92, 0.42, -0.1), (1.76, 0, 0.85)], _INK)
    return prop(dome + poles.turned(z=45) + hull(porch, PALE) + way_in, dome, NOTHING)


BUILDS = (camper, tent)
