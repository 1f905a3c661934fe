"""Limits a racing line so that it misses a course's obstacles, and takes its rings and ramps."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.track.model import Floats, Part, Route

SNAGS = ("boom", "sandbank")
_CLEARANCE = 3.0  # m from a buoy or a sandbank to the middle of any craft that passes it
_INSIDE = 1.0  # m less than that, within a ring or a ramp
_LEAD = 2  # samples before and beyond a part


class Passage(NamedTuple):
    """From one sample to another, the line must keep between two offsets."""

    start: float
    end: float
    low: float
    high: float


def way_past(part: Part, clearance: float = _CLEARANCE) -> tuple[float, float]:
    """The least and the greatest offset that miss a line of floats or a sandbank, on its roomier side."""
    if part.low + part.high < 0:
        return part.high + clearance, math.inf
    return -math.inf, part.low - clearance


def way_over(part: Part, room: float) -> tuple[float, float]:
    """The offsets that keep `room` within its sides, or its middle if it is too narrow for that."""
    room = min(room, (part.high - part.low) / 2)
    return part.low + room, part.high - room


def passages_afloat(route: Route, clearance: float = _CLEARANCE) -> Iterator[Passage]:
    for part in (part for piece in route.pieces for part in piece.parts):
        if part.kind in SNAGS:
            yield Passage(part.start, part.end, *way_past(part, clearance))
        elif part.kind in ("ring", "ramp"):
            yield Passage(part.start, part.end, *way_over(part, max(clearance - _INSIDE, _INSIDE)))


def corridor(route: Route, room: Floats, passages: Iterable[Passage] | None = None) -> tuple[Floats, Floats]:
    """For each sample, the offsets within `room` that take every passage; unset, those afloat."""
    lows, highs = -room, room.copy()
    for start, end, low, high in passages_afloat(route) if passages is None else passages:
        along = slice(int(start) - _LEAD, int(end) + _LEAD + 2)
        lows[along] = np.clip(low, lows[along], highs[along])
        highs[along] = np.clip(high, lows[along], highs[along])
    return lows, highs
