"""The arrays, meshes and places that a track is made of."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.config.tracks.surfaces import SurfaceName

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Vertices = NDArray[np.float32]
Triangles = NDArray[np.uint32]
Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Solid:
    """A fixed triangle mesh to collide with. One of `water` is a surface that only hover craft stand on."""

    vertices: Vertices
    triangles: Triangles
    surface: SurfaceName


@dataclass(frozen=True)
class Mesh:
    """Triangles to draw, anticlockwise from the front, with unlit sRGB colours in 0..1."""

    vertices: Vertices
    normals: Vertices
    colours: Vertices
    triangles: Triangles
    glowing: Flags | bool = False
    """Whether it, or each vertex, shines by itself."""
    casts_shadow: bool = True
    finish: str = ""
    """Its texture: `land`, a road's surface, or none."""
    pattern: Vertices | None = None
    """With a finish, four numbers for each vertex.

    For land they lie in 0..1: how rocky it is, how strongly fields show, how gritty it is, and how much of
    the sky it sees. For a road they are metres across and along, how much tyres have marked it, and 1 under
    a roof.
    """
    covered: Flags | bool = False
    """Whether it, or each vertex, lies well under a road or a pad."""


@dataclass(frozen=True)
class Place:
    position: Vector
    """A point on the ground, and not a body's centre."""
    heading: float = 0.0
