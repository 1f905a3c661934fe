"""Cuts a skin along an outline that is drawn on a view of it. The skin need not be closed."""

from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, triangulate
from numpy.typing import ArrayLike

from tools.modelling.material import Material
from tools.modelling.outline import region_of
from tools.modelling.shape import Array, Shape, unit


class View(NamedTuple):
    axes: tuple[int, int]
    """The two coordinates that an outline has."""
    out: tuple[float, float, float]
    """Toward the viewer."""
    beyond: float = -np.inf
    """Faces that lie less far out than this are not seen."""

    def sees(self, shape: Shape) -> np.ndarray:
        is_near = shape.corners.mean(axis=1) @ self.out > self.beyond
        return is_near & (unit(shape.face_areas) @ self.out > 0.004)

    def place(self, flat: ArrayLike, out: ArrayLike) -> Array:
        return np.asarray(flat) @ np.eye(3)[list(self.axes)] + np.multiply.outer(out, self.out)

    @property
    def is_reflected(self) -> bool:
        """Whether an anticlockwise outline looks clockwise to the viewer."""
        return bool(np.linalg.det([*np.eye(3)[list(self.axes)], self.out]) < 0)


FRONT, REAR = View((0, 2), (0, 1, 0)), View((0, 2), (0, -1, 0))
SIDE, TOP = View((1, 2), (1, 0, 0)), View((0, 1), (0, 0, 1))


def cut(
    shape: Shape, view: View, region: CrossSection, among: np.ndarray | None = None
) -> tuple[Shape, Shape]:
    """What lies within the region, and the rest. Only the faces that are seen are cut, or those `among`."""
    flat, bounds = shape.corners[..., view.axes], region.bounds()
    near = (flat.max(axis=1) > bounds[:2]).all(axis=1) & (flat.min(axis=1) < bounds[2:]).all(axis=1)
    areas = _cross(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0]) / 2
    is_within, is_without = np.zeros(len(shape), bool), np.ones(len(shape), bool)
    pieces: tuple[list, list] = [], []
    for face in np.flatnonzero(near & (view.sees(shape) if among is None else among)):
        is_edge_on = abs(areas[face]) < 1e-8
        whole = region_of(flat[face].mean(axis=0) + np.eye(3, 2) / 1000 if is_edge_on else flat[face])
        within = whole ^ region
        if (share := within.area() / max(whole.area(), 1e-12)) < 1e-5:
            continue
        is_within[face], is_without[face] = is_edge_on or share > 1 - 1e-5, False
        if not is_within[face]:
            for found, piece in zip(pieces, (within, whole - region), strict=True):
                found += [(face, each if areas[face] > 0 else each[::-1]) for each in _triangles(piece)]
    rows = shape.rows

    def gathered(is_whole: np.ndarray, found: list) -> Shape:
        faces = np.array([face for face, _ in found], int)
        corners = np.reshape([each for _, each in found], (-1, 3, 2))
        parts = _weights(flat[faces, None], corners) @ rows[faces]
        materials = (shape.materials[at] for at in (*np.flatnonzero(is_whole), *faces))
        return Shape.of_corners(np.concatenate([rows[is_whole], parts]), materials)

    return gathered(is_within, pieces[0]), gathered(is_without, pieces[1])


def lift(shape: Shape, view: View, points: ArrayLike) -> tuple[Array, Array]:
    """Where the skin is at these points of the view, and its normals. Past its edge it is continued."""
    wanted, rows = np.reshape(points, (-1, 2)), shape.rows[view.sees(shape)]
    flat = rows[..., view.axes]
    gaps = np.maximum(flat.min(axis=1) - wanted.max(axis=0), wanted.min(axis=0) - flat.max(axis=1)).max(
        axis=1
    )
    near = gaps < max(gaps.min(), 0) + 0.02
    rows, weights = rows[near], _weights(flat[near], wanted[:, None])
    inward = np.maximum(weights, 0) / np.maximum(weights, 0).sum(axis=2, keepdims=True)
    found = np.einsum("pfc,fcx->pfx", inward, rows)
    missed = np.linalg.norm(found[..., view.axes] - wanted[:, None], axis=2)
    best = found[np.arange(len(wanted)), (found[..., :3] @ view.out - 1e4 * missed).argmax(axis=1)]
    return view.place(wanted, best[:, :3] @ view.out), unit(best[:, 3:6])


def walls(patch: Shape, moved: Shape, material: Material) -> Shape:
    """From a patch's edge to that of its moved copy. There are none on the mirror plane, x = 0."""
    corners, copies = patch.corners.reshape(-1, 3), moved.corners.reshape(-1, 3)
    _, first, index = np.unique(corners.round(5) + 0.0, axis=0, return_index=True, return_inverse=True)
    faces, count = index.reshape(-1, 3), len(first)
    a, b = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    is_edge = ~np.isin(a * count + b, b * count + a) & (np.abs(corners[first[[a, b]], 0]).max(axis=0) > 1e-5)
    a, b = a[is_edge], b[is_edge]
    quads = np.column_stack([a, b, b + count, a, b + count, a + count])
    return Shape.of(np.vstack([corners[first], copies[first]]), quads, material, 50)


def flat_face(region: CrossSection, view: View, out: float, material: Material) -> Shape:
    """It faces the viewer, so far out."""
    corners = view.place(_triangles(region).reshape(-1, 2), out).reshape(-1, 3, 3)
    corners = corners[:, ::-1] if view.is_reflected else corners
    return Shape.of(corners.reshape(-1, 3), np.arange(corners.size // 3), material)


def _triangles(region: CrossSection) -> Array:
    polygons = region.to_polygons()
    return np.concatenate(polygons)[triangulate(polygons)] if polygons else np.zeros((0, 3, 2))


def _cross(one: Array, other: Array) -> Array:
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def _weights(triangles: Array, points: Array) -> Array:
    """Barycentric."""
    spokes = triangles - points[..., None, :]
    areas = _cross(np.roll(spokes, -1, axis=-2), np.roll(spokes, -2, axis=-2))
    return areas / areas.sum(axis=-1, keepdims=True)
