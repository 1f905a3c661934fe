"""Sets each train's timetable by the pace of a good lap, so that no medal depends on meeting one."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.config.tracks.surfaces import SURFACES
from game.track.hazards import WARNING_TIME
from game.track.layout.ribbon import STEP, Ribbon, smoothed
from game.track.layout.routes import GRID_SAMPLES
from game.track.route import Part, Piece

_START = 3.0  # s into a run at which its countdown ends
# Fitted to the best AI's laps: m/s² on tarmac, and the top speed in m/s.
_CORNERING, _BRAKING, _ACCELERATION = 32.0, 13.0, 7.0
_TYRES = 0.75  # the power of a surface's grip, since some cars win part of it back
_FASTEST = {"car": 50.0, "walker": 17.0, "hover": 34.0}
_QUICKEST, _SLOWEST = 0.77, 1.62
"""Times the estimate: before a `pro` car can be there, and after a `street` car that just wins a medal is."""
_USUAL_PERIOD = 30.0


def arrival(ribbon: Ribbon, sample: int) -> float:
    """Roughly the seconds from the start signal in which a good driver gets there."""
    first = 0 if ribbon.closed else GRID_SAMPLES
    grips = np.array([SURFACES[name].grip ** _TYRES for name in ribbon.surfaces.tolist()])
    bends = np.maximum(np.abs(smoothed(ribbon.curvatures, 6, ribbon.closed)), 1e-4)
    fastest = np.array([_FASTEST[kind] for kind in ribbon.kinds.tolist()])
    speeds = np.minimum(np.sqrt(_CORNERING * grips / bends), fastest)[first : sample + 1].tolist()
    gains = (2 * STEP * grips[first:]).tolist()
    for at in reversed(range(len(speeds) - 1)):
        speeds[at] = min(speeds[at], math.sqrt(speeds[at + 1] ** 2 + _BRAKING * gains[at]))
    speed, seconds = 7.0, 0.8
    for limit, gain in zip(speeds, gains, strict=False):
        speed = min(limit, math.sqrt(speed**2 + _ACCELERATION * gain))
        seconds += STEP / speed
    return seconds


def timed(pieces: Sequence[Piece], ribbon: Ribbon, reverse: bool) -> list[Piece]:
    """As laid, a crossing's timetable holds only the file's `period` and `delay`."""

    def with_trains(part: Part) -> Part:
        if part.kind != "rails" or part.timetable is None:
            return part
        period, delay, lasts = part.timetable
        last, sample = len(ribbon.points) - (not ribbon.closed), round(part.middle)
        seconds = arrival(ribbon.turned_round(), last - sample) if reverse else arrival(ribbon, sample)
        period = period or max(_USUAL_PERIOD, (_SLOWEST - _QUICKEST) * seconds + lasts + WARNING_TIME)
        first = _START + _QUICKEST * seconds - lasts + delay
        return replace(part, timetable=part.timetable._replace(period=period, first=first))

    return [replace(piece, parts=tuple(map(with_trains, piece.parts))) for piece in pieces]
