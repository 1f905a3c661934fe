"""Turns a line that was drawn by hand into a few corners."""

import numpy as np

from game.track.layout.ribbon import path_distances, resampled, smoothed
from game.track.model import Floats

_STEP = 4.0  # m
_TREMBLE = 2.5  # samples that are smoothed over
_CLOSES_WITHIN = 0.2
"""Ends that lie this near, as a share of the line's length, are meant to meet."""
_LEAST_SIDE = 16.0
_GRID_ROOM = 70.0


def is_loop(stroke: Floats) -> bool:
    return _overlap(stroke)[0] < _CLOSES_WITHIN * float(path_distances(stroke)[-1])


def _overlap(stroke: Floats) -> tuple[float, int, int]:
    """The least gap between the line's first and last sixths, and the two samples that have it."""
    line = resampled(stroke, _STEP, False)
    count = len(line) // 6 + 1
    gaps = np.linalg.norm(line[:count, None] - line[None, -count:], axis=2)
    first, last = np.unravel_index(gaps.argmin(), gaps.shape)
    return float(gaps.min()), int(first), len(line) - count + int(last)


def corners_of(stroke: Floats, closed: bool, tolerance: float) -> Floats:
    """A polygon that keeps within `tolerance` metres of the line, once its corners are rounded."""
    line = resampled(stroke, _STEP, False)
    if closed:
        _, first, last = _overlap(stroke)
        line = resampled(line[first : last + 1], _STEP, True)
    line = smoothed(line, _TREMBLE, closed)
    if closed:
        line = np.roll(line, -int(np.hypot(*(line - line.mean(axis=0)).T).argmax()), axis=0)
        line = np.vstack([line, line[:1]])
    kept = _simplified(line, tolerance)
    corners = _pushed_out(line[kept[:-1] if closed else kept], closed)
    return _starting_on_a_straight(corners) if closed else corners


def _simplified(line: Floats, tolerance: float) -> list[int]:
    """Douglas and Peucker's method. Corners keep some way apart, since each needs room for its arc."""
    kept, spans, margin = {0, len(line) - 1}, [(0, len(line) - 1)], round(_LEAST_SIDE / _STEP)
    while spans:
        start, end = spans.pop()
        between = line[start + margin : max(end - margin + 1, 0)] - line[start]
        chord = line[end] - line[start]
        if len(between):
            along = np.clip(between @ chord / max(chord @ chord, 1e-9), 0, 1)
            gaps = np.hypot(*(between - along[:, None] * chord).T)
            if gaps.max() > tolerance:
                kept.add(at := start + margin + int(gaps.argmax()))
                spans += [(start, at), (at, end)]
    return sorted(kept)


def _pushed_out(corners: Floats, closed: bool) -> Floats:
    """An arc cuts its corner, so each corner goes about that far outside the line."""
    before, after = np.roll(corners, 1, axis=0) - corners, np.roll(corners, -1, axis=0) - corners
    sides = np.maximum([np.hypot(*before.T), np.hypot(*after.T)], 1e-9)
    inward = before / sides[0, :, None] + after / sides[1, :, None]
    shifts = inward * sides.min(axis=0)[:, None] / 8
    if not closed:
        shifts[[0, -1]] = 0
    return np.asarray(corners - shifts)


def _starting_on_a_straight(corners: Floats) -> Floats:
    """The start line is a point of its own on the longest side, with room for the grid behind it."""
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*sides.T)
    at = int(lengths.argmax())
    rolled = np.roll(corners, -at - 1, axis=0)
    if lengths[at] < _GRID_ROOM:
        return rolled
    return np.vstack([corners[at] + sides[at] * 0.55, rolled])
