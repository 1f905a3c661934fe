"""Turns a glyph's outline into a distance field like those that Panda3D makes of the game's own typeface."""

import math
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.view.text.atlas import FIELD_WIDTH, PIXELS_PER_EM

Point = tuple[float, float]
_FINE = 5  # samples across a pixel; odd, so that one lies in its middle
_REACH = FIELD_WIDTH * PIXELS_PER_EM / 2  # pixels
_STEPS = 5  # straight edges in a curve


@cache
def _weights(count: int) -> NDArray[np.float64]:
    """Of a Bézier curve's control points, at each step along it."""
    along, at = np.linspace(0, 1, _STEPS + 1)[:, None], np.arange(count)
    return np.asarray(
        [math.comb(count - 1, each) for each in range(count)] * along**at * (1 - along) ** at[::-1]
    )


class Outline:
    """A pen, as font libraries call it, that gives curves as straight edges."""

    def __init__(self) -> None:
        self._pieces: dict[int, list[tuple[Point, ...]]] = {2: [], 3: [], 4: []}
        self._start = self._at = (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self._start = self._at = point

    def curveTo(self, *controls: Point) -> None:
        self._pieces[len(controls) + 1].append((self._at, *controls))
        self._at = controls[-1]

    lineTo = qCurveTo = curveTo

    def closePath(self) -> None:
        self.lineTo(self._start)

    def edges(self) -> NDArray[np.float64]:
        """Each is a start and an end."""
        edges = [np.reshape(self._pieces[2], (-1, 2, 2))]
        for count in (3, 4):
            points = _weights(count) @ np.reshape(self._pieces[count], (-1, count, 2))
            edges.append(np.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 2, 2))
        return np.concatenate(edges)


def distance_field(edges: NDArray[np.float64]) -> tuple[NDArray[np.uint8], tuple[float, ...]]:
    """Takes edges in ems. Returns the field, bottom row first, and the box in ems that it covers."""
    points = edges * PIXELS_PER_EM
    low, high = np.floor(points.min(axis=(0, 1)) - _REACH), np.ceil(points.max(axis=(0, 1)) + _REACH)
    width, height = ((high - low) * _FINE).astype(int)
    inside = _filled((points - low) * _FINE, width, height)
    depth, gap = _distance_to(~inside), _distance_to(inside)
    # The edge lies half a sample short of the nearest sample beyond it.
    signed = np.where(depth > 0, depth - 0.5, 0.5 - gap) / _FINE
    field = np.clip(0.5 + signed / (2 * _REACH), 0, 1) * 255
    return field.round().astype(np.uint8), tuple((np.append(low, high) / PIXELS_PER_EM).tolist())


def _filled(edges: NDArray[np.float64], width: int, height: int) -> NDArray[np.bool_]:
    """By the winding number, because the strokes of many fonts overlap."""
    below = edges[:, :, 1, None] <= np.arange(height) + 0.5
    edge, row = np.nonzero(below[:, 0] != below[:, 1])
    (x0, y0), (x1, y1) = edges[edge].transpose(1, 2, 0)
    column = np.round(x0 + (row + 0.5 - y0) * (x1 - x0) / (y1 - y0)).astype(int)
    turns = np.zeros((height, width), np.int8)
    np.add.at(turns, (row, column), np.where(y1 > y0, 1, -1))
    return np.asarray(turns.cumsum(axis=1, dtype=np.int8) != 0)


def _distance_to(marked: NDArray[np.bool_]) -> NDArray[np.float32]:
    """From the middle of each pixel to the nearest marked sample: first along the rows, then across them.

    It is exact only as far as the field reaches.
    """
    reach, middles = math.ceil(_REACH * _FINE) + 1, slice(_FINE // 2, None, _FINE)
    columns, none = np.arange(marked.shape[1], dtype=np.int16), np.int16(10_000)
    left = np.maximum.accumulate(np.where(marked, columns, -none), axis=1)[:, middles]
    right = np.minimum.accumulate(np.where(marked, columns, none)[:, ::-1], axis=1)[:, ::-1][:, middles]
    along = np.full((len(marked) + 2 * reach, left.shape[1]), reach**2, np.int16)
    along[reach:-reach] = np.minimum(columns[middles] - left, right - columns[middles]).clip(0, reach) ** 2
    across = np.arange(-reach, reach + 1, dtype=np.int16)[:, None, None]
    near = sliding_window_view(along, 2 * reach + 1, axis=0)[middles].transpose(2, 0, 1)
    return np.asarray(np.sqrt(np.add(near, across**2, order="C").min(axis=0)))
