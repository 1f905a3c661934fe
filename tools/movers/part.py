"""`Part`: a piece of a machine as it is from close by, and as it is from further off."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import Node, Shape, join, levels
from tools.modelling.shape import unit

NOTHING = Shape.of_corners(np.zeros((0, 3, 9)), ())
RIGHT, AHEAD, BEHIND, UP = (1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)


@dataclass(frozen=True)
class Part:
    close: Shape = NOTHING
    middle: Shape = NOTHING

    def each(self, change: Callable[[Shape], Shape]) -> "Part":
        return Part(change(self.close), change(self.middle))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return self.each(lambda shape: shape.moved(x, y, z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return self.each(lambda shape: shape.turned(x, y, z))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Part":
        return self.each(lambda shape: shape.scaled(x, y, z))

    def mirrored(self) -> "Part":
        return self.each(Shape.mirrored)

    def placed(self, at: ArrayLike, facing: ArrayLike) -> "Part":
        """Its +Z turns to `facing`. Its +Y points up, or forward where it lies flat."""
        out = unit(np.asarray(facing, float))
        across = unit(np.cross(AHEAD if abs(out[2]) > 0.85 else UP, out))
        axes = np.array([across, np.cross(out, across), out])
        return self.each(lambda own: replace(own, points=own.points @ axes + at, normals=own.normals @ axes))

    def ring(self, count: int) -> "Part":
        """Copies of it all round the Z axis."""
        return together(self.turned(z=360 * turn / count) for turn in range(count))

    def nodes(self, **options: object) -> list[Node]:
        return levels(self.close, self.middle, **options)

    def __add__(self, other: "Part | Shape") -> "Part":
        return together((self, other))


def both(shape: Shape) -> Part:
    return Part(shape, shape)


def together(pieces: Iterable[Part | Shape]) -> Part:
    """A bare shape is a detail, which shows only from close by."""
    parts = [piece if isinstance(piece, Part) else Part(piece) for piece in pieces]
    return Part(join(part.close for part in parts), join(part.middle for part in parts))
