"""Takes a GPS receiver's faults out of a line, and leaves a line that was traced on a map as it is."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.config.tracks.track import MAX_LENGTH
from game.importers.circuit.line import CentreLine
from game.language import translatable
from game.language.remarks import Remark
from game.track.build.shapes import spread
from game.track.layout.ribbon import STEP, directions, interpolated, path_distances, resampled, smoothed
from game.track.model import Floats

NOISY = 0.15
"""Metres of scatter that a surveyed line never has."""
_SPARSE = 15.0
_MOST_STEP_CHANGE = 25.0  # m, with the worst scatter that is smoothed
_FEWEST_JUDGED = 30
_DEEPEST_CUT = 5.0
"""How far inside its point a corner's curve may pass."""
_LENGTH_KEEPING = 0.7
"""A corner's point moved out by this share of the cut gives the curve the length of its two sides."""
_SCRIBBLE_SAMPLES = 20


def steps_of(trace: Floats) -> Floats:
    return np.asarray(np.hypot(*np.diff(trace[:, :2], axis=0).T))


def without_strays(trace: Floats, centre_line: CentreLine) -> Floats:
    if len(trace) < _FEWEST_JUDGED:
        return trace
    plan = trace[:, :2]
    windows = sliding_window_view(plan, 7, axis=0)
    away = np.hypot(*(plan - np.pad(np.median(windows, axis=2), ((3, 3), (0, 0)), "edge")).T)
    steps = np.sort(np.hypot(*np.diff(windows, axis=2).transpose(1, 0, 2)), axis=1)[:, 3]
    allowed = 25 + np.pad(2.5 * steps, 3, "edge") + np.pad(0 * steps, 3, constant_values=6 * steps.max())
    before, after = np.roll(plan, 1, 0), np.roll(plan, -1, 0)
    # The tip of a hairpin is far from its neighbours too, but the line comes back from it the other way.
    returns = np.hypot(*(before - after).T) < np.minimum(np.pad(5 + 3 * steps, 3, "edge"), away / 2)
    turns_back = ((before - np.roll(plan, 3, 0)) * (np.roll(plan, -3, 0) - after)).sum(axis=1) < -(_SPARSE**2)
    strays = (away > allowed) & ((returns & ~turns_back) | (away > 20 * allowed))
    from_middle = plan - np.median(plan, axis=0)
    strays |= np.hypot(*from_middle.T) > 10 * np.median(np.abs(from_middle)) + MAX_LENGTH
    if strays.any():
        first, count = int(strays.argmax()), int(strays.sum())
        what = f"{count} stray points were left out, the first" if count > 1 else "a stray point was left out"
        centre_line.notices.append(
            Remark(
                f"{what} at {centre_line.place(trace[first, 4])}, {away[first]:.0f} m off.",
                translatable("Stray points were left out."),
            )
        )
    return np.asarray(trace[~strays])


def keeps_its_pace(trace: Floats) -> bool:
    """Whether a vehicle could make its steps in even times. Some programs give a traced line such times."""
    return bool(np.quantile(np.abs(np.diff(steps_of(trace))), 0.9) < _MOST_STEP_CHANGE)


def without_jitter(trace: Floats, may_be_traced: bool = True) -> tuple[Floats, float]:
    """The line without its scatter, and the metres of scatter that were found."""
    trace = _averaged(trace)
    noise = _noise(trace, may_be_traced)
    if noise > NOISY:
        trace = _thinned(trace, 2 * noise)
        spacing = float(np.median(steps_of(trace))) if len(trace) > 1 else STEP
        # It is smoothed from fix to fix, and so least in a hairpin, where a vehicle is slow.
        trace, sigma = _with_gaps_filled(trace, spacing), (60 * noise * math.sqrt(spacing)) ** 0.4 / spacing
        trace[:, :2] = _smoothed_twice(trace[:, :2], sigma)
    return _thinned(trace, 0.5), noise


def _averaged(trace: Floats) -> Floats:
    """Averages fixes that lie so close together that their scatter hides the way."""
    lag = 1
    while lag < len(trace) / 40 and np.quantile(np.hypot(*(trace[lag:, :2] - trace[:-lag, :2]).T), 0.7) < 30:
        lag *= 2
    spacing = np.quantile(np.hypot(*(trace[lag:, :2] - trace[:-lag, :2]).T), 0.7) / lag
    block = min(int(4 / max(spacing, 1e-6)), len(trace) // 40)
    if block > 1 and _noise(trace) > spacing / 20:
        return np.asarray(trace[: len(trace) // block * block].reshape(-1, block, 5).mean(axis=1))
    return trace


def _noise(trace: Floats, may_be_traced: bool = True) -> float:
    """Metres of scatter across the line. Unlike a corner, noise bends it the other way at each point."""
    steps = np.maximum(steps_of(trace), 1e-3)
    if len(trace) < _FEWEST_JUDGED:
        return 0.0
    spacing, ratios = float(np.median(steps)), np.abs(np.diff(np.log(steps)))
    # A receiver's steps change slowly with its speed. Those of a line on a map follow the bends.
    is_sparse = may_be_traced and spacing > _SPARSE
    if is_sparse and np.median(ratios) > 0.2:
        return 0.0
    ahead, way = np.diff(trace[:, :2], 4, axis=0), trace[4:, :2] - trace[:-4, :2]
    wobbles = (ahead[:, 0] * way[:, 1] - ahead[:, 1] * way[:, 0]) / np.maximum(np.hypot(*way.T), 1e-9)
    noise = float(np.median(np.abs(wobbles))) / (0.6745 * math.sqrt(70))
    # Noise turns the line to and fro. A road that is only uneven in its steps goes on turning one way.
    bends = directions(trace, False)[1]
    if np.mean(bends[1:] * bends[:-1] < 0) < 0.4:
        return 0.0
    return min(noise, 0.07 * spacing if is_sparse else 5.0)


def _thinned(trace: Floats, least_step: float) -> Floats:
    kept, points = [0], trace[:, :2].tolist()
    for index, point in enumerate(points):
        if math.dist(point, points[kept[-1]]) >= least_step:
            kept.append(index)
    return trace[kept]


def _with_gaps_filled(trace: Floats, spacing: float) -> Floats:
    counts = np.concatenate([[0], np.cumsum(np.clip(steps_of(trace) // (1.5 * spacing), 1, 50))])
    return interpolated(np.arange(counts[-1] + 1), counts, trace)


def _smoothed_twice(plan: Floats, sigma: float) -> Floats:
    """Smoothing what the first pass took away gives the corners their size back."""
    once = smoothed(plan, sigma, False)
    return once + smoothed(plan - once, sigma, False)


def curve_through(trace: Floats, closed: bool) -> Floats:
    """Even samples of a smooth curve as long as the line. A closed one ends where it starts."""
    if closed:
        trace = np.vstack([trace[-2:], trace, trace[:3]])
    sides = np.maximum(steps_of(trace), 1e-6)
    ways = np.diff(trace, axis=0) / sides[:, None]
    turns = ways[1:] - ways[:-1]
    # Each corner becomes a parabola, which leaves the side before it and joins the one after.
    reach = np.minimum(
        4 * _DEEPEST_CUT / (np.hypot(*turns[:, :2].T) + 1e-9), np.minimum(sides[:-1], sides[1:])
    )
    back, on = (np.minimum(reach, each / 2)[:, None] for each in (sides[:-1], sides[1:]))
    trace = trace.copy()
    trace[1:-1, :2] -= _LENGTH_KEEPING * turns[:, :2] * np.sqrt(back * on) / 4
    ways = np.diff(trace, axis=0) / sides[:, None]
    shares = np.linspace(0, 1, 17 if len(trace) < 20_000 else 3)[:, None, None]
    curves = trace[1:-1] - (1 - shares) ** 2 * back * ways[:-1] + shares**2 * on * ways[1:]
    curve = curves.transpose(1, 0, 2).reshape(-1, 5)
    if closed:
        beyond = len(shares) * 3 // 2
        curve = curve[beyond:-beyond]
        curve[[0, -1], 4] = trace[[2, -4], 4]
        return resampled(curve, STEP, False)
    return resampled(np.vstack([trace[:1], curve, trace[-1:]]), STEP, False)


def without_scribbles(trace: Floats) -> Floats:
    """A receiver that stands still wanders round and round on one spot, as no road does."""
    for _ in range(8):
        if len(trace) < 4 * _SCRIBBLE_SAMPLES:
            break
        turned = np.cumsum(np.abs(directions(trace, False)[1])) * STEP
        later, earlier = slice(_SCRIBBLE_SAMPLES, None), slice(-_SCRIBBLE_SAMPLES)
        on_the_spot = np.hypot(*(trace[later, :2] - trace[earlier, :2]).T) < 0.4 * _SCRIBBLE_SAMPLES * STEP
        middles = np.pad(on_the_spot & (turned[later] - turned[earlier] > 8), _SCRIBBLE_SAMPLES // 2)
        kept = trace[~spread(middles, _SCRIBBLE_SAMPLES // 2, False)]
        if not len(trace) / 4 < len(kept) < len(trace):
            break
        trace = resampled(kept, STEP, False)
    return trace


def length_of(trace: Floats, closed: bool) -> float:
    """In plan."""
    return float(path_distances(np.vstack([trace, trace[:1]])[: None if closed else -1, :2])[-1])
