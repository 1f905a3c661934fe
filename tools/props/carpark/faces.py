"""Cheap parts for things that stand in great numbers."""

from numpy.typing import ArrayLike

from tools.modelling import Material, Shape, box, glow, join, matte
from tools.props.buildings import pane

CONCRETE = matte("#d8d0c0")
STEEL = matte("#8c98a0")
YELLOW = matte("#f4c020")
BLUE = glow("#2068d8")
WHITE = glow("#f4fff8")


def open_below(shape: Shape) -> Shape:
    return shape.keeping(shape.face_areas[:, 2] > -1e-6)


def upright(shape: Shape) -> Shape:
    """Only its walls."""
    return shape.keeping(abs(shape.face_areas[:, 2]) < 1e-6)


def cuboid(size: ArrayLike, material: Material, x: float = 0, y: float = 0, foot: float = 0) -> Shape:
    """It stands on `foot`, and has no underside."""
    return open_below(box(size, material, (x, y, foot + size[2] / 2)))


def both_sides(face: Shape) -> Shape:
    return face + face.turned(z=180)


def all_sides(face: Shape) -> Shape:
    return join(face.turned(z=90 * turn) for turn in range(4))


def letter_p(z: float, size: float, y: float) -> Shape:
    """White on a blue square that faces -Y."""
    strokes = (
        (-0.17, 0, 0.15, 0.7),
        (0.02, 0.28, 0.3, 0.14),
        (0.02, -0.04, 0.3, 0.14),
        (0.19, 0.12, 0.15, 0.34),
    )
    letter = join(
        pane(x * size, z + up * size, w * size, h * size, y - 0.06, WHITE) for x, up, w, h in strokes
    )
    return pane(0, z, size, size, y, BLUE) + letter
