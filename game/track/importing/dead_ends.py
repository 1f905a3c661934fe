"""Finds where an imported line runs up a road and comes back by the same one."""

import numpy as np

from game.track.build.shapes import spread
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import STEP, directions
from game.track.model import Flags, Floats, Indices

_SAME_HEIGHT = 4.0
_LONGEST_TURN = 300.0
"""Of the loop in which a dead end may turn round."""


def dead_ends(trace: Floats, closed: bool, tolerance: float) -> list[Indices]:
    """The samples of each, in a line with one every `STEP`. `tolerance` is how far the two ways may part."""
    count, (partners, gaps) = len(trace), _way_back(trace, closed, tolerance)
    twice = np.isfinite(gaps)
    # Noise and the turn at the far end leave short holes.
    mended: Flags = twice | ~spread(~spread(twice, 4, closed), 4, closed)
    starts = np.flatnonzero(twice & ~np.roll(mended, 1))
    if not closed and twice[0]:
        starts = np.union1d(starts, [0])
    found, taken = [], np.zeros(count, bool)
    spans = [(int(start), int(partners[start] - start) % count) for start in starts]
    for start, size in sorted(spans, key=lambda span: -span[1]):
        if taken[start] or (not closed and start + size >= count):
            continue
        samples = (start + np.arange(1, size)) % count
        along = twice[samples]
        stem, turn = along.sum() * STEP / 2, (~mended[samples]).sum() * STEP
        if not stem or turn > min(_LONGEST_TURN, 0.2 * count * STEP):
            continue
        # The legs of a hairpin are close too, but they soon part, or one climbs above the other.
        gap = float(np.median(gaps[samples][along]))
        rise = abs(trace[start, 2] - trace[partners[start], 2])
        if stem >= (4 if turn < 30 else 20) + 24 * gap and (gap < 0.5 or rise < _SAME_HEIGHT):
            found.append(samples)
            taken[samples] = True
    return found


def turning_point(trace: Floats, tolerance: float) -> int | None:
    """If the whole line goes out and comes back the same way, the sample at which it turns."""
    partners, gaps = _way_back(trace, False, tolerance)
    twice = np.flatnonzero(np.isfinite(gaps))
    if len(twice) < 0.85 * len(trace):
        return None
    turns = (twice + partners[twice]) / 2
    turn = int(np.median(turns))
    # Stacked hairpins have a way back beside every sample too, but each has its own turn, and they climb.
    rise = np.median(np.abs(trace[twice, 2] - trace[partners[twice], 2]))
    is_level = rise < _SAME_HEIGHT + np.ptp(trace[:, 2]) / 4
    return turn if is_level and np.mean(np.abs(turns - turn) < 0.05 * len(trace)) > 0.8 else None


def is_thin(plan: Floats, width: float) -> bool:
    """Whether nearly all of the line has a way back beside it."""
    return bool(np.isfinite(_way_back(plan, False, width)[1]).mean() > 0.75)


def _way_back(trace: Floats, closed: bool, tolerance: float) -> tuple[Indices, Floats]:
    """For each sample, the nearest that passes it the other way, and how far aside. Infinite if none does."""
    plan, count, lefts = trace[:, :2], len(trace), directions(trace, closed)[0]
    first, second = DiscTree(plan, np.zeros(count)).near(plan, tolerance + STEP)
    apart = plan[second] - plan[first]
    aside = np.abs((apart * lefts[first]).sum(axis=1))
    opposed = np.flatnonzero(((lefts[first] * lefts[second]).sum(axis=1) < -0.7) & (aside < tolerance))
    nearest_first = opposed[np.argsort(np.hypot(*apart[opposed].T), kind="stable")]
    samples, at = np.unique(first[nearest_first], return_index=True)
    partners, gaps = np.zeros(count, int), np.full(count, np.inf)
    partners[samples], gaps[samples] = second[nearest_first[at]], aside[nearest_first[at]]
    return partners, gaps
