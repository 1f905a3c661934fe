"""A model as plain arrays: its nodes, and its triangles in their places. Z is up, as Blender shows it."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np
from panda3d.core import Texture

from game.files.errors import InputError, quoted, suggestion


@dataclass(frozen=True)
class Material:
    """What the game draws of a glTF material."""

    name: str = ""
    colour: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)
    """Linear red, green and blue, and alpha."""
    roughness: float = 1.0
    texture: Texture | None = None
    is_double_sided: bool = False
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: float = 0.5


NO_MATERIAL = Material()


class Node(NamedTuple):
    name: str
    position: np.ndarray
    parent: int | None


@dataclass(frozen=True, eq=False)
class ModelMesh:
    nodes: tuple[int, ...]
    """From the root down to the one that holds it."""
    material: Material
    vertices: np.ndarray
    normals: np.ndarray
    colours: np.ndarray
    uv: np.ndarray
    triangles: np.ndarray

    def moved(self, matrix: np.ndarray, shift: np.ndarray | float = 0.0) -> Self:
        """Multiplied by a 3 × 3 matrix for row vectors, and then shifted."""
        for_normals, mirrors = _for_normals(tuple(matrix.flat))
        return replace(
            self,
            vertices=self.vertices @ matrix + shift,
            normals=unit(self.normals @ for_normals),
            triangles=self.triangles[:, ::-1] if mirrors else self.triangles,
        )

    def with_triangles(self, chosen: np.ndarray) -> Self:
        """Only the chosen triangles, and the vertices that they have."""
        used, triangles = np.unique(self.triangles[chosen], return_inverse=True)
        return replace(self.with_vertices(used), triangles=triangles.reshape(-1, 3))

    def with_vertices(self, rows: np.ndarray) -> Self:
        """These vertices. The triangles are left for the caller to renumber."""
        columns = {name: getattr(self, name)[rows] for name in ("vertices", "normals", "colours", "uv")}
        return replace(self, **columns)


@dataclass(frozen=True)
class Model:
    path: Path
    nodes: list[Node]
    """A parent comes before its children."""
    meshes: list[ModelMesh]

    def names_of(self, mesh: ModelMesh) -> list[str]:
        return [self.nodes[index].name for index in mesh.nodes]

    def turned(self, matrix: np.ndarray) -> Self:
        if np.array_equal(matrix, np.eye(3)):
            return self
        nodes = [node._replace(position=node.position @ matrix) for node in self.nodes]
        return replace(self, nodes=nodes, meshes=[mesh.moved(matrix) for mesh in self.meshes])

    def without(self, names: tuple[str, ...]) -> Self:
        """Leaves out the nodes of these names, with all that is under them."""
        known = [node.name for node in self.nodes]
        for name in names:
            if name not in known:
                raise InputError(self.path, f"has no node {quoted(name)} to hide. {suggestion(name, known)}")
        kept = [mesh for mesh in self.meshes if set(names).isdisjoint(self.names_of(mesh))]
        return replace(self, meshes=kept)


@lru_cache(maxsize=16)
def _for_normals(entries: tuple[float, ...]) -> tuple[np.ndarray, bool]:
    """A matrix's counterpart for normals, and whether it mirrors. Kept, since most meshes share one."""
    matrix = np.reshape(entries, (3, 3))
    return np.linalg.pinv(matrix).T, bool(np.linalg.det(matrix) < 0)


def unit(vectors: np.ndarray) -> np.ndarray:
    lengths = np.sqrt(np.einsum("...x,...x->...", vectors, vectors))
    return np.asarray(vectors / np.maximum(lengths, 1e-30)[..., None])


def face_normals(corners: np.ndarray) -> np.ndarray:
    """Each is twice as long as its triangle is large."""
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def rotation(heading: float, pitch: float = 0.0, roll: float = 0.0) -> np.ndarray:
    """A matrix for rows, from degrees as Panda3D takes them."""
    matrix = np.eye(3)
    for degrees, (one, other) in ((roll, (2, 0)), (pitch, (1, 2)), (heading, (0, 1))):
        turn, cos, sin = np.eye(3), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        turn[[one, one, other, other], [one, other, one, other]] = cos, sin, -sin, cos
        matrix = matrix @ turn
    return matrix


def angles_of(matrix: np.ndarray) -> tuple[float, float, float]:
    """The heading, pitch and roll that `rotation` makes it from."""
    x, y, z = matrix[:, 2]
    pitch, roll = math.degrees(math.atan2(y, math.hypot(x, z))), math.degrees(math.atan2(-x, z))
    cos, sin, _ = (rotation(0, pitch, roll).T @ matrix)[0]
    heading, pitch, roll = (
        round(each, 3) + 0.0 for each in (math.degrees(math.atan2(sin, cos)), pitch, roll)
    )
    return heading, pitch, roll


def surface_points(meshes: list[ModelMesh], count: int = 20_000) -> np.ndarray:
    """Spread evenly over the surface, so that a finely modelled detail counts no more than its size."""
    corners = np.concatenate([mesh.vertices[mesh.triangles] for mesh in meshes])
    chosen, shares = sample_triangles(np.linalg.norm(face_normals(corners), axis=1), count)
    return np.asarray(np.einsum("nc,ncx->nx", shares, corners[chosen]))


def sample_triangles(areas: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Samples spread by area: the triangle of each, and the weights of that triangle's corners."""
    ends = np.cumsum(areas)
    chosen = np.searchsorted(ends, (np.arange(count) + 0.5) / count * ends[-1])
    return chosen, np.random.default_rng(0).dirichlet((1, 1, 1), count)
