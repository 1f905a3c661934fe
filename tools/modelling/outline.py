"""Flat outlines with rounded corners, which take as many points as their level of detail can afford."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection

from tools.modelling.shape import Array

CLOSE, MIDDLE, FAR = range(3)
_FULLY = 9.0


class Outline(NamedTuple):
    """Corners whose first coordinate is 0 lie on a mirror line, and stay sharp."""

    corners: Sequence[Sequence[float]]
    radius: float = 0.0

    def points(self, level: int = CLOSE, is_closed: bool = True) -> Array:
        corners = np.asarray(self.corners, float)
        if self.radius == _FULLY:
            steps = (4, 2, 1)[level]
        else:
            steps = (2 + 2 * (self.radius > 0.045) + 3 * (self.radius > 0.11), int(self.radius > 0.045), 0)[
                level
            ]
        if not steps or not self.radius:
            return corners
        is_sharp = corners[:, 0] == 0
        is_sharp[[0, -1]] |= not is_closed
        t, found = np.linspace(0, 1, steps + 1)[:, None], []
        # These weights make a right angle a true quarter circle.
        weights = np.hstack([(1 - t) ** 2, 2**0.5 * t * (1 - t), t**2])
        for at, corner in enumerate(corners):
            ends = []
            for other in (at - 1, (at + 1) % len(corners)):
                way = corners[other] - corner
                ends.append(corner + way * min(self.radius / np.hypot(*way), 1 if is_sharp[other] else 0.5))
            arc = weights @ [ends[0], corner, ends[1]] / weights.sum(axis=1, keepdims=True)
            found += [corner] if is_sharp[at] else list(arc)
        points = np.array(found)
        return points[np.linalg.norm(points - np.roll(points, 1, axis=0), axis=1) > 1e-6]

    def region(self, level: int = CLOSE) -> CrossSection:
        return region_of(self.points(level))


def rectangle(
    across: Sequence[float], up: Sequence[float], radius: float = 0.0, lean: float = 0.0
) -> Outline:
    """Between these bounds. `lean` moves its top across, except on a mirror line."""
    (left, right), (low, high) = across, up
    return Outline([(left, low), (right, low), (right + lean, high), (left and left + lean, high)], radius)


def oval(across: float, up: float, half_width: float, half_height: float | None = None) -> Outline:
    """One whose middle is on the mirror line is only its right half."""
    half_height = half_height or half_width
    sides = across and across - half_width, across + half_width
    return rectangle(sides, (up - half_height, up + half_height), _FULLY)


def region_of(points: Array) -> CrossSection:
    """Within these points, whichever way round they go."""
    x, y = np.transpose(points)
    is_clockwise = x @ np.roll(y, -1) < y @ np.roll(x, -1)
    return CrossSection([np.ascontiguousarray(points[::-1] if is_clockwise else points, float)])


def stroke(path: Array, width: float) -> CrossSection:
    ways = np.array([(b - a) / np.hypot(*(b - a)) for a, b in pairwise(path)])
    along = np.vstack([ways[:1], ways]) + np.vstack([ways, ways[-1:]])
    aside = along[:, ::-1] * (1, -1) / (along**2).sum(axis=1, keepdims=True) * width
    return region_of(np.vstack([path + aside, (path - aside)[::-1]]))


def stripes(region: CrossSection, pitch: float, width: float, degrees: float = 0) -> CrossSection:
    """Level bands across a region, or bands turned anticlockwise."""
    left, low, right, high = region.rotate(-degrees).bounds()
    count = max(round((high - low) / pitch), 1)
    middles = low + (np.arange(count) + 0.5) * (high - low) / count
    bands = [rectangle((left - 1, right + 1), (at - width / 2, at + width / 2)).points() for at in middles]
    return CrossSection(bands).rotate(degrees) ^ region
