"""How a prop's file is laid out.

`near` is drawn close by, `far` in the distance and `solid` is collided with; each falls back on `near`.
Faces of the material `paint` take the colour that the theme gives to each copy, and `neon` shines in it.
A `window` is glass by day. `moving` is a part that the game animates.
`trim` is detail that is drawn along with `near`. It casts no shadow, and takes up no ground.
"""

import numpy as np

from tools.modelling import Material, Node, Shape, cylinder, hull, matte

WOOD = matte("#6b4a3a")
DARK = matte("#34343f")
PALE = matte("#efe9df")
RED = matte("#d6402f")
GREY = matte("#a8a6ac")
NEON = Material("neon", "#ffffff")
WINDOW = {
    name: Material("window", colour)
    for name, colour in {"warm": "#ffd68a", "white": "#ffe9c4", "amber": "#f0b060", "blue": "#9fd8ff"}.items()
}
NOTHING = Shape.of(np.zeros((0, 3)), np.zeros((0, 3)), DARK)


def prop(
    near: Shape,
    far: Shape | None = None,
    solid: Shape | None = None,
    moving: Shape | None = None,
    trim: Shape | None = None,
) -> Node:
    parts = {"near": near, "far": far, "solid": solid, "moving": moving, "trim": trim}
    return Node("prop", children=[Node(name, shape) for name, shape in parts.items() if shape is not None])


def lump(radius: float, material: Material, points: int, seed: int, crease: float = 0) -> Shape:
    """An uneven, faceted ball."""
    steps = np.arange(points) + 0.5
    height, turn = 1 - 2 * steps / points, steps * 2.39996 + seed
    ring = np.sqrt(1 - height**2)
    sizes = np.random.default_rng(seed).uniform(0.88, 1.1, (points, 1))
    return hull(
        np.column_stack([ring * np.cos(turn), ring * np.sin(turn), height]) * sizes * radius,
        material,
        0,
        crease,
    )


def pole(x: float, y: float, height: float, radius: float, material: Material, sides: int = 4) -> Shape:
    """Open at both ends, and sunk into the ground."""
    shape = cylinder((x, y, -1), (x, y, height), (radius, radius * 0.75), material, sides)
    return shape.keeping(np.ptp(shape.corners[:, :, 2], axis=1) > 0.01)


def shaded(shape: Shape, low: float, high: float, darkest: float = 0.5) -> Shape:
    """Darker toward `low`, where less of the sky reaches."""
    return shape.tinted(lambda points: np.interp(points[:, 2], (low, high), (darkest, 1.0)))


def standing(shape: Shape) -> Shape:
    """Without the faces that point at the ground from under it."""
    return shape.keeping(shape.corners[:, :, 2].max(axis=1) > 0.001)
