"""Planks, rings and flat marks."""

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import PAINT, Material, Shape, box, join, loft, sheet


def dimmed(shape: Shape, brightness: float) -> Shape:
    return shape.tinted(lambda points: np.full(len(points), brightness))


def plank(size: ArrayLike, at: ArrayLike, brightness: float = 1.0, material: Material = PAINT) -> Shape:
    return dimmed(box(size, material, at), brightness)


def banded(profile: list[tuple[float, float, Material, float]], sides: int = 8) -> Shape:
    """Turned about Z. A row is a radius, a height, and the material and brightness up to the next."""
    turns = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    rings = [
        np.column_stack([r * np.cos(turns), r * np.sin(turns), np.full(sides + 1, z)]) for r, z, *_ in profile
    ]
    bands = zip(rings, rings[1:], profile, strict=False)
    return join(
        dimmed(sheet([low, high], material, 60), shade) for low, high, (_, _, material, shade) in bands
    )


def flat(outline: ArrayLike, y: float, material: Material) -> Shape:
    """An outline in X and Z that is seen from -Y."""
    solid = loft(
        [np.insert(np.asarray(outline, float), 1, level, axis=1) for level in (y, y + 0.01)], material, 0
    )
    return solid.keeping(solid.face_areas[:, 1] < -1e-9)


def stroke(points: ArrayLike, width: float, y: float, material: Material) -> Shape:
    """A line through points in X and Z."""
    line = np.asarray(points, float)
    ways = np.gradient(line, axis=0)
    aside = ways[:, ::-1] * (-1, 1) / np.hypot(*ways.T)[:, None] * width / 2
    return flat(np.vstack([line + aside, (line - aside)[::-1]]), y, material)


def disc(radius: float, sides: int, x: float = 0, z: float = 0) -> np.ndarray:
    turns = np.arange(sides) * 2 * np.pi / sides
    return np.column_stack([x + radius * np.sin(turns), z + radius * np.cos(turns)])


def both_sides(shape: Shape) -> Shape:
    return shape + dimmed(shape.inside_out(), 0.7)


def on_the_ground(shape: Shape) -> Shape:
    """For a `far` mesh, which is never seen from below."""
    return shape.keeping(shape.face_areas[:, 2] > -1e-9)
