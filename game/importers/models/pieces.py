"""Finds the pieces of a mesh that hang together, since exporters often merge wheels and body into one."""

import numpy as np

from game.importers.models.meshes import ModelMesh

_GRID = 1 << 17
"""Vertices that agree to one part in so many of the mesh's size are one: seams repeat them."""


def piece_numbers(mesh: ModelMesh) -> np.ndarray:
    """For each triangle, the piece that it belongs to, from 0."""
    low, size = mesh.vertices.min(axis=0), max(float(np.ptp(mesh.vertices, axis=0).max()), 1e-30)
    cells = np.rint((mesh.vertices - low) / size * (_GRID - 1)).astype(np.int64) @ (_GRID**2, _GRID, 1)
    corners = np.unique(cells, return_inverse=True)[1][mesh.triangles]
    roots = np.arange(corners.max() + 1)
    # Each round hangs the higher roots of every triangle on its lowest, and then shortens the chains.
    while ((found := roots[corners]) != found[:, :1]).any():
        np.minimum.at(roots, found.ravel(), found.min(axis=1).repeat(3))
        while ((above := roots[roots]) != roots).any():
            roots = above
    return np.unique(found[:, 0], return_inverse=True)[1]


def large_pieces(mesh: ModelMesh, size: float) -> list[np.ndarray]:
    """The corners of the triangles of each piece that is at least this large along some axis."""
    numbers = piece_numbers(mesh)
    corners = mesh.vertices[mesh.triangles[np.argsort(numbers, kind="stable")]]
    ends = np.cumsum(counts := np.bincount(numbers))
    starts = ends - counts
    spans = np.maximum.reduceat(corners.max(axis=1), starts) - np.minimum.reduceat(
        corners.min(axis=1), starts
    )
    return [corners[starts[each] : ends[each]] for each in np.flatnonzero(spans.max(axis=1) >= size)]
