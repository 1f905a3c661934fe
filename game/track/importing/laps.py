"""Tells a loop from a road between two places, takes a typical lap of several, and places the start."""

import math
from itertools import pairwise

import numpy as np

from game.config.tracks.track import MAX_LENGTH
from game.track.importing.cleaning import length_of, steps_of
from game.track.importing.dead_ends import is_thin
from game.track.importing.room import self_crossings
from game.track.layout.ribbon import SHORTEST, STEP, directions, resampled, smoothed
from game.track.model import Floats

SAME_PLACE, _WORST_DRIFT = 14.0, 35.0
_OVERLAP = 250.0
_WIDEST_GAP = 150.0
"""How far short of its start the recording of one lap may stop."""
_MOST_COMPARED = 24
_TIGHT_FOR_A_GRID = 1 / 60


def ends_meet(trace: Floats) -> bool:
    """Whether the step from the line's end to its start would be a step like its others."""
    steps, closing = steps_of(trace), trace[0, :2] - trace[-1, :2]
    gap, length = float(np.hypot(*closing)), float(steps.sum())
    if gap < 0.5:
        return True
    leaving, arriving = _way_from(trace), -_way_from(trace[::-1])
    in_line = min(closing @ leaving, closing @ arriving) / gap
    # A receiver's heights drift, so more is forgiven where the ends point at each other.
    if gap > 0.45 * length or abs(trace[0, 2] - trace[-1, 2]) > (25 if in_line > 0.7 else 8) + 0.2 * gap:
        return False
    if in_line > 0.7:
        return gap <= max(1.2 * steps.max(), min(_WIDEST_GAP, 0.06 * length))
    # Ends that lie side by side, or overlap, are for `laps_of` to join.
    if leaving @ arriving > 0.8 and gap < SAME_PLACE:
        return False
    if gap > 1.6 * max(np.median(steps), SAME_PLACE) or in_line < -0.75:
        return False
    ends = (
        [resampled(trace, STEP, closed) for closed in (False, True)]
        if length < MAX_LENGTH
        else [trace[:4]] * 2
    )
    return len(self_crossings(ends[1], True)) <= len(self_crossings(ends[0], False))


def _way_from(trace: Floats) -> Floats:
    away = trace[:, :2] - trace[0, :2]
    way = away[np.argmax(np.hypot(*away.T) > 6) or -1]
    return np.asarray(way / max(np.hypot(*way), 1e-9))


def laps_of(trace: Floats) -> list[tuple[int, int]]:
    """The first and last sample of whole laps, counted from several places. They may overlap."""
    if found := _laps_within(trace[:, :2], SAME_PLACE):
        return found
    # Laps that have drifted further apart count only if the line is little else.
    found = _laps_within(trace[:, :2], _WORST_DRIFT)
    if found and max(found)[1] - min(found)[0] > max(0.6 * len(trace), 1.4 * (found[0][1] - found[0][0])):
        return found
    return []


def _laps_within(plan: Floats, drift: float) -> list[tuple[int, int]]:
    anchors = [int(share * (len(plan) - 1)) for share in (0, 0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.03, 1)]
    found = [lap for anchor in anchors for lap in pairwise(_passes(plan, anchor, drift))]
    found = [lap for lap in dict.fromkeys(found) if SHORTEST <= (lap[1] - lap[0]) * STEP < 2 * MAX_LENGTH]
    if not found:
        return []
    usual = np.quantile([end - start for start, end in found], 0.5, method="lower")
    found = [lap for lap in found if abs(lap[1] - lap[0] - usual) < 0.1 * usual]
    found = found[:: math.ceil(len(found) / _MOST_COMPARED)]
    # Hairpins that are stacked closely pass the same places again too.
    return [] if is_thin(plan[slice(*found[0])], drift) else found


def _passes(plan: Floats, anchor: int, drift: float) -> list[int]:
    """The indices at which the line passes its point `anchor` in the same direction: one for each lap."""
    gaps, found, reach = np.hypot(*(plan - plan[anchor]).T), [], int(_OVERLAP / STEP)
    near = np.flatnonzero(gaps < drift)
    for visit in np.split(near, np.flatnonzero(np.diff(near) > 20) + 1):
        at = int(visit[gaps[visit].argmin()])
        shifts = np.arange(-min(at, anchor, reach), min(len(plan) - max(at, anchor), reach + 1))
        apart = np.hypot(*(plan[at + shifts] - plan[anchor + shifts]).T)
        if np.all(apart < drift + 0.12 * STEP * np.abs(shifts)):
            found.append(at)
    return found


def typical_lap(trace: Floats, spans: list[tuple[int, int]]) -> Floats:
    """Of those that cross themselves least, the one most like the median of all."""
    laps = [_joined(trace[start : end + 1]) for start, end in spans]
    shapes = []
    for lap in laps:
        rolled = np.roll(lap, -nearest_sample(lap, laps[0][0]), axis=0)
        shape = rolled[np.linspace(0, len(lap) - 1, 200).astype(int), :3]
        shapes.append(shape - shape.mean(axis=0))
    oddities = np.linalg.norm(shapes - np.median(shapes, axis=0), axis=2).mean(axis=1)
    return laps[min(range(len(laps)), key=lambda at: (len(self_crossings(laps[at], True)), oddities[at]))]


def _joined(lap: Floats) -> Floats:
    """GPS drift leaves a lap's ends apart. Only the sideways gap is closed, which keeps the length."""
    lap, ahead = lap.copy(), _way_from(lap)
    miss = lap[0, :3] - lap[-1, :3]
    short = miss[:2] @ ahead
    miss[:2] -= ahead * short
    lap[:, :3] += np.linspace(0, 1, len(lap))[:, None] * miss
    return lap if short > STEP else lap[:-1]


def nearest_sample(trace: Floats, place: Floats) -> int:
    return int(np.hypot(*(trace[:, :2] - place[:2]).T).argmin())


def start_of(lap: Floats, marks: Floats, is_only_lap: bool) -> int:
    """Where the file's laps begin. Else a lone lap's first point, if a grid fits, or the best straight."""
    marks = marks[:100]
    agreeing = (np.linalg.norm(marks[:, None] - marks, axis=2) < 60).sum(axis=1)
    # A watch begins a lap at every kilometre, wherever that is.
    if len(marks) and 2 * agreeing.max() >= len(marks):
        samples = [(nearest_sample(lap, mark), mark) for mark in marks[agreeing == agreeing.max()]]
        return min(samples, key=lambda each: math.dist(lap[each[0], :2], each[1]))[0]
    bends = np.abs(smoothed(directions(lap, True)[1], 4, True))
    if is_only_lap and np.roll(bends, 20)[:30].max() < max(_TIGHT_FOR_A_GRID, 1.2 * np.median(bends)):
        return 0
    # A bridge is no better for a grid than a corner.
    bends[self_crossings(lap, True).ravel()] += 1
    return int((smoothed(bends, 20, True) + smoothed(bends, 60, True)).argmin())


def loop_with_a_tail(trace: Floats, tolerance: float) -> Floats | None:
    """The loop, if one end of the line runs into the line itself."""
    for turn in (1, -1):
        line = trace[::turn]
        at = nearest_sample(line[: int(0.4 * len(line))], line[-1])
        meets = math.dist(line[at, :2], line[-1, :2]) < tolerance + STEP
        if meets and length_of(line[at:], True) > SHORTEST and not is_thin(line[at:, :2], SAME_PLACE):
            return line[at:-1][::turn]
    return None
