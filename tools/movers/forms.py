"""Plain forms at both levels. A profile runs up the outside, and names a material before each stretch."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import Material, Shape, box, hull, join, loft, sheet, tube
from tools.modelling.shape import Array, unit
from tools.movers.part import NOTHING, Part

Profile = Sequence[Material | tuple[float, float]]
MIDDLE = 99.0
"""The inset at which a frame closes."""
_WING_CLOSE = [(0, 0), (0.03, 0.5), (0.14, 0.88), (0.38, 1), (0.72, 0.6), (1, 0.06)]
_WING_MIDDLE = [(0, 0), (0.3, 1), (1, 0)]


def banded(profile: Profile, ring_at: Callable[[float, float], Array], crease: float = 42) -> Shape:
    runs: list[tuple[Material, list[Array]]] = []
    for step in profile:
        if isinstance(step, Material):
            runs.append((step, runs[-1][1][-1:] if runs else []))
        else:
            ring = ring_at(*step)
            runs[-1][1].append(np.vstack([ring, ring[:1]]))
    return join(sheet(rings, material, crease) for material, rings in runs)


def revolved(profile: Profile, sides: int = 16) -> Shape:
    """Pairs of radius and height, turned about Z. It is open unless it reaches the axis."""
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    return banded(profile, lambda radius, z: np.insert(circle * radius, 2, z, axis=1), max(42, 380 / sides))


def framed(width: float, height: float, corner: float, profile: Profile) -> Shape:
    """Pairs of inset and height, drawn round a rectangle with rounded corners."""
    turns = np.radians([90 * quarter + step for quarter in range(4) for step in (0, 45, 90)])
    signs = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 3, axis=0)

    def ring_at(inset: float, z: float) -> Array:
        radius = max(corner - inset, 0)
        centres = signs * np.maximum(np.array([width, height]) / 2 - inset - radius, 0)
        return np.insert(centres + radius * np.column_stack([np.cos(turns), np.sin(turns)]), 2, z, axis=1)

    return banded(profile, ring_at, 48)


def quad(width: float, height: float, material: Material, z: float = 0.02) -> Shape:
    """It faces +Z."""
    return sheet([[(x * width / 2, y * height / 2, z) for x in (-1, 1)] for y in (-1, 1)], material)


def block(size: ArrayLike, material: Material, at: ArrayLike, bevel: float = 0.02) -> Part:
    return Part(box(size, material, at, bevel), box(size, material, at))


def wedge(points: ArrayLike, material: Material, bevel: float = 0.015) -> Part:
    """The convex hull of the points."""
    return Part(hull(points, material, bevel, 40), hull(points, material))


def pipe(
    path: ArrayLike, radius: float, material: Material, bend: float = 0.08, is_seen: bool = False
) -> Part:
    """With rounded bends. Unless it `is_seen` from further off, it is a detail."""
    points = np.asarray(path, float)
    rounded = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        start, end = (
            corner + (other - corner) * min(bend / np.linalg.norm(other - corner), 0.48)
            for other in (before, after)
        )
        rounded += [start, (start + 2 * corner + end) / 4, end]
    close = tube([*rounded, points[-1]], radius, material, 6 if radius < 0.03 else 10, 70)
    return Part(close, tube(points, radius * 1.2, material, 3, 130) if is_seen else NOTHING)


def aerofoil(stations: Sequence[tuple[float, ...]], material: Material, thickness: float = 0.05) -> Part:
    """Stations are the x, y and z of the leading edge, and the chord. `thickness` is a share of that."""
    edge, chords = np.array(stations)[:, :3], np.array(stations)[:, 3]
    spans = np.array([unit((after - before) * (1, 0, 1)) for before, after in pairwise(edge)])
    normals = np.cross(unit(np.vstack([spans[:1], spans]) + np.vstack([spans, spans[-1:]])), (0, 1, 0))

    def skin(upper: list[tuple[float, float]]) -> Shape:
        section = upper + [(back, -up) for back, up in reversed(upper) if up]
        rings = [
            [start + chord * (np.array((0, -back, 0)) + normal * up * thickness) for back, up in section]
            for start, chord, normal in zip(edge, chords, normals, strict=True)
        ]
        return loft(rings, material, 50)

    return Part(skin(_WING_CLOSE), skin(_WING_MIDDLE))
