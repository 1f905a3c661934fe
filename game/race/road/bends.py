"""The corners of a road as the drift judges see them, which are the same for every car and every line."""

import math

import numpy as np

from game.track.model import Floats

_GENTLEST = 1 / 250  # 1/m
_SMALLEST, _LONGEST = math.radians(20), math.radians(200)
_REACH = 20.0  # m before and after a corner, where its drift begins and ends


def numbered_corners(curvatures: Floats, side: int, step: float, closed: bool) -> list[int | None]:
    """For each sample, a number for the corner to that side which it lies in or near. +1 is left."""
    count, bends = len(curvatures), curvatures * side
    # A loop is read from a place where no corner is cut in two.
    order = np.roll(np.arange(count), -int(np.argmin(bends)) if closed else 0)
    corners: list[np.ndarray] = []
    for stretch in np.split(order, np.flatnonzero(np.diff(bends[order] > _GENTLEST)) + 1):
        angle = bends[stretch].sum() * step
        if bends[stretch[0]] > _GENTLEST and angle >= _SMALLEST:
            # A spiral or a ring is several corners.
            corners += np.array_split(stretch, min(math.ceil(angle / _LONGEST), len(stretch)))
    numbers = np.full(count, -1)
    # From the widest reach in, so that the nearest corner has the last word.
    for reach in reversed(range(round(_REACH / step) + 1)):
        for number, corner in enumerate(corners):
            samples = np.arange(corner[0] - reach, corner[0] + len(corner) + reach)
            numbers[samples % count if closed else samples.clip(0, count - 1)] = number
    return [None if number < 0 else number for number in numbers.tolist()]
