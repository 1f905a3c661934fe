"""Turns a glyph's outline into a distance field like those that Panda3D makes of the game's own typeface."""

import itertools

import numpy as np
from numpy.typing import NDArray

from game.view.text.atlas import FIELD_WIDTH, PIXELS_PER_EM

Point = tuple[float, float]
_FINE = 5  # samples across a pixel; odd, so that one lies in its middle
_REACH = FIELD_WIDTH * PIXELS_PER_EM / 2  # pixels
_STEPS = np.linspace(0, 1, 7)[1:, None]


class Outline:
    """A pen, as font libraries call it, that keeps curves as straight edges."""

    def __init__(self) -> None:
        self.contours: list[list[Point]] = []

    def moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def curveTo(self, *controls: Point) -> None:
        points = [np.array(point) for point in (self.contours[-1][-1], *controls)]
        while len(points) > 1:
            points = [a + (b - a) * _STEPS for a, b in itertools.pairwise(points)]
        self.contours[-1] += map(tuple, points[0].tolist())

    qCurveTo = curveTo

    def closePath(self) -> None:
        self.contours[-1].append(self.contours[-1][0])

    def edges(self) -> NDArray[np.float64]:
        """Each is a start and an end."""
        return np.array([pair for contour in self.contours for pair in itertools.pairwise(contour)])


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
    turns = np.zeros((height, width), int)
    np.add.at(turns, (row, column), np.where(y1 > y0, 1, -1))
    return np.asarray(turns.cumsum(axis=1) != 0)


def _distance_to(marked: NDArray[np.bool_]) -> NDArray[np.float64]:
    """From the middle of each pixel to the nearest marked sample: first along the rows, then across them."""
    rows, columns = (np.arange(size, dtype=np.float32) for size in marked.shape)
    middles = slice(_FINE // 2, None, _FINE)
    left = np.maximum.accumulate(np.where(marked, columns, -np.inf), axis=1)
    right = np.minimum.accumulate(np.where(marked, columns, np.inf)[:, ::-1], axis=1)[:, ::-1]
    along = np.minimum(columns - left, right - columns)[:, middles]
    across = rows[middles, None] - rows
    return np.asarray(np.sqrt((across[:, :, None] ** 2 + along**2).min(axis=1)))
