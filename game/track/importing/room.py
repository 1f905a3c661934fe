"""Moves a line as little as it can, until a road fits round its hairpins and between its stretches."""

import numpy as np

from game.config.tracks.track import MIN_WIDTH
from game.track.build.shapes import spread
from game.track.importing.cleaning import length_of, steps_of
from game.track.layout.crossings import HEADROOM
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import SHORTEST, STEP, directions, interpolated, resampled, smoothed
from game.track.model import Flags, Floats, Indices

LEAST_RADIUS = 7.5
LEAST_GAP = 9.6
"""Between the centre lines of two stretches: a narrow road, and the barriers between them."""
_MEDIAN = 3.0
_THINNEST_LOOP = 10.0
_SHORTEST_BRIDGED = 130.0
_ROUNDS, _PASSES = 40, 6


def _pairs(trace: Floats, closed: bool, reach: float) -> tuple[Indices, Indices, Floats]:
    """Samples within reach of each other in plan, the earlier first, and the metres of road between them."""
    first, second = DiscTree(trace, np.zeros(len(trace))).near(trace, reach)
    first, second = first[first < second], second[first < second]
    apart = second - first
    return first, second, (np.minimum(apart, len(trace) - apart) if closed else apart) * STEP


def self_crossings(trace: Floats, closed: bool) -> Indices:
    """A row for each: the two samples after which the line crosses itself."""
    first, second, apart = _pairs(trace, closed, 2.5 * STEP)
    plan = trace[:, 0] + 1j * trace[:, 1]
    ways = np.diff(plan, append=plan[0] if closed else plan[-1])

    def straddles(one: Indices, other: Indices) -> Flags:
        start = ((plan[other] - plan[one]) * ways[one].conj()).imag
        end = start + (ways[other] * ways[one].conj()).imag
        return np.asarray((start > 1e-9) != (end > 1e-9))

    # Steps along one straight seem to straddle each other by rounding errors, but they are out of reach.
    middles, reaches = plan + ways / 2, np.abs(ways) / 2
    in_reach = np.abs(middles[first] - middles[second]) <= reaches[first] + reaches[second]
    crossing = (apart > STEP) & in_reach & straddles(first, second) & straddles(second, first)
    return np.column_stack([first[crossing], second[crossing]])


def _without_false_crossings(trace: Floats, closed: bool) -> Floats:
    """The legs of a hairpin, or two straights, may overlap by the error of the file. That needs no bridge."""
    # A loop is looked at twice, since an overlap may lie across its start.
    for shift in (0, len(trace) // 4) if closed else (0,):
        trace = np.roll(trace, shift, axis=0)
        for _ in range(10):
            if not _uncross(trace, self_crossings(trace, closed)):
                break
        trace = np.roll(trace, -shift, axis=0)
    return trace


def _uncross(trace: Floats, crossings: Indices) -> bool:
    """Swaps two stretches that cross twice, and reverses a small loop. Tells whether it did either."""
    plan, changed = trace[:, :2], np.zeros(len(trace), bool)
    for at, (start, end) in enumerate(crossings):
        loop = slice(start + 1, end + 1)
        apart = np.abs(crossings - crossings[at]).sum(axis=1)
        apart[at] = 2 * len(trace)
        onward, other_end = crossings[apart.argmin()]
        if apart.min() < end - start and onward >= start:
            one = np.arange(start + 1, onward + 1)
            other = np.arange(end + 1, other_end + 1) if other_end > end else np.arange(end, other_end, -1)
            lens = plan[[start, *one, *other[::-1]]]
            if not changed[[start, onward, end, other_end]].any() and _width(lens) < _THINNEST_LOOP:
                one, other = (
                    each if len(each) else np.array([near]) for each, near in ((one, start), (other, end))
                )
                plan[one], plan[other] = _stretched(plan[other], len(one)), _stretched(plan[one], len(other))
                changed[[start, *one, end, *other, other_end]] = True
                continue
        is_level = abs(trace[start, 2] - trace[end, 2]) < HEADROOM
        too_short = is_level and (end - start) * STEP < _SHORTEST_BRIDGED
        is_innermost = not np.any((crossings[:, 0] > start) & (crossings[:, 1] < end))
        if not changed[start : end + 1].any() and (
            too_short or (is_innermost and _width(plan[loop]) < _THINNEST_LOOP)
        ):
            plan[loop], changed[start : end + 1] = plan[loop][::-1].copy(), True
    return bool(changed.any())


def _stretched(plan: Floats, count: int) -> Floats:
    wanted = np.linspace(0, len(plan) - 1, count)
    return interpolated(wanted, np.arange(len(plan)), plan)


def _width(loop: Floats) -> float:
    """The mean width of a long, thin loop."""
    x, y = (loop[:, :2] - loop[0, :2]).T
    return float(abs(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / max(length_of(loop, True), 1e-9))


def _neighbours(trace: Floats, closed: bool, reach: float, width: float) -> tuple[Indices, Indices, Floats]:
    """`_pairs` that lie half a hairpin or more apart along the road, and not where roads of `width` cross."""
    first, second, apart = _pairs(trace, closed, reach)
    kept, lefts = apart > 1.5 * LEAST_RADIUS, directions(trace, closed)[0]
    for one, other in self_crossings(trace, closed):
        sine = abs(lefts[one, 0] * lefts[other, 1] - lefts[one, 1] * lefts[other, 0])
        near = np.zeros(len(trace), bool)
        near[[one, other]] = True
        # A gentle crossing is made sharper, so that a bridge can span it.
        near = spread(near, int(width / max(sine, 0.45) / STEP) + 2, closed)
        kept &= ~(near[first] & near[second])
    return first[kept], second[kept], apart[kept]


def too_tight(trace: Floats, closed: bool, radius: float = LEAST_RADIUS) -> Flags:
    return np.asarray(np.abs(directions(trace, closed)[1]) * radius > 1)


def with_room(trace: Floats, closed: bool, length: float) -> Floats:
    """Pushes apart what is too close, rounds what is too tight, and keeps the line `length` long."""
    # A few centimetres aside, so that stretches which lie exactly on each other know which way to part.
    aside = 0.04 + 0.03 * np.sin(np.linspace(1, 1 + 2 * np.pi, len(trace)))
    trace = np.column_stack([trace[:, :2] + directions(trace, closed)[0] * aside[:, None], trace[:, 2:]])
    # The last column has the metres of the file's line that each metre stands for.
    trace, has_room = np.column_stack([trace, np.ones(len(trace))]), False
    for attempt in range(2 * _ROUNDS):
        trace = _without_false_crossings(trace, closed)
        first, second, apart = _neighbours(trace, closed, 2.4 * LEAST_RADIUS, LEAST_GAP)
        # Two samples need the chord of the tightest turn between them, or else room for two roads.
        chords = 2 * LEAST_RADIUS * np.sin(np.minimum(apart / (2 * LEAST_RADIUS), np.pi))
        needs, plan = np.maximum(chords, LEAST_GAP), trace[:, :2]
        lack = needs - np.hypot(*(plan[first] - plan[second]).T)
        is_as_long = attempt > 1.5 * _ROUNDS or abs(length_of(plan, closed) - length) < 0.002 * length
        fits = lack.max(initial=0) < 0.4 and not too_tight(plan, closed).any()
        # A model that is all corners would shrink to a point.
        if (fits and is_as_long) or len(trace) * STEP < SHORTEST / 2:
            break
        # A hairpin that is rounded before it has room shrinks back along its legs.
        has_room = has_room or lack[apart > 20].max(initial=0) < 0.8 or attempt > _ROUNDS
        first, second, needs = first[lack > -4], second[lack > -4], needs[lack > -4]
        plan = _lengthened(
            plan, closed, trace[:, -1] - 1, 0 if is_as_long else length - length_of(plan, closed)
        )
        for _ in range(_PASSES):
            plan = plan + _pushes(plan, closed, first, second, needs)
            plan = _rounded(plan, closed) if has_room else plan
        squeeze = _spacing(trace, closed) / _spacing(plan, closed)
        trace = resampled(np.column_stack([plan, trace[:, 2:-1], trace[:, -1] * squeeze]), STEP, closed)
    return trace[:, :-1]


def _spacing(trace: Floats, closed: bool) -> Floats:
    """The metres of line that belong to each sample."""
    steps = (
        steps_of(np.vstack([trace[-1:], trace, trace[:1]])) if closed else np.pad(steps_of(trace), 1, "edge")
    )
    return np.asarray(np.maximum(steps[1:] + steps[:-1], 0.2) / 2)


def _pushes(plan: Floats, closed: bool, first: Indices, second: Indices, needs: Floats) -> Floats:
    away = plan[first] - plan[second]
    gaps = np.maximum(np.hypot(*away.T), 1e-6)
    lack = np.maximum(needs + 0.2 - gaps, 0)
    samples, forces = np.concatenate([first, second]), away * (lack**2 / gaps)[:, None]
    totals = np.column_stack(
        [np.bincount(samples, each, len(plan)) for each in np.vstack([forces, -forces]).T]
    )
    weights = np.bincount(samples, np.tile(lack, 2), len(plan)) + 1e-6
    return smoothed(0.6 * totals / np.maximum(weights, np.hypot(*totals.T) / 1.5)[:, None], 3, closed)


def _rounded(plan: Floats, closed: bool) -> Floats:
    share = smoothed(
        spread(too_tight(plan, closed, LEAST_RADIUS + 0.1), 1, closed).astype(float), 1.5, closed
    )
    return plan + share[:, None] * (smoothed(plan, 1.2, closed) - plan)


def _lengthened(plan: Floats, closed: bool, shrinkage: Floats, missing: float) -> Floats:
    """Moves the corners out where the line has shrunk, and all of them to add the `missing` metres."""
    outward = smoothed(plan, 5, closed) - smoothed(plan, 8, closed)
    gains = (_spacing(plan + 0.1 * outward, closed) - _spacing(plan, closed)) / 0.1
    local = smoothed(shrinkage * STEP, 15, closed).clip(0) / (smoothed(gains, 15, closed).clip(0) + 0.05)
    shares = local + (missing - local @ gains) / max(gains.sum(), 1e-6)
    return np.asarray(plan + np.clip(shares, -0.4, 0.4)[:, None] * outward)


def fitting_widths(trace: Floats, closed: bool) -> Floats:
    """The trace's widths, less where a corner or another stretch, at any height, leaves no room for them."""
    reach = trace[:, 3].max() + _MEDIAN
    first, second, apart = _neighbours(trace, closed, reach, reach)
    gaps = np.hypot(*(trace[first, :2] - trace[second, :2]).T)
    strangers = np.tile(apart > 1.6 * gaps, 2)
    room = 2 / np.maximum(np.abs(directions(trace, closed)[1]), 1e-6) - _MEDIAN - 1
    np.minimum.at(
        room, np.concatenate([first, second])[strangers], np.tile(gaps, 2)[strangers] - _MEDIAN + 0.8
    )
    excess = np.pad(np.maximum(trace[:, 3] - room, 0), 8, "wrap" if closed else "edge")
    widest = np.lib.stride_tricks.sliding_window_view(excess, 17).max(axis=1)
    return np.asarray(np.maximum(trace[:, 3] - smoothed(widest, 3, closed), MIN_WIDTH))
