"""Finds the corners of a line."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.track.model import Floats

_SMALLEST_BEND = math.radians(18)
_SHORTEST_GAP = 8  # samples: corners that are closer are linked


class CourseCorner(NamedTuple):
    first: int
    last: int
    """Samples. Across a loop's start line, `last` is beyond the number of samples."""
    side: int
    """+1 is left."""


def find_corners(curvatures: Floats, tight: np.ndarray, step: float, closed: bool) -> list[CourseCorner]:
    """The stretches of `tight` samples that bend far enough one way."""
    count, sides = len(curvatures), np.where(tight, np.sign(curvatures), 0).astype(int)
    # A loop is read from a place where no corner is cut in two.
    start = int(np.argmin(np.abs(curvatures))) if closed else 0
    corners: list[CourseCorner] = []
    for stretch in np.split(np.arange(count) + start, np.flatnonzero(np.diff(np.roll(sides, -start))) + 1):
        first, last, side = int(stretch[0]), int(stretch[-1]), int(sides[stretch[0] % count])
        if corners and side == corners[-1].side and first - corners[-1].last <= _SHORTEST_GAP:
            corners[-1] = corners[-1]._replace(last=last)
        elif side and abs(curvatures[stretch % count].sum()) * step >= _SMALLEST_BEND:
            if corners and first - corners[-1].last <= _SHORTEST_GAP:
                corners[-1] = corners[-1]._replace(last=first - 1)
            corners.append(CourseCorner(first, last, side))
    return sorted(CourseCorner(a % count, a % count + b - a, side) for a, b, side in corners)


def corner_numbers(corners: Sequence[CourseCorner], count: int) -> list[int | None]:
    """For each sample, the place in `corners` of the one that it lies in."""
    numbers: list[int | None] = [None] * count
    for number, corner in enumerate(corners):
        for sample in range(corner.first, corner.last + 1):
            numbers[sample % count] = number
    return numbers
