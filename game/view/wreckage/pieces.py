"""Splits a prop into the pieces that it shatters into."""

from functools import cache

import numpy as np

from game.track.build import kit
from game.track.build.shapes import boxes_round, shells_of
from game.track.model import Indices

_MOST_PIECES = 20
_GLUED = 0.035  # m by which a part may stick out of a larger one, and still be a part of it


@cache
def pieces_of(prop: str) -> Indices:
    """For each vertex of its `near` mesh, the number of its piece, from 0.

    A piece is a shell of the mesh, with any smaller ones that lie within its box, such as labels and bands.
    """
    shape = kit.part(prop, "near")
    assert shape is not None
    shells = shells_of(shape.vertices, shape.triangles.astype(np.intp))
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
