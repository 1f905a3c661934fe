"""From a surveyed or recorded line to one clean lap.

A trace has a row for each point: x, y, height, width, and the line of the file that it came from.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.config.tracks.track import MAX_LENGTH, MAX_WIDTH, MIN_WIDTH
from game.files.errors import InputError
from game.importers.circuit.line import CentreLine
from game.track.build.shapes import spread
from game.track.layout.crossings import place_name
from game.track.layout.dead_ends import dead_ends, turning_point
from game.track.layout.ribbon import SHORTEST, STEP, directions, path_distances, resampled, smoothed
from game.track.layout.scaling import MODEL_LENGTH, too_short
from game.track.model import Floats

FEWEST_POINTS = 4
MAX_RECORDED = 3_000_000.0
"""The longest recording in metres, counting all its laps."""
_USUAL_WIDTH = 12.0
_SAME_PLACE = 14.0
_OVERLAP = 250.0
_WIDEST_GAP = 0.3
"""If the ends lie further apart than this share of the line's length, it is not closed into a loop."""
_STEEPEST = 0.2
_NOISY, _SPARSE = 0.15, 18.0
_SAME_ROAD = 7.5
"""Two ways that are closer than this leave no room for two roads."""


def length_of(trace: Floats, closed: bool) -> float:
    return float(path_distances(np.vstack([trace, trace[:1]])[: None if closed else -1, :2])[-1])


def one_lap(centre_line: CentreLine) -> tuple[Floats, bool]:
    """One evenly spaced lap, and whether it is a loop. Each repair is added to `centre_line.notices`."""
    count, notices = len(centre_line.plan), centre_line.notices
    heights = np.zeros(count) if centre_line.heights is None else centre_line.heights
    widths = np.full(count, _USUAL_WIDTH) if centre_line.widths is None else centre_line.widths
    trace = np.column_stack([centre_line.plan, heights, widths, centre_line.lines])
    for row in np.flatnonzero(np.abs(trace[:, :4]).max(axis=1) > 1e8)[:1]:
        raise centre_line.error("has a number that is too large to be metres.", trace[row, 4])
    # A GPS logger repeats its last position until it has a new one, so repeats are dropped.
    trace = trace[np.diff(trace[:, :2], axis=0, prepend=np.nan).any(axis=1)]
    if len(trace) < FEWEST_POINTS:
        raise InputError(
            centre_line.path,
            f"has {len(trace)} different points, but a circuit needs at least {FEWEST_POINTS}.",
        )
    trace = _without_strays(trace, centre_line)
    _check_length(centre_line, length_of(trace, True), math.inf)
    trace, noise = _without_jitter(trace)
    recorded, steps = length_of(trace, False), np.diff(path_distances(trace[:, :2]))
    _check_length(centre_line, recorded + math.dist(trace[0, :2], trace[-1, :2]), MAX_RECORDED)
    spacing, rounding = float(np.median(steps)), _arc_to_chord_ratio(trace, steps)
    trace = resampled(trace, STEP, False)
    # Even samples cut the corners of a model, which are only a few metres long.
    cut_corners = 1.0 if noise > _NOISY else recorded / max(length_of(trace, False), STEP)
    # A model's straights lie as close together as the two ways of a real dead end.
    tolerance = _SAME_ROAD if recorded > MODEL_LENGTH else min(0.6 + 4 * noise, _SAME_ROAD)
    trace, closed = _cut_to_a_lap(trace, spacing, tolerance, notices)
    even = resampled(trace, STEP, closed)
    cut_corners *= length_of(trace, closed) / max(length_of(even, closed), STEP)
    trace = _without_dead_ends(even, closed, tolerance, centre_line)
    surveyed = length_of(trace, closed)
    _check_length(centre_line, surveyed, MAX_LENGTH)

    sigma = max(min(spacing / 2.5, 11), (60 * noise * math.sqrt(spacing)) ** 0.4, 2) / STEP
    once = smoothed(trace[:, :2], sigma, closed)
    # Smoothing what the first pass took away gives the corners their size back.
    trace[:, :2] = once + smoothed(trace[:, :2] - once, sigma, closed)
    # Noise adds to the length of a dense line. It adds next to nothing between points that lie far apart.
    wanted = (
        length_of(trace, closed)
        if noise > _NOISY and spacing < max(_SPARSE, 9 * noise)
        else surveyed * rounding / (1 + min(noise / spacing, 0.08) ** 2)
    )
    centre_line.lap_length = wanted / rounding * cut_corners
    trace = _with_usable_widths(resampled(trace, STEP, closed), closed, centre_line)
    trace = _with_drivable_corners(trace, closed, centre_line)
    middle = (trace[:, :2].min(axis=0) + trace[:, :2].max(axis=0)) / 2
    stretch = min(wanted / length_of(trace, closed), 1.1)
    trace[:, :2] = (trace[:, :2] - middle) * stretch
    if stretch > 1.01:
        notices.append(f"it was enlarged by {stretch - 1:.1%}, to make up for the corners that were rounded.")
    # A circuit keeps its own coordinates, unless they lie so far out that the physics would lose precision.
    if np.abs(middle).max() < 5000:
        trace[:, :2] += middle
    trace[:, 2] = _smoothed_heights(trace[:, 2], closed, noise, notices)
    return trace, closed


def _arc_to_chord_ratio(trace: Floats, steps: Floats) -> float:
    """How much longer the curve through the points is than their chords. It is kept under 1%."""
    turns = np.diff(np.unwrap(np.arctan2(*np.diff(trace[:, :2], axis=0).T)))
    return min(1 + float((turns**2 / 24 * (steps[1:] + steps[:-1]) / 2).sum() / steps.sum()), 1.008)


def _check_length(centre_line: CentreLine, length: float, most: float) -> None:
    limits = f"{SHORTEST:.0f} m to {MAX_LENGTH / 1000:.0f} km"
    cause = f"is {length:,.0f} m long, but a lap should be {limits}."
    if length < SHORTEST:
        raise too_short(centre_line, cause, length)
    if length > most:
        raise InputError(centre_line.path, f"{cause} If its numbers are not metres, --scale converts them.")


def _without_strays(trace: Floats, centre_line: CentreLine) -> Floats:
    if len(trace) < 30:
        return trace
    plan = trace[:, :2]
    windows = sliding_window_view(plan, 7, axis=0)
    local = np.pad(np.median(windows, axis=2), ((3, 3), (0, 0)), "edge")
    steps = np.sort(np.hypot(*np.diff(windows, axis=2).transpose(1, 0, 2)), axis=1)[:, 3]
    allowed = 25 + np.pad(2.5 * steps, 3, "edge") + np.pad(0 * steps, 3, constant_values=6 * steps.max())
    out, back = np.hypot(*(plan - np.roll(plan, 1, 0)).T), np.hypot(*(plan - np.roll(plan, -1, 0)).T)
    # The end of a long straight is far from its neighbours too, but the line does not come back from it.
    returns = np.hypot(*(np.roll(plan, 1, 0) - np.roll(plan, -1, 0)).T) < 0.5 * np.maximum(out, back)
    away = np.hypot(*(plan - local).T)
    strays = (away > allowed) & (returns | (away > 20 * allowed))
    strays |= (
        np.hypot(*(plan - np.median(plan, axis=0)).T)
        > 10 * np.median(np.abs(plan - np.median(plan, axis=0))) + MAX_LENGTH
    )
    if strays.any():
        first = centre_line.place(trace[strays][0, 4])
        centre_line.notices.append(f"{strays.sum()} stray points were left out, the first at {first}.")
    return np.asarray(trace[~strays])


def _noise(trace: Floats) -> float:
    """Metres of scatter across the line. Unlike a corner, noise bends it the other way at each point."""
    if len(trace) < 30:
        return 0.0
    wobble, way = np.diff(trace[:, :2], 4, axis=0), trace[4:, :2] - trace[:-4, :2]
    across = (wobble[:, 0] * way[:, 1] - wobble[:, 1] * way[:, 0]) / np.maximum(np.hypot(*way.T), 1e-9)
    return min(float(np.median(np.abs(across))) / (0.6745 * math.sqrt(70)), 5.0)


def _without_jitter(trace: Floats) -> tuple[Floats, float]:
    """Averages a dense line, and drops the jitter of a standstill. Also returns the noise that is left."""
    lag = 1
    while lag < len(trace) / 40 and np.quantile(np.hypot(*(trace[lag:, :2] - trace[:-lag, :2]).T), 0.7) < 30:
        lag *= 2
    spacing = np.quantile(np.hypot(*(trace[lag:, :2] - trace[:-lag, :2]).T), 0.7) / lag
    block = min(int(4 / spacing), len(trace) // 40)
    if block > 1 and _noise(trace) > spacing / 20:
        trace = trace[: len(trace) // block * block].reshape(-1, block, 5).mean(axis=1)
    noise, kept, points = _noise(trace), [0], trace[:, :2].tolist()
    for index, point in enumerate(points):
        if math.dist(point, points[kept[-1]]) >= 0.5 + 4 * noise:
            kept.append(index)
    trace = trace[kept]
    for _ in range(50 if noise > _NOISY else 0):
        steps = np.diff(trace[:, :2], axis=0)
        short = np.minimum(np.hypot(*steps[1:].T), np.hypot(*steps[:-1].T)) < 10 * noise
        backward = np.pad(((steps[1:] * steps[:-1]).sum(axis=1) < 0) & short, 1)
        if not backward.any():
            break
        trace = trace[~backward]
    return trace, noise


def _passes(plan: Floats, anchor: int) -> list[int]:
    """The indices at which the line passes its point `anchor` in the same direction: one for each lap."""
    gaps, found, reach = np.hypot(*(plan - plan[anchor]).T), [], int(_OVERLAP / STEP)
    near = np.flatnonzero(gaps < _SAME_PLACE)
    for visit in np.split(near, np.flatnonzero(np.diff(near) > 20) + 1):
        at = int(visit[gaps[visit].argmin()])
        if at in (0, len(plan) - 1) and gaps[at] > STEP:
            continue  # The line ends before it gets there.
        shifts = np.arange(-min(at, anchor, reach), min(len(plan) - max(at, anchor), reach + 1))
        apart = np.hypot(*(plan[at + shifts] - plan[anchor + shifts]).T)
        if np.all(apart < _SAME_PLACE + 0.12 * STEP * np.abs(shifts)):
            found.append(at)
    return found


def _cut_to_a_lap(trace: Floats, spacing: float, tolerance: float, notices: list[str]) -> tuple[Floats, bool]:
    plan, shortest = trace[:, :2], SHORTEST / STEP
    anchors = [int(share * (len(plan) - 1)) for share in (0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.03, 0)]
    passes = max((_passes(plan, anchor) for anchor in anchors), key=len)
    laps = sorted((end - start, start) for start, end in pairwise(passes) if end - start >= shortest)
    if laps:
        size, start = laps[(len(laps) - 1) // 2]
        lap, miss = trace[start : start + size + 1].copy(), plan[start] - plan[start + size]
        ahead = plan[start + 3] - plan[start]
        ahead /= np.hypot(*ahead)
        # GPS drift leaves the lap's ends apart. Only the sideways gap is closed, which keeps the length.
        lap[:, :2] += np.linspace(0, 1, len(lap))[:, None] * (miss - ahead * miss.dot(ahead))
        lap[:, 2] += np.linspace(0, lap[0, 2] - lap[-1, 2], len(lap))
        if len(trace) > 1.2 * size:
            notices.append(f"it holds {len(trace) / size:.1f} laps, of which one was taken.")
        elif len(trace) > 1.01 * size + 1:
            notices.append(
                f"{(len(trace) - size - 1) * STEP:.0f} m before or after its one lap were left out."
            )
        lap = lap[:-1]
        return np.roll(lap, -int(np.hypot(*(lap[:, :2] - plan[0]).T).argmin()), axis=0), True
    if len(plan) * STEP < 2 * MAX_LENGTH and (turn := turning_point(plan, tolerance)) is not None:
        notices.append("it comes back the way that it went, so the way out runs from point to point.")
        return trace[: turn + 1], False
    gap = math.dist(plan[0], plan[-1])
    if gap > max(3 * spacing, 30) and (loop := _loop_with_a_tail(plan, tolerance)):
        tail = (len(plan) - len(plan[loop])) * STEP
        notices.append(f"a dead end of {tail:.0f} m, which leads to the loop or from it, was left out.")
        return trace[loop], True
    if gap > max(_WIDEST_GAP * len(trace) * STEP, 2.5 * spacing):
        notices.append(f"its ends lie {gap:.0f} m apart, so it runs from point to point.")
        return trace, False
    if gap > max(3 * spacing, 30):
        notices.append(f"a gap of {gap:.0f} m between its ends was closed.")
    return trace, True


def _loop_with_a_tail(plan: Floats, tolerance: float) -> slice | None:
    """The loop, if one end of the line runs into the line itself."""
    tail = int(0.4 * len(plan))
    from_end, from_start = np.hypot(*(plan[:tail] - plan[-1]).T), np.hypot(*(plan[::-1][:tail] - plan[0]).T)
    if from_end.min() < tolerance + STEP:
        return slice(int(from_end.argmin()), -1)
    if from_start.min() < tolerance + STEP:
        return slice(1, len(plan) - int(from_start.argmin()))
    return None


def _without_dead_ends(trace: Floats, closed: bool, tolerance: float, centre_line: CentreLine) -> Floats:
    found = dead_ends(trace[:, :2], closed, tolerance)
    if not found or len(kept := np.delete(trace, np.concatenate(found), axis=0)) < FEWEST_POINTS:
        return trace
    lost = length_of(trace, closed) - length_of(kept, closed)
    near = centre_line.place(min(trace[samples[0], 4] for samples in found))
    what = (
        f"a dead end near {near} was"
        if len(found) == 1
        else f"{len(found)} dead ends, the first near {near}, were"
    )
    centre_line.notices.append(f"{what} left out: {lost:.0f} m there and back.")
    return resampled(kept, STEP, closed)


def _with_usable_widths(trace: Floats, closed: bool, centre_line: CentreLine) -> Floats:
    for row in np.flatnonzero((trace[:, 3] < MIN_WIDTH) | (trace[:, 3] > MAX_WIDTH))[:1]:
        where = f"{trace[row, 3]:.1f} m wide near {centre_line.place(trace[row, 4])}"
        centre_line.notices.append(
            f"the road is {where}, and was kept within {MIN_WIDTH:g} to {MAX_WIDTH:g} m."
        )
    trace[:, 3] = np.clip(
        smoothed(np.clip(trace[:, 3], MIN_WIDTH, MAX_WIDTH), 2, closed), MIN_WIDTH, MAX_WIDTH
    )
    return trace


def _with_drivable_corners(trace: Floats, closed: bool, centre_line: CentreLine) -> Floats:
    for attempt in range(60):
        tight = np.abs(directions(trace, closed)[1]) * np.clip(trace[:, 3] / 2 + 2, 7, 10) > 1
        # A model that is all corners would shrink to a point.
        if not tight.any() or len(trace) * STEP < SHORTEST / 2:
            break
        if not attempt:
            at = int(tight.argmax())
            where = f"at {place_name(trace[at])}, near {centre_line.place(trace[at, 4])}"
            corners = int((np.diff(np.flatnonzero(tight)) > 10).sum()) + 1
            centre_line.notices.append(
                f"a tight corner {where}, was eased."
                if corners == 1
                else f"{corners} tight corners were eased, the first {where}."
            )
        share = smoothed(spread(tight, 5, closed).astype(float), 2, closed)[:, None]
        trace[:, :2] += share * (smoothed(trace[:, :2], 2, closed) - trace[:, :2])
        trace = resampled(trace, STEP, closed)
    return trace


def _smoothed_heights(heights: Floats, closed: bool, noise: float, notices: list[str]) -> Floats:
    """Smooths heights until they can be driven, and shifts them so that the lowest is 0."""
    sigma = 25.0 if noise > _NOISY else 6.0
    for attempt in range(12):
        heights = smoothed(heights, sigma * 1.4**attempt, closed)
        if np.abs(np.diff(heights)).max() <= _STEEPEST * STEP:
            break
        if not attempt:
            notices.append(f"slopes steeper than {_STEEPEST:.0%} were eased.")
    return np.asarray(heights - heights.min())
