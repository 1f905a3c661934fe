"""Finds free ground for what is only seen."""

from functools import cache

import numpy as np

from game.track.build import kit
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.model import Floats

_HEADROOM = 3.0
_MOST_DISCS = 12


def obstacles(builder: TrackBuilder) -> Floats:
    """Discs that cover whatever is solid: rows of x, y and radius."""
    found = [np.zeros((0, 3))]
    for copies in builder.copies:
        if copies.is_solid and len(discs := _discs(copies.prop)):
            each = turned(discs * copies.scales[:, None, [0, 1, 0]], copies.headings[:, None])
            found.append((each + copies.positions[:, None] * (1, 1, 0)).reshape(-1, 3))
    return np.vstack(found)


@cache
def _discs(prop: str) -> Floats:
    """A long prop gets a row of them, with none under an arch."""
    shape = kit.part(prop, "solid")
    if shape is None:
        return np.zeros((0, 3))
    corners = shape.vertices[shape.triangles].astype(float)
    corners = corners[corners[..., 2].min(axis=1) < _HEADROOM, :, :2]
    if not len(corners):
        return np.zeros((0, 3))
    starts, ends = corners.min(axis=1), corners.max(axis=1)
    low, high = starts.min(axis=0), ends.max(axis=0)
    axis, size = int((high - low).argmax()), high - low
    count = int(np.clip(int(2 * size.max() / max(size.min(), 0.1)) - 1, 1, _MOST_DISCS))
    size[axis] /= count
    centres = low + size / 2 + np.outer(np.arange(count), size * np.eye(2)[axis])
    along, half = centres[:, axis, None], size[axis] / 2
    filled = ((starts[:, axis] < along + half) & (ends[:, axis] > along - half)).any(axis=1)
    return np.asarray(np.insert(centres[filled], 2, np.hypot(*size) / 2, axis=1))
