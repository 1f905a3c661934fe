"""Finds the parts of a prop that are too small to see from afar, such as wires, rails and lettering."""

from functools import cache

import numpy as np

from game.track.build import kit
from game.track.build.shapes import boxes_round, shells_of
from game.track.model import Copies, Flags, Floats, Indices

_PIXELS = 770.0  # that a metre covers from a metre away, in a window 720 high
_LEAST_SIDE, _LEAST_WIDTH = 4.0, 0.8  # pixels: of a square as large as a part, and across a long one
_GLOWING = 2.0  # times as far that a light is seen


def seen_from(distance: float, copies: Copies, members: Indices, detail: str) -> Flags:
    """For each triangle that `Painter.props` gives."""
    return np.outer(copies.scales[members].max(axis=1), _reaches(copies.prop, detail)).ravel() >= distance


@cache
def _reaches(prop: str, detail: str) -> Floats:
    """For each triangle, the metres from which its shell can still be seen."""
    shape = kit.part(prop, detail)
    assert shape is not None
    faces, places = shape.triangles.astype(np.intp), shape.vertices.astype(float)
    shells = shells_of(places, faces)
    lows, highs = boxes_round(places, shells)
    a, b, c = places[faces.T]
    owners = shells[faces[:, 0]]
    # At most half of a solid shows.
    areas = np.bincount(owners, np.linalg.norm(np.cross(b - a, c - a), axis=1), len(lows)) / 4
    widths = areas / np.maximum(np.linalg.norm(highs - lows, axis=1), 1e-6)
    reaches = np.minimum(np.sqrt(areas) / _LEAST_SIDE, widths / _LEAST_WIDTH) * _PIXELS
    shines = np.bincount(shells, shape.glowing | shape.windows) > 0
    return np.asarray((reaches * np.where(shines, _GLOWING, 1))[owners])
