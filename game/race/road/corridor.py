"""Limits a racing line so that it misses a course's obstacles, and takes its rings, ramps, pads and walls."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.physics.scalars import clamp, lerp
from game.track.layout.pieces.banks import BANKS, full_stretch, sections_of
from game.track.model import Floats, Part, Route

SNAGS = ("boom", "sandbank")
_CLEARANCE = 3.0  # m from a buoy or a sandbank to the middle of any craft that passes it
_INSIDE = 1.0  # m less than that, within a ring or a ramp
_LEAD = 2  # samples before and beyond a part
_JUMP_LANE = 1.0  # m either side of the middle
_RIDDEN = {"bowl": (0.58, 0.72, 0.72), "wall": (0.7, 0.72, 0.5)}
_BESIDE = 0.1
_WORTH_RIDING = 115.0  # degrees: in a shorter corner the longer way round costs more than the speed gains
_CLIMBING = 16  # samples
_WORTH = {"pillar": math.inf, "vent": 8.0, "pad": 5.0, "puddle": 5.0}
"""The metres that a line goes out of its way for each. The first has the first say."""
_ROOM_TO_PASS, _WIDE_BERTH, _PILLAR_CLEARANCE = 1.3, 2.0, 2.4  # m
_SETTLING = 3  # samples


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


def way_past_pillar(pillar: Part, offset: float, half_width: float) -> tuple[float, float]:
    """The least and the greatest offset that miss it: on this offset's side, if there is room there."""
    left, right = pillar.high + _PILLAR_CLEARANCE, pillar.low - _PILLAR_CLEARANCE
    if right < -half_width or (2 * offset > pillar.low + pillar.high and left < half_width):
        return left, math.inf
    return -math.inf, right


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


def passages_on_the_road(route: Route, rides: bool) -> Iterator[Passage]:
    """Down the middle of a big jump. If it `rides`, high round bowls and walls; if not, beside walls."""
    for part in (part for piece in route.pieces for part in piece.parts):
        if part.kind == "jump":
            yield Passage(part.start, part.end, -_JUMP_LANE, _JUMP_LANE)
        elif part.kind in BANKS and rides and _turn_of(route, part) > _WORTH_RIDING:
            yield from _round_a_bank(route, part, *_RIDDEN[part.kind])
        elif part.kind == "wall":
            yield from _round_a_bank(route, part, None, _BESIDE, _BESIDE)


def _turn_of(route: Route, part: Part) -> float:
    """Degrees."""
    east, north, _ = np.diff(route.points[int(part.start) : int(part.end)], axis=0).T
    return math.degrees(np.ptp(np.unwrap(np.arctan2(north, east))))


def _round_a_bank(
    route: Route, bank: Part, least: float | None, most: float, at_the_ends: float
) -> Iterator[Passage]:
    """Each is a share of the way from its foot to its rim."""
    first, last = full_stretch(bank)
    for sample, section in sections_of(bank, route.half_widths).items():
        inside = min(sample - first, last - sample) / _CLIMBING + 0.5
        high = section.offset_at(lerp(at_the_ends, most, clamp(inside, 0.0, 1.0)))
        low = section.offset_at(least) if least and inside > 1 else -bank.side * math.inf
        yield Passage(sample, sample, *sorted((low, high)))


def detours_from(offsets: Floats, route: Route) -> Iterator[Passage]:
    """Round the pillars, vents and puddles near that line, and over the pads that are worth the way."""
    parts = (part for piece in route.pieces for part in piece.parts if part.kind in _WORTH and not part.side)
    for part in sorted(parts, key=lambda part: list(_WORTH).index(part.kind)):
        offset, half = offsets[round(part.middle)], route.half_widths[round(part.middle)]
        ways = [way_over(part, _ROOM_TO_PASS)] if part.kind == "pad" else ways_round(part, half)
        detours = [(max(low - offset, offset - high), low, high) for low, high in ways]
        if detours and (shortest := min(detours))[0] < _WORTH[part.kind]:
            yield Passage(part.start - _SETTLING, part.end, *shortest[1:])


def ways_round(part: Part, half_width: float) -> list[tuple[float, float]]:
    """The offsets that pass it on each side that has room. They keep a wide berth if the road allows."""
    room = half_width - _ROOM_TO_PASS
    least, wide = (_PILLAR_CLEARANCE,) * 2 if part.kind == "pillar" else (_ROOM_TO_PASS, _WIDE_BERTH)
    ways = []
    if part.low - least >= -room:
        ways.append((-room, max(part.low - wide, -room)))
    if part.high + least <= room:
        ways.append((min(part.high + wide, room), room))
    return ways


def corridor(route: Route, room: Floats, passages: Iterable[Passage]) -> tuple[Floats, Floats]:
    """For each sample, the offsets within `room` that take every passage, or else the earlier ones."""
    lows, highs = -room, room.copy()
    for start, end, low, high in passages:
        along = slice(int(start) - _LEAD, int(end) + _LEAD + 2)
        lows[along] = np.clip(low, lows[along], highs[along])
        highs[along] = np.clip(high, lows[along], highs[along])
    return lows, highs
