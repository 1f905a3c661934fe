"""The shapes that models start from. All but `sheet` and `spun` are closed, as booleans need."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

import numpy as np
from manifold3d import Manifold, triangulate
from numpy.typing import ArrayLike

from tools.modelling.material import Material
from tools.modelling.shape import Array, Shape, unit

Axis = Literal["x", "y", "z"]
_ORIGIN = (0.0, 0.0, 0.0)


def hull(points: ArrayLike, material: Material, bevel: float = 0, crease: float = 25) -> Shape:
    """The convex hull. With `bevel` it grows by that much all round and its edges are chamfered."""
    cloud = np.asarray(points, float).reshape(-1, 3)
    if bevel:
        cloud = (cloud[:, None] + bevel * np.vstack([np.eye(3), -np.eye(3)])).reshape(-1, 3)
    mesh = Manifold.hull_points(cloud).to_mesh64()
    return Shape.of(np.array(mesh.vert_properties)[:, :3], np.array(mesh.tri_verts), material, crease)


def box(size: ArrayLike, material: Material, at: ArrayLike = _ORIGIN, bevel: float = 0) -> Shape:
    """Centred on `at`: 12 triangles, or 44 with a bevel, which shades as a rounded edge."""
    corners = np.array(list(product((-1, 1), repeat=3))) * (np.asarray(size) / 2 - bevel) + at
    return hull(corners, material, bevel, crease=60 if bevel else 25)


def loft(rings: Sequence[ArrayLike] | Array, material: Material, crease: float = 35) -> Shape:
    """A capped skin over closed rings of equally many points. A ring may shrink to one place."""
    grid = np.asarray(rings, float)
    count, around = grid.shape[:2]
    index = np.arange(count * around).reshape(count, around)
    caps = [_fill(grid[0])[:, ::-1], _fill(grid[-1]) + index[-1, 0]]
    faces = np.concatenate([_quads(np.column_stack([index, index[:, 0]])), *caps])
    shape = Shape.of(grid.reshape(-1, 3), faces, material, 0).welded()
    is_inverted = np.sum(shape.corners[:, 0] * shape.face_areas) < 0
    return (shape.inside_out() if is_inverted else shape).creased(crease)


def sheet(rows: ArrayLike, material: Material, crease: float = 35) -> Shape:
    """An open skin over a grid of points. Rows running along +X and stacked along +Y face +Z."""
    grid = np.asarray(rows, float)
    index = np.arange(grid.size // 3).reshape(grid.shape[:2])
    return Shape.of(grid.reshape(-1, 3), _quads(index), material, 0).welded().creased(crease)


def prism(
    outline: ArrayLike, axis: Axis, start: float, end: float, material: Material, crease: float = 35
) -> Shape:
    """An outline, convex or not, in the other two axes (yz, xz or xy), drawn out along `axis`."""
    flat = np.asarray(outline, float)
    return loft(
        [np.insert(flat, "xyz".index(axis), level, axis=1) for level in (start, end)], material, crease
    )


def lathe(
    profile: ArrayLike, material: Material, sides: int = 12, axis: Axis = "z", crease: float = 50
) -> Shape:
    """Pairs of (radius, place along the axis), turned about the axis. Open ends are capped."""
    rings = [
        np.insert(radius * _circle(sides), "xyz".index(axis), level, axis=1)
        for radius, level in np.asarray(profile)
    ]
    return loft(rings, material, crease)


def spun(profile: ArrayLike, material: Material, sides: int = 12, crease: float = 40) -> Shape:
    """An open `lathe` about Z. Its faces look outward where the profile rises, and up where it narrows."""
    angles = np.arange(sides + 1) % sides * 2 * np.pi / sides
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    rings = [np.insert(radius * circle, 2, level, axis=1) for radius, level in np.asarray(profile)]
    return sheet(rings, material, crease)


def ball(radius: float, material: Material, at: ArrayLike = _ORIGIN, sides: int = 10) -> Shape:
    angles = np.linspace(0, np.pi, max(sides // 2, 2) + 1)
    profile = radius * np.column_stack([np.sin(angles), -np.cos(angles)])
    return lathe(profile, material, sides, crease=180).moved(*np.asarray(at))


def tube(path: ArrayLike, radius: ArrayLike, material: Material, sides: int = 8, crease: float = 65) -> Shape:
    """A pipe through the points, with one radius or one for each point."""
    points = np.asarray(path, float)
    steps = unit(np.diff(points, axis=0))
    tangents = unit(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
    across = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    rings = []
    for point, tangent, size in zip(points, tangents, np.broadcast_to(radius, len(points)), strict=True):
        across = unit(across - tangent * (across @ tangent))
        rings.append(point + size * _circle(sides) @ np.array([across, np.cross(tangent, across)]))
    return loft(rings, material, crease)


def cylinder(
    start: ArrayLike, end: ArrayLike, radius: ArrayLike, material: Material, sides: int = 8
) -> Shape:
    """A pair of radii makes it a cone."""
    return tube([start, end], radius, material, sides)


def _circle(sides: int) -> Array:
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _quads(index: np.ndarray) -> np.ndarray:
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


def _fill(ring: Array) -> np.ndarray:
    """Triangles over a roughly flat ring, wound as the ring is."""
    centred = ring - ring.mean(axis=0)
    normal = np.cross(centred, np.roll(centred, -1, axis=0)).sum(axis=0)
    if np.linalg.norm(normal) < 1e-12:
        return np.zeros((0, 3), np.int64)
    across = unit(np.cross(normal, np.eye(3)[np.argmin(np.abs(normal))]))
    flat = centred @ np.column_stack([across, np.cross(unit(normal), across)])
    return np.array(triangulate([flat]), np.int64)
