"""Small things that line a verge, and the simplest trees, for far woods."""

from dataclasses import replace

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, join, lathe, matte
from tools.props.common import NOTHING, prop, shaded


def _facing_up(shape: Shape) -> Shape:
    """Lit like the ground that it grows from. Both sides of a face can then share its vertices."""
    return replace(shape, normals=np.broadcast_to((0.0, 0.0, 1.0), shape.normals.shape))


def _blade(turn: float, height: float, lean: float, width: float, material: Material) -> Shape:
    corners = [(-width, 0.04, -0.05), (width, 0.04, -0.05), (0, lean, height)]
    return Shape.of(corners, [(0, 1, 2), (2, 1, 0)], material).turned(z=turn)


def tuft() -> Node:
    blades = [(0, 0.55, 0.16), (75, 0.4, 0.36), (170, 0.48, 0.28), (265, 0.36, 0.38)]
    return prop(
        _facing_up(shaded(join(_blade(*blade, 0.11, PAINT) for blade in blades), 0, 0.5, 0.3)),
        NOTHING,
        NOTHING,
    )


def flowers() -> Node:
    parts = []
    for turn, height, lean in ((10, 0.5, 0.1), (130, 0.38, 0.3), (250, 0.44, 0.36)):
        petals = [
            (-0.085, lean, height + 0.03),
            (0.085, lean - 0.03, height + 0.05),
            (0, lean + 0.07, height - 0.08),
        ]
        parts.append(Shape.of(petals, [(0, 1, 2), (2, 1, 0)], PAINT).turned(z=turn))
        parts.append(_blade(turn, height, lean, 0.03, matte("#4f8a48")))
    return prop(_facing_up(join(parts)), NOTHING, NOTHING)


def pebbles() -> Node:
    def stone(radius: float, sides: int) -> Shape:
        shape = lathe([(radius, -0.04), (0, radius * 0.62)], PAINT, sides, crease=180)
        return shaded(shape.keeping(shape.face_areas[:, 2] > 0), 0, radius * 0.6, 0.5)

    return prop(stone(0.22, 5).scaled(1.3, 0.9, 1) + stone(0.13, 4).moved(0.42, 0.2), NOTHING, NOTHING)


def leaves() -> Node:
    """A drift of fallen leaves. The wind lifts the end of each that curls up."""
    random, fallen = np.random.default_rng(4), []
    for x, y, turn, curl, shade in random.uniform(
        (-0.7, -0.7, 0, 0.05, 0.55), (0.7, 0.7, 360, 0.1, 1), (8, 5)
    ):
        leaf = Shape.of([(-0.09, -0.06, 0.025), (0.09, -0.06, 0.025), (0, 0.14, curl)], [(0, 1, 2)], PAINT)
        fallen.append(shaded(leaf, 1, 2, shade).turned(z=turn).moved(x, y))
    return prop(_facing_up(join(fallen)), NOTHING, NOTHING)


def spire() -> Node:
    cone = lathe([(3.1, -1.5), (0, 10.2)], PAINT, 4, crease=180)
    return prop(shaded(cone.keeping(cone.face_areas[:, 2] > 0), 0, 9, 0.45), NOTHING, None)


def copse() -> Node:
    crown = lathe([(0, -3), (4.4, 3.4), (0, 6.6)], PAINT, 5, crease=180)
    return prop(shaded(crown, 0, 6, 0.4), NOTHING, None)


BUILDS = (tuft, flowers, pebbles, leaves, spire, copse)
