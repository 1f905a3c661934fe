"""`Shape`: immutable triangles that keep their materials and normals through every operation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from manifold3d import Error, Manifold, Mesh64
from numpy.typing import ArrayLike, NDArray
from trimesh.transformations import euler_matrix

from tools.modelling.material import Material

Array = NDArray[np.float64]


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


@dataclass(frozen=True, eq=False)
class Shape:
    points: Array
    faces: NDArray[np.int64]
    """Three points each, anticlockwise from outside."""
    normals: Array
    """One for each corner of each face."""
    tints: Array
    """An rgb multiplier for each corner of each face."""
    materials: tuple[Material, ...]
    """One for each face."""

    @staticmethod
    def of(points: ArrayLike, faces: ArrayLike, material: Material, crease: float = 35) -> "Shape":
        indices = np.asarray(faces, np.int64).reshape(-1, 3)
        blank = np.ones((len(indices), 3, 3))
        shape = Shape(np.asarray(points, float), indices, blank, blank, (material,) * len(indices))
        return shape.creased(crease)

    @staticmethod
    def of_corners(rows: Array, materials: Iterable[Material]) -> "Shape":
        """From what `rows` gives. The faces share no points."""
        faces = np.arange(3 * len(rows)).reshape(-1, 3)
        return Shape(
            rows[..., :3].reshape(-1, 3), faces, unit(rows[..., 3:6]), rows[..., 6:], tuple(materials)
        )

    def __len__(self) -> int:
        return len(self.faces)

    @property
    def corners(self) -> Array:
        return self.points[self.faces]

    @property
    def rows(self) -> Array:
        """The place, the normal and the tint of each corner of each face."""
        return np.concatenate([self.corners, self.normals, self.tints], axis=2)

    @property
    def face_areas(self) -> Array:
        """Vectors along each face's normal, as long as its area."""
        corners = self.corners
        return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2

    def creased(self, degrees: float) -> "Shape":
        """Shades smoothly across edges that bend less than this: 0 is faceted, 180 is all smooth."""
        areas, points = self.face_areas, self.faces.ravel()
        directions, order, sizes = unit(areas), np.argsort(points, kind="stable"), np.bincount(points)
        # Every pair of corners that lie at one point.
        fans, firsts = sizes[points], (np.cumsum(sizes) - sizes)[points]
        own = np.repeat(np.arange(len(points)), fans)
        other = order[np.arange(len(own)) + np.repeat(firsts - np.cumsum(fans) + fans, fans)] // 3
        alike = (directions[own // 3] * directions[other]).sum(axis=1) >= np.cos(np.radians(degrees)) - 1e-6
        normals = np.column_stack([np.bincount(own, alike * axis, len(points)) for axis in areas[other].T])
        return replace(self, normals=unit(normals).reshape(-1, 3, 3))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return replace(self, points=self.points + np.array([x, y, z]))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Degrees about the origin's X, then Y, then Z, by the right-hand rule."""
        return self._mapped(euler_matrix(*np.radians([x, y, z]))[:3, :3])

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Shape":
        """One factor scales every axis; a negative one reflects."""
        return self._mapped(np.diag([x, x if y is None else y, x if z is None else z]))

    def mirrored(self) -> "Shape":
        """This and its reflection across x = 0."""
        return self + self.scaled(-1, 1, 1)

    def warped(self, warp: Callable[[Array], Array], crease: float = 35) -> "Shape":
        """`warp` maps all the points, an (n, 3) array, to new ones."""
        return replace(self, points=warp(self.points.copy())).creased(crease)

    def inside_out(self) -> "Shape":
        return replace(self.rewound(), normals=-self.normals[:, ::-1])

    def tinted(self, tint: Callable[[Array], ArrayLike]) -> "Shape":
        """Vertex colour: `tint` maps (n, 3) positions to n greys or n linear rgbs, 0..1."""
        values = np.asarray(tint(self.corners.reshape(-1, 3)), float)
        return replace(self, tints=self.tints * values.reshape(len(self), 3, 3 if values.ndim > 1 else 1))

    def painted(self, material: Material, where: "Shape | None" = None) -> "Shape":
        """All in one material; or only the skin inside the solid `where`, with a crisp edge."""
        if where is None:
            return replace(self, materials=(material,) * len(self))
        return (self - where) | (self & where).painted(material)

    def only(self, *materials: Material) -> "Shape":
        return self.keeping([material in materials for material in self.materials])

    def without(self, *materials: Material) -> "Shape":
        return self.keeping([material not in materials for material in self.materials])

    def keeping(self, mask: ArrayLike) -> "Shape":
        """The faces whose entry is true. What is left is open, so do booleans first."""
        kept = np.flatnonzero(mask)
        materials = tuple(self.materials[face] for face in kept)
        return Shape(self.points, self.faces[kept], self.normals[kept], self.tints[kept], materials)

    def clipped(self, normal: ArrayLike, offset: float) -> "Shape":
        """The skin whose points have `point @ normal <= offset`. The shape need not be closed."""
        beyond = self.corners @ np.asarray(normal, float) - offset
        count = (beyond > 0).sum(axis=1)
        rows, origins = [self.rows[count == 0]], [np.flatnonzero(count == 0)]
        for lost in (1, 2):
            faces = np.flatnonzero(count == lost)
            # The corner that is alone on its side of the plane comes first.
            order = (((beyond[faces] > 0) == (lost == 1)).argmax(axis=1)[:, None] + np.arange(3)) % 3
            a, b, c = self.rows[faces[:, None], order].transpose(1, 0, 2)
            at_a, at_b, at_c = beyond[faces[:, None], order].T[..., None]
            ab, ac = a + (b - a) * at_a / (at_a - at_b), a + (c - a) * at_a / (at_a - at_c)
            for triangle in [(ab, b, c), (ab, c, ac)] if lost == 1 else [(a, ab, ac)]:
                rows.append(np.stack(triangle, axis=1))
                origins.append(faces)
        return Shape.of_corners(np.concatenate(rows), (self.materials[at] for at in np.concatenate(origins)))

    def welded(self) -> "Shape":
        """Makes points that coincide into one, and drops the faces that this collapses."""
        _, first, index = np.unique(self.points.round(9), axis=0, return_index=True, return_inverse=True)
        faces = index[self.faces]
        whole = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
        return replace(self, points=self.points[first], faces=faces).keeping(whole)

    def __add__(self, other: "Shape") -> "Shape":
        """Both, with no boolean: the cheapest way to put parts together."""
        return join((self, other))

    def __or__(self, other: "Shape") -> "Shape":
        return self._boolean(other, Manifold.__add__)

    def __and__(self, other: "Shape") -> "Shape":
        return self._boolean(other, Manifold.__xor__)

    def __sub__(self, other: "Shape") -> "Shape":
        """The walls of the cut take the cutter's material."""
        return self._boolean(other, Manifold.__sub__)

    def _mapped(self, matrix: Array) -> "Shape":
        shape = replace(
            self, points=self.points @ matrix.T, normals=unit(self.normals @ np.linalg.inv(matrix))
        )
        return shape.rewound() if np.linalg.det(matrix) < 0 else shape

    def rewound(self) -> "Shape":
        """Each face's corners in the other order, with the normals that they had."""
        return replace(
            self, faces=self.faces[:, ::-1], normals=self.normals[:, ::-1], tints=self.tints[:, ::-1]
        )

    def _boolean(self, other: "Shape", operation: Callable[[Manifold, Manifold], Manifold]) -> "Shape":
        palette = sorted({*self.materials, *other.materials})
        mesh = operation(self._solid(palette), other._solid(palette)).to_mesh64()
        rows, faces = np.array(mesh.vert_properties), np.array(mesh.tri_verts, np.int64)
        if not len(faces):
            return self.keeping([])
        merged = np.arange(len(rows))
        merged[np.array(mesh.merge_from_vert, int)] = mesh.merge_to_vert
        materials = tuple(palette[round(index)] for index in rows[faces[:, 0], 9])
        shape = Shape(rows[:, :3], merged[faces], unit(rows[faces, 3:6]), rows[faces, 6:9], materials)
        # A cutter's faces come back reversed, but with the normals that they had.
        facing = np.einsum("fcx,fx->f", shape.normals, shape.face_areas)
        return replace(shape, normals=shape.normals * np.where(facing < 0, -1, 1)[:, None, None])

    def _solid(self, palette: list[Material]) -> Manifold:
        slots = np.repeat([palette.index(material) for material in self.materials], 3)
        looks = np.concatenate([self.normals, self.tints], axis=2).reshape(-1, 6).round(6)
        rows, faces = np.unique(
            np.column_stack([self.faces.ravel(), looks, slots]), axis=0, return_inverse=True
        )
        point = rows[:, 0].astype(int)
        first = np.searchsorted(point, point)
        twins = np.flatnonzero(first != np.arange(len(point)))
        solid = Manifold(
            Mesh64(
                np.column_stack([self.points[point], rows[:, 1:]]),
                faces.reshape(-1, 3).astype(np.uint64),
                merge_from_vert=twins.astype(np.uint64),
                merge_to_vert=first[twins].astype(np.uint64),
            )
        )
        if solid.status() != Error.NoError:
            raise ValueError(f"a boolean needs closed shapes: {solid.status()}")
        return solid


def join(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    starts = np.cumsum([0, *(len(part.points) for part in parts[:-1])])
    return Shape(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.faces + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.tints for part in parts]),
        tuple(material for part in parts for material in part.materials),
    )
