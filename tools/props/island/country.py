"""The forest's old tree and its lookout, and the rows of the farms."""

import numpy as np

from tools.modelling import PAINT, Node, box, hull, join, lathe, matte, tube
from tools.props.common import NOTHING, RED, WINDOW, WOOD, prop, shaded
from tools.props.details import banded, block_of, planks, ring_of
from tools.props.island.climbing import winding_stair, winding_way
from tools.props.trees.parts import crown, dappled


def old_tree() -> Node:
    """It stands astride a road that runs along Y, with 22 m between its roots."""
    bark = matte("#8c5c40")
    roots = [
        tube(
            [
                (side * 17, y * 1.4, -3),
                (side * 14, y, 4),
                (side * 10, y * 0.6, 12),
                (side * 3, y * 0.2, 20),
                (0, 0, 27),
            ],
            [3.4, 2.6, 2.7, 3.4, 3.4],
            bark,
            6,
            0,
        )
        for side in (-1, 1)
        for y in (-7, 0.5, 7)
    ]
    clumps = [(0, 0, 66, 17)]
    clumps += [(22 * np.cos(at * 1.05), 22 * np.sin(at * 1.05), 53 + 4 * (at % 2), 13) for at in range(6)]
    clumps += [
        (33 * np.cos(at * 1.26 + 0.5), 33 * np.sin(at * 1.26 + 0.5), 43 + 2 * (at % 3), 9.5)
        for at in range(5)
    ]
    trunk = lathe([(5, 17), (7, 22), (5.4, 30), (4.6, 42), (2, 60)], bark, 9, crease=0)
    boughs = join(
        tube([(0, 0, z - 22), (0.55 * x, 0.55 * y, z - 12), (x, y, z)], [2.4, 1.6, 0.7], bark, 5, 0)
        for x, y, z, _ in clumps[1:]
    )
    wood = shaded(dappled(join(roots) + trunk + boughs, 1, 0.75), 0, 25, 0.65)
    return prop(wood + crown(clumps, 5, 0.62, 16).painted(matte("#f0b838")), None, join(roots))


_LOOKOUT = 2.6, 8, 3.0
LOOKOUT_WAY = winding_way(*_LOOKOUT)


def lookout() -> Node:
    timber, half, top = matte("#b88454"), _LOOKOUT[0], _LOOKOUT[1] * _LOOKOUT[2]
    stair, treads = winding_stair(*_LOOKOUT, matte("#d8b484"))
    shaft = banded(
        box((2 * half, 2 * half, top + 7.2), timber, (0, 0, top / 2)), WINDOW["warm"], (top + 1.2, top + 2.5)
    )
    shaft += lathe([(7.4, top + 3.6), (0, top + 7.4)], RED, 4, crease=0)
    boards = ring_of(planks((-half, half), (0, top + 1), -half, timber, 0.9), 4)
    posts = ring_of(block_of((half - 0.3, half + 0.08), (-half - 0.08, 0.3 - half), (0, top + 3.6), WOOD), 4)
    return prop(shaft + stair, shaft, trim=treads + boards + posts)


def lavender() -> Node:
    """Seven metres of a row along Y. It is driven through."""
    random = np.random.default_rng(1)
    mounds = join(
        hull(
            [(x * 1.1, y + dy * 1.3, -0.4) for x in (-1, 1) for dy in (-1, 1)]
            + [(random.uniform(-0.2, 0.2), y + dy, random.uniform(0.8, 1)) for dy in (-0.6, 0.6)],
            PAINT,
            crease=0,
        )
        for y in (-2.3, 0, 2.3)
    )
    row = hull(
        [(x, y, -0.4) for x in (-1.1, 1.1) for y in (-3.6, 3.6)] + [(0, y, 0.9) for y in (-3.2, 3.2)],
        PAINT,
        crease=0,
    )
    near, far = (shaded(each.keeping(each.face_areas[:, 2] > 0), -0.2, 0.8, 0.5) for each in (mounds, row))
    return prop(dappled(near, 1), far, NOTHING)


BUILDS = (old_tree, lookout, lavender)
