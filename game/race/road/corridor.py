"""Limits a racing line so that it misses a course's obstacles, and takes its rings and ramps."""

import math

import numpy as np

from game.track.model import Floats, Part, Route

SNAGS = ("boom", "sandbank")
_CLEARANCE = 3.0  # m from a buoy or a sandbank to the middle of a craft that passes it
_INSIDE = 2.0  # m within a ring or a ramp
_LEAD = 2  # samples before and beyond a part


def way_past(part: Part) -> tuple[float, float]:
    """The least and the greatest offset that miss a line of floats or a sandbank, on its roomier side."""
    if part.low + part.high < 0:
        return part.high + _CLEARANCE, math.inf
    return -math.inf, part.low - _CLEARANCE


def corridor(route: Route, room: Floats) -> tuple[Floats, Floats]:
    """For each sample, the offsets within `room` that miss every snag, and take every ring and ramp."""
    lows, highs = -room, room.copy()
    for part in (part for piece in route.pieces for part in piece.parts):
        if part.kind in SNAGS:
            low, high = way_past(part)
        elif part.kind in ("ring", "ramp"):
            low, high = part.low + _INSIDE, part.high - _INSIDE
        else:
            continue
        along = slice(int(part.start) - _LEAD, int(part.end) + _LEAD + 2)
        lows[along] = np.clip(low, lows[along], highs[along])
        highs[along] = np.clip(high, lows[along], highs[along])
    return lows, highs
