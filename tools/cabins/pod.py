"""What the cabins of walkers and hover craft are made of."""

from collections.abc import Sequence

import numpy as np

from game.config.mover import MoverSpec
from tools.cabins.furniture import block, cockpit
from tools.cabins.instruments import (
    Place,
    mirror,
)
from tools.modelling import (
    Material,
    Node,
    Shape,
    hull,
    join,
    loft,
    tube,
)

SILL = -0.45
Fittings = list[Shape | Node]


def tub(half: float, nose: float, wall: Material, rim: Material, floor: Material) -> Shape:
    """An open pod that narrows to `nose` half a metre ahead of the hands, with a shelf on either side."""
    edge = [(half * 0.7, -0.55), (half, -0.35), (half, 0.45), (half * 0.8 + nose * 0.2, 0.72), (nose, 0.95)]
    outline = np.array(edge + [(-x, y) for x, y in reversed(edge)])
    rings = [np.insert(outline * scale, 2, z, axis=1) for scale, z in ((1, SILL), (0.95, -1.0))]
    hollow = loft(rings, wall, 50).inside_out()
    hollow = hollow.keeping(hollow.corners[:, :, 2].min(axis=1) < SILL - 0.01)
    mat = block((-half, half), (-0.5, 0.9), (-1.0, -0.98), floor)
    shelf = block((0.25, half), (-0.3, 0.62), (-0.62, -0.52), wall, 0.02).mirrored()
    return join([hollow, mat, shelf, tube([*rings[0], rings[0][0]], 0.03, rim, 6)])


def console(outline: Sequence[Place], material: Material, edge: Material) -> Shape:
    """From the right half of its outline, top first. Instruments go at y = 0.7."""
    face = [*((-x, z) for x, z in reversed(outline)), *outline]
    points = [
        (x * scale, y, z - drop) for x, z in face for y, scale, drop in ((0.706, 1, 0), (0.95, 0.8, 0.09))
    ]
    return hull(points, material) + tube([(x, 0.7, z) for x, z in face], 0.011, edge, 6)


def arch(y: float, half: float, top: float, lean: float, girth: float, material: Material) -> Shape:
    """A rib of the canopy, from sill to sill. Its top lies `lean` behind its feet."""
    turns = np.linspace(0, np.pi, 15)
    rise = np.sin(turns) ** 0.7
    return tube(
        np.column_stack([half * np.cos(turns), y - lean * rise, SILL + (top - SILL) * rise]),
        girth,
        material,
        6,
    )


def wing_mirrors(at: Place, size: tuple[float, float], housing: Material, mount: Place) -> list[Node]:
    return [
        mirror(
            f"cockpit_mirror_{name}", (side * at[0], *at[1:]), size, housing, (side * mount[0], *mount[1:])
        )
        for name, side in (("left", -1), ("right", 1))
    ]


def open_cabin(
    spec: MoverSpec, body: Shape, sunk: float, fittings: Fittings, behind: float = -0.5, has_cab: bool = False
) -> Node:
    """The body from `behind` on is `sunk` so many metres, so that the driver can look back over it."""
    eye = spec.seats[0].position
    body = body.moved(*np.negative(eye))
    nose, tail = body.clipped((0, -1, 0), -0.8), body.clipped((0, 1, 0), behind)
    if has_cab:
        # Its eaves and its window frames would hang in the view.
        nose = nose.clipped((0, -1, 0), -0.95).clipped((0, 0, 1), -0.32)
    return cockpit(eye, nose + tail.moved(z=-sunk), fittings)
