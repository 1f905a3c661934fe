"""Lines and closed outlines on the map, and how far places lie from them."""

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.open_land import CoastSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.layout.crossings import line_crossings, place_name
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import directions, path_distances, resampled, smoothed
from game.track.model import Flags, Floats, Indices

_SAMPLES, _STEPS = 150, (3.0, 12.0)  # an outline is sampled so often, within these metres


def anticlockwise(corners: ArrayLike) -> Floats:
    points = np.asarray(corners, float)
    return points if _area(points) >= 0 else points[::-1]


def _area(corners: Floats) -> float:
    """Negative if they run clockwise."""
    x, y = corners[:, 0], corners[:, 1]
    return float(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


def is_inside(corners: Floats, places: Floats) -> Flags:
    inside = np.zeros(len(places), bool)
    close = np.flatnonzero(within_box(corners, places, 0))
    x, y = places[close, :1], places[close, 1:2]
    (x0, y0), (x1, y1) = corners.T, np.roll(corners, 1, axis=0).T
    crosses = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / np.where(y1 == y0, 1, y1 - y0))
    inside[close] = crosses.sum(axis=1) % 2 == 1
    return inside


def within_box(line: Floats, places: Floats, margin: float) -> Flags:
    x, y = (
        (places[:, at] > line[:, at].min() - margin) & (places[:, at] < line[:, at].max() + margin)
        for at in (0, 1)
    )
    return np.asarray(x & y)


def fault_of(corners: Floats, closed: bool) -> str:
    """Why nothing can be built through them, as the end of a sentence. Empty if it can."""
    line = np.vstack([corners, corners[:1]]) if closed else corners
    if (repeated := np.flatnonzero(np.hypot(*np.diff(line, axis=0).T) < 0.5)).size:
        return Remark(
            f"has two corners at {place_name(line[repeated[0]])}. Remove one: an outline closes by itself.",
            translatable("Two of its points are in the same place. Move or delete one."),
        )
    if not closed:
        return ""
    one, other = line_crossings(line, line)
    crossed = (np.minimum(one, other) > 1e-6) & (np.maximum(one, other) < 1 - 1e-6)
    if len(found := np.argwhere(np.triu(crossed, 2))):
        row, column = found[0]
        return Remark(
            f"crosses itself near {place_name(line[row] + (line[row + 1] - line[row]) * one[row, column])}.",
            translatable("Its outline crosses itself."),
        )
    return (
        Remark("encloses nothing. Move a corner.", translatable("Its outline encloses nothing."))
        if abs(_area(corners)) < 1
        else ""
    )


class Outline:
    """A line through some corners, which it rounds a little. Any further columns of theirs are blended."""

    def __init__(self, corners: ArrayLike, closed: bool = True, rounding: float = 1.0) -> None:
        points = anticlockwise(corners) if closed else np.asarray(corners, float)
        step = float(np.clip(path_distances(points[:, :2])[-1] / _SAMPLES, *_STEPS))
        line = resampled(points, step, closed)
        self.line, self._closed, self._step = (
            smoothed(line, min(rounding, len(line) / 4), closed),
            closed,
            step,
        )
        self._lefts = directions(self.line[:, :2], closed)[0]
        self._tree = DiscTree(self.line, np.zeros(len(self.line)))

    def near(self, places: Floats, reach: float) -> tuple[Indices, Floats, Indices]:
        """The places that may lie within `reach`, how far each does, and its nearest sample.

        Inside a closed one the distance is negative.
        """
        close = np.flatnonzero(within_box(self.line, places, reach))
        samples = self._tree.nearest(places[close])
        offsets, lefts = places[close, :2] - self.line[samples, :2], self._lefts[samples]
        across = offsets[:, 0] * lefts[:, 0] + offsets[:, 1] * lefts[:, 1]
        along = np.abs(offsets[:, 0] * lefts[:, 1] - offsets[:, 1] * lefts[:, 0])
        gaps = np.hypot(across, np.maximum(along - self._step / 2, 0))
        return close, np.where(self._closed & (across > 0), -gaps, gaps), samples


def coast_outline(coast: CoastSpec) -> Outline:
    """Its third column is the width of the shore."""
    return Outline([(*corner, coast.shore)[:3] for corner in coast.through], rounding=1.5)
