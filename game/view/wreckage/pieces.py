"""Splits a prop into the pieces that it shatters into."""

from functools import cache

import numpy as np

from game.track.build import kit
from game.track.model import Floats, Indices

_MOST_PIECES = 20
_GLUED = 0.035  # m by which a part may stick out of a larger one, and still be a part of it


@cache
def pieces_of(prop: str) -> Indices:
    """For each vertex of its `near` mesh, the number of its piece, from 0.

    A piece is a shell of the mesh, with any smaller ones that lie within its box, such as labels and bands.
    """
    shape = kit.part(prop, "near")
    assert shape is not None
    shells = _shells(shape.vertices, shape.triangles.astype(np.intp))
    lows, highs = boxes_round(shape.vertices.astype(float), shells)
    by_size = np.argsort(-np.linalg.norm(highs - lows, axis=1), kind="stable")
    owners, large = np.arange(len(by_size)), list[int]()
    for shell in by_size.tolist():
        sticks_out = np.maximum(lows[large] - lows[shell], highs[shell] - highs[large]).max(axis=1)
        if large and (sticks_out.min() < _GLUED or len(large) == _MOST_PIECES):
            owners[shell] = large[int(sticks_out.argmin())]
        else:
            large.append(shell)
    return np.unique(owners[shells], return_inverse=True)[1]


def boxes_round(places: Floats, pieces: Indices) -> tuple[Floats, Floats]:
    """The lowest and the highest corner of each piece."""
    lows, highs = np.full((2, pieces.max() + 1, 3), np.inf) * [[[1]], [[-1]]]
    np.minimum.at(lows, pieces, places)
    np.maximum.at(highs, pieces, places)
    return lows, highs


def _shells(vertices: np.ndarray, triangles: Indices) -> Indices:
    """Numbers each vertex by the triangles that it hangs together with."""
    corners = np.unique(vertices.round(4), axis=0, return_inverse=True)[1].ravel()
    faces, labels = corners[triangles], np.arange(corners.max() + 1)
    while np.ptp(labels[faces], axis=1).any():
        np.minimum.at(labels, faces, labels[faces].min(axis=1, keepdims=True))
    return np.unique(labels[corners], return_inverse=True)[1]
