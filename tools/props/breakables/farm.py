"""What stands along a country road."""

import numpy as np

from tools.modelling import PAINT, Node, box, hull, join, matte, sheet
from tools.props.breakables.parts import banded, both_sides, dimmed, on_the_ground, plank
from tools.props.common import DARK, NOTHING, PALE, RED, WOOD, prop, shaded

_TWINE = matte("#a8602c")
_ZINC = matte("#c2c6cc")


def fence() -> Node:
    """One bay of 2.5 m. Its posts stand where its neighbours' do, so a row that is cut keeps its ends."""
    posts = [
        dimmed(
            hull(
                [(x, y + end, z) for x in (-0.07, 0.07) for y in (-0.06, 0.06) for z in (-0.3, 1.2 + x / 2)],
                PAINT,
            ),
            0.55,
        )
        for end in (-1.25, 1.25)
    ]
    rails = [
        plank((0.045, 2.49, 0.15), (0, 0, 0), shade).turned(x=lean).moved(0.095, 0, z)
        for z, shade, lean in ((0.36, 0.78, 0.7), (0.68, 1.0, -0.8), (1.0, 0.88, 0.4))
    ]
    strips = [
        sheet([[(0.1, -1.25, level), (0.1, 1.25, level)] for level in (z - 0.1, z + 0.1)], PAINT)
        for z in (0.5, 0.98)
    ]
    return prop(
        join(posts + rails), both_sides(dimmed(join(strips), 0.85)), box((0.24, 2.5, 1.2), DARK, (0, 0, 0.6))
    )


def bale() -> Node:
    size = np.array([0.75, 1.3, 0.55])
    section = [
        (-0.31, 0),
        (0.31, 0),
        (0.375, 0.07),
        (0.375, 0.48),
        (0.31, 0.55),
        (-0.31, 0.55),
        (-0.375, 0.48),
        (-0.375, 0.07),
    ]
    straw = hull([(x, y, z) for x, z in section for y in (-0.65, 0.65)], PAINT, crease=55)
    straw = straw.tinted(lambda points: 0.62 + 0.62 * points[:, 2] + 0.04 * np.sin(points @ (9, 7, 0)))
    loop = np.array(section[2:] + section[:1])[::-1] * 1.015
    twine = [
        sheet([[(x, y + side, z) for x, z in loop] for side in (-0.025, 0.025)], _TWINE) for y in (-0.3, 0.3)
    ]
    return prop(
        straw + join(twine), on_the_ground(plank(size, (0, 0, 0.275), 0.85)), box(size, DARK, (0, 0, 0.275))
    )


def round_bale() -> Node:
    """On its side, with its wound face to the road."""
    face = [
        (0.0, 0.62, PAINT, 0.5),
        (0.2, 0.64, PAINT, 0.8),
        (0.4, 0.62, PAINT, 0.6),
        (0.62, 0.63, PAINT, 0.85),
    ]
    wrap = [
        (0.75, 0.5, PAINT, 1.0),
        (0.76, 0.2, PAINT, 0.86),
        (0.76, -0.2, PAINT, 1.0),
        (0.75, -0.5, PAINT, 0.85),
    ]
    back = [(0.62, -0.63, PAINT, 0.62), (0.3, -0.63, PAINT, 0.8), (0.0, -0.63, PAINT, 1)]
    near = banded([(r, -z, material, shade) for r, z, material, shade in face + wrap + back], 10)
    far = banded(
        [(0, -0.6, PAINT, 0.7), (0.76, -0.6, PAINT, 1), (0.76, 0.6, PAINT, 0.7), (0, 0.6, PAINT, 1)], 6
    )
    return prop(*(shaded(each.turned(y=-90).moved(z=0.72), 0, 1.1, 0.65) for each in (near, far)))


def churn() -> Node:
    profile = [(0, 0, _ZINC, 0.5), (0.21, 0, _ZINC, 0.85), (0.21, 0.5, _ZINC, 1), (0.11, 0.66, _ZINC, 0.6)]
    return prop(banded([*profile, (0.11, 0.73, RED, 1), (0.16, 0.78, RED, 1), (0, 0.83, RED, 1)], 7), NOTHING)


def mailbox() -> Node:
    arch = [(-0.14, 1.0), (0.14, 1.0), (0.14, 1.2), (0.08, 1.3), (-0.08, 1.3), (-0.14, 1.2)]
    case = hull([(x, y, z) for y, z in arch for x in (-0.22, 0.3)], PAINT, crease=45)
    door = box((0.02, 0.18, 0.05), PALE, (0.3, 0, 1.18))
    flag = box((0.05, 0.015, 0.3), RED, (0.1, 0.15, 1.3)) + box((0.16, 0.015, 0.1), RED, (0.045, 0.152, 1.4))
    return prop(case + door + flag + box((0.1, 0.1, 1.3), WOOD, (0, 0, 0.35)), NOTHING)


BUILDS = (fence, bale, round_bale, churn, mailbox)
