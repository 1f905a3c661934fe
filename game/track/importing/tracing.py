"""From a surveyed, traced or recorded line to one road that a car can drive."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.config.tracks.track import MAX_LENGTH, MAX_WIDTH, MIN_WIDTH
from game.files.errors import InputError
from game.importers.circuit.line import CentreLine
from game.language import translatable
from game.language.remarks import Remark, reworded
from game.track.importing import cleaning, laps, room
from game.track.importing.cleaning import NOISY, length_of
from game.track.importing.dead_ends import dead_ends, turning_point
from game.track.importing.scaling import MODEL_LENGTH, too_short
from game.track.layout.crossings import place_name
from game.track.layout.ribbon import SHORTEST, STEP, resampled, smoothed
from game.track.model import Flags, Floats

Shape = Literal["loop", "open"]
FEWEST_POINTS = 4
MAX_RECORDED = 3_000_000.0
"""The longest recording in metres, counting all its laps."""
_USUAL_WIDTH = 12.0
_STEEPEST = 0.23
_SHARPEST_CREST = 1 / 300
_BOTH_LANES = 7.5
"""How far the way back along a road may lie from the way out."""


@dataclass(frozen=True)
class TracedRoad:
    trace: Floats
    """With a sample every `STEP`."""
    closed: bool
    source: Floats
    """The file's own points, which it should follow. Of several laps, those of the one that was taken."""
    file_length: float
    """Of the same stretch in the file, without its noise."""
    is_cramped: bool
    """Whether so much of it was too tight for a car that it may be a model's."""


def road_from(centre_line: CentreLine, shape: Shape | None = None) -> TracedRoad:
    """Without a `shape` the line's ends decide. Each repair is added to `centre_line.notices`."""
    source, marks = _points_of(centre_line)
    is_recording = centre_line.is_recording and cleaning.keeps_its_pace(source)
    for may_be_traced in (False,) if is_recording else (True, False):
        points, noise = cleaning.without_jitter(source, may_be_traced)
        _check_length(centre_line, length_of(points, True), MAX_RECORDED)
        meets = shape != "open" and laps.ends_meet(points)
        trace, shortening = _even(points, meets, noise)
        spans = laps.laps_of(trace)
        # Nobody traces several laps, so then even a sparse line's scatter is noise.
        if not spans or len(trace) < 1.5 * (spans[0][1] - spans[0][0]) or _is_a_detour(trace, spans):
            break
    if noise > NOISY and length_of(points, False) < 0.99 * length_of(source, False):
        lengths = f"{length_of(source, False):.0f} m became {length_of(points, False):.0f} m"
        centre_line.notices.append(
            Remark(
                f"its points scatter like a GPS receiver's, and were smoothed: {lengths}.",
                translatable("Its points scattered like a GPS receiver's, and were smoothed."),
            )
        )
    if spans:
        trace, closed, count = _one_lap(trace, spans, shape, centre_line)
    else:
        if shape == "loop" and not meets:
            trace, shortening = _even(points, True, noise)
        trace, closed = _one_way(trace, shape, meets, noise, centre_line)
        count = 1.0
    gap = math.dist(points[0, :2], points[-1, :2])
    if (
        closed
        and count < 1.01
        and (meets or shape == "loop")
        and gap > max(3 * np.median(cleaning.steps_of(points)), 30)
    ):
        centre_line.notices.append(
            Remark(
                f"a gap of {gap:.0f} m between its ends was closed.",
                translatable("A gap of {length} m was closed."),
                length=gap,
            )
        )
    if count > 1.5:
        source = source[(source[:, 4] >= trace[:, 4].min()) & (source[:, 4] <= trace[:, 4].max())]
    _check_length(centre_line, length_of(trace, closed), 2 * MAX_LENGTH)
    even = resampled(trace, STEP, closed)
    shortening *= length_of(trace, closed) / length_of(even, closed)
    trace = _without_dead_ends(even, closed, noise, centre_line)
    length = length_of(trace, closed) * shortening
    _check_length(centre_line, length, MAX_LENGTH)
    is_cramped = bool(closed and length < MODEL_LENGTH and room.too_tight(trace, closed).mean() > 0.08)
    trace = _with_room(trace, closed, length, centre_line)
    trace[:, 2] = _drivable_heights(trace[:, 2], closed, noise, centre_line.notices)
    if closed:
        trace = np.roll(trace, -laps.start_of(trace, marks, count < 1.5), axis=0)
        if shape == "open":
            trace, closed = trace[: -int(laps.SAME_PLACE / STEP)], False
    return TracedRoad(trace, closed, source, length, is_cramped)


def _points_of(centre_line: CentreLine) -> tuple[Floats, Floats]:
    """The file's points without the strays, and the places at which its laps begin."""
    count = len(centre_line.plan)
    heights = np.zeros(count) if centre_line.heights is None else centre_line.heights
    widths = np.full(count, _USUAL_WIDTH) if centre_line.widths is None else centre_line.widths
    trace = np.column_stack([centre_line.plan, heights, widths, centre_line.lines])
    for row in np.flatnonzero(~(np.abs(trace[:, :4]).max(axis=1) < 1e8))[:1]:
        raise centre_line.error("has a number that is too large to be metres.", trace[row, 4])
    # A GPS logger repeats its last position until it has a new one, so repeats are dropped.
    trace = trace[np.diff(trace[:, :2], axis=0, prepend=np.nan).any(axis=1)]
    if len(trace) < FEWEST_POINTS:
        raise InputError(
            centre_line.path,
            f"has {len(trace)} different points, but a circuit needs at least {FEWEST_POINTS}.",
        )
    trace = cleaning.without_strays(trace, centre_line)
    _check_length(centre_line, length_of(trace, True), math.inf)
    # A circuit keeps its own coordinates, unless they lie so far out that the physics would lose precision.
    middle = (trace[:, :2].min(axis=0) + trace[:, :2].max(axis=0)) / 2
    if np.abs(middle).max() > 5000:
        trace[:, :2] -= middle
    return trace, trace[np.searchsorted(trace[:-1, 4], centre_line.lap_starts), :2]


def _even(points: Floats, closed: bool, noise: float) -> tuple[Floats, float]:
    """The curve through the points, and the ratio of their length to its own."""
    if closed and math.dist(points[0, :2], points[-1, :2]) < 0.5:
        points = points[:-1]
    trace = cleaning.curve_through(points, closed)
    ratio = length_of(points, closed) / length_of(trace, False)
    is_dense = np.median(cleaning.steps_of(points)) < 10 and len(trace) * STEP > MODEL_LENGTH
    return cleaning.without_scribbles(trace) if is_dense or noise > NOISY else trace, ratio


def _check_length(centre_line: CentreLine, length: float, most: float) -> None:
    limits = f"{SHORTEST:.0f} m to {MAX_LENGTH / 1000:.0f} km"
    cause = Remark(
        f"is {length:,.0f} m long, but a lap should be {limits}.",
        translatable("It is {length} m long, but should be {least} to {most} m."),
        length=length,
        least=SHORTEST,
        most=MAX_LENGTH,
    )
    if length < SHORTEST:
        raise too_short(centre_line, cause, length)
    if length > most:
        raise InputError(
            centre_line.path,
            reworded(cause, f"{cause} If its numbers are not metres, --scale converts them."),
        )


def _is_a_detour(trace: Floats, spans: list[tuple[int, int]]) -> bool:
    """Whether the laps are a short part of a road between two places, and not a circuit."""
    start, end = min(spans)
    is_short = max(spans)[1] - start < 2 * (end - start) - 10 and len(trace) > 3 * (end - start)
    return is_short and math.dist(trace[0, :2], trace[-1, :2]) > 300


def _one_lap(
    trace: Floats, spans: list[tuple[int, int]], shape: Shape | None, centre_line: CentreLine
) -> tuple[Floats, bool, float]:
    """The road of a line that goes round, whether it is a loop, and how many laps the line holds."""
    start, end = min(spans)
    count, notices = (len(trace) - 1) / (end - start), centre_line.notices
    if shape != "loop" and _is_a_detour(trace, spans):
        near = centre_line.place(trace[start, 4])
        notices.append(
            Remark(
                f"a round of {(end - start) * STEP:.0f} m near {near}, which it drives twice, was left out.",
                translatable("{length} m that are no part of the road were left out."),
                length=(end - start) * STEP,
            )
        )
        return np.vstack([trace[:start], trace[end:]]), False, 1.0
    lap = laps.typical_lap(trace, spans)
    if count > 1.2:
        notices.append(
            Remark(
                f"it holds {count:.1f} laps, of which one was taken.",
                translatable("It holds several laps, of which one was taken."),
            )
        )
    elif count > 1.01:
        notices.append(
            Remark(
                f"{(len(trace) - len(lap)) * STEP:.0f} m before or after its one lap were left out.",
                translatable("{length} m that are no part of the road were left out."),
                length=(len(trace) - len(lap)) * STEP,
            )
        )
    return np.roll(lap, -laps.nearest_sample(lap, trace[0]), axis=0), True, count


def _one_way(
    trace: Floats, shape: Shape | None, meets: bool, noise: float, centre_line: CentreLine
) -> tuple[Floats, bool]:
    """The road of a line that holds no whole lap, and whether it is a loop."""
    notices, length = centre_line.notices, len(trace) * STEP
    # A model's straights lie as close together as the two lanes of a real road.
    lanes = _BOTH_LANES if length > MODEL_LENGTH else min(0.6 + 4 * noise, _BOTH_LANES)
    if shape != "loop" and length < 2 * MAX_LENGTH and (turn := turning_point(trace, lanes)) is not None:
        notices.append(
            Remark(
                "it comes back the way that it went, so the way out runs from point to point.",
                translatable("It comes back the way that it went, so only the way out was taken."),
            )
        )
        return trace[: turn + 1], False
    if meets or shape == "loop":
        return trace[:-1], True
    if shape is None and (loop := laps.loop_with_a_tail(trace, lanes)) is not None:
        tail = length - len(loop) * STEP
        notices.append(
            Remark(
                f"a dead end of {tail:.0f} m, which leads to the loop or from it, was left out.",
                translatable("{length} m that are no part of the road were left out."),
                length=tail,
            )
        )
        return loop, True
    if shape is None:
        gap = math.dist(trace[0, :2], trace[-1, :2])
        notices.append(
            f"its ends lie {gap:.0f} m apart, so it runs from point to point. --shape loop joins them."
        )
    return trace, False


def _without_dead_ends(trace: Floats, closed: bool, noise: float, centre_line: CentreLine) -> Floats:
    tolerance = (2.5 if len(trace) * STEP > MODEL_LENGTH else 0.6) + 2 * noise
    found = dead_ends(trace, closed, min(tolerance, _BOTH_LANES))
    if not found or len(kept := np.delete(trace, np.concatenate(found), axis=0)) * STEP < SHORTEST:
        return trace
    lost = length_of(trace, closed) - length_of(kept, closed)
    near = centre_line.place(min(trace[samples[0], 4] for samples in found))
    what = (
        f"a dead end near {near} was"
        if len(found) == 1
        else f"{len(found)} dead ends, the first near {near}, were"
    )
    centre_line.notices.append(
        Remark(
            f"{what} left out: {lost:.0f} m there and back.",
            translatable("{length} m that are no part of the road were left out."),
            length=lost,
        )
    )
    return resampled(kept, STEP, closed)


def _with_room(trace: Floats, closed: bool, length: float, centre_line: CentreLine) -> Floats:
    def note(places: Flags, words: Remark) -> None:
        if places.any():
            at, count = int(places.argmax()), int((np.diff(np.flatnonzero(places)) > 10).sum()) + 1
            where = f"at {place_name(trace[at])}, near {centre_line.place(trace[at, 4])}"
            centre_line.notices.append(
                reworded(words, f"{words} {f'in {count} places, the first ' if count > 1 else ''}{where}.")
            )

    unusable = (trace[:, 3] < MIN_WIDTH - 0.01) | (trace[:, 3] > MAX_WIDTH + 0.01)
    note(
        unusable,
        Remark(
            f"the road's width was kept within {MIN_WIDTH:g} to {MAX_WIDTH:g} m",
            translatable("The road's width was kept within {least} to {most} m."),
            least=MIN_WIDTH,
            most=MAX_WIDTH,
        ),
    )
    trace[:, 3] = np.clip(
        smoothed(np.clip(trace[:, 3], MIN_WIDTH, MAX_WIDTH), 2, closed), MIN_WIDTH, MAX_WIDTH
    )
    note(
        room.too_tight(trace, closed, room.LEAST_RADIUS - 1),
        Remark(
            "a corner too tight for a car was eased",
            translatable("Corners that were too tight for a car were eased."),
        ),
    )
    trace = room.with_room(trace, closed, length)
    widths = room.fitting_widths(trace, closed)
    note(
        widths < trace[:, 3] - 0.5,
        Remark(
            "the road was narrowed to fit beside itself",
            translatable("The road was narrowed where it had no room."),
        ),
    )
    trace[:, 3] = widths
    return trace


def _drivable_heights(heights: Floats, closed: bool, noise: float, notices: list[str]) -> Floats:
    """Smooths heights as much as they are rough, eases the steepest slopes, and makes the lowest 0."""
    for sigma in (25,) if noise > NOISY else (3, 6, 9, 13, 18, 25):
        smooth = smoothed(heights, sigma, closed)
        if np.quantile(np.abs(np.diff(smooth, 2)), 0.9) < _SHARPEST_CREST * STEP**2:
            break
    if np.abs(np.diff(smooth)).max() > _STEEPEST * STEP:
        notices.append(
            Remark(
                f"slopes steeper than {_STEEPEST:.0%} were eased.",
                translatable("Slopes that were too steep were eased."),
            )
        )
        around = np.tile(smooth, 3) if closed else smooth
        eased = (_highest_below(around) - _highest_below(-around)) / 2
        smooth = smoothed(eased[len(smooth) : -len(smooth)] if closed else eased, 3, closed)
    return np.asarray(smooth - smooth.min())


def _highest_below(heights: Floats) -> Floats:
    """The highest profile that is nowhere above these heights and nowhere too steep."""
    ramp = np.arange(len(heights)) * _STEEPEST * STEP
    forward = np.minimum.accumulate(heights - ramp) + ramp
    return np.asarray(np.minimum.accumulate((forward + ramp)[::-1])[::-1] - ramp)
