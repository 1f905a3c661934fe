"""Joins stretches of several roads into one way, with a rounded turn from each to the next."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.track.geometry import Floats, Indices
from game.track.layout.pieces.routing import shifted_piece, turned_piece
from game.track.layout.ribbon import STEP, Ribbon, directions, end_to_end, interpolated, path_distances
from game.track.network.junctions import corner_radius
from game.track.route import Piece

SHARP = math.radians(55)
"""A turn is, between arms that part by less."""
_SHORTEST_TURN = 16.0  # m before the junction at which one begins


class Road(NamedTuple):
    key: str
    """Its place in the track's file, such as `main` or `roads.2`."""
    name: str
    ribbon: Ribbon
    pieces: Sequence[Piece]


class Leg(NamedTuple):
    """A stretch of one road."""

    road: int
    first: int
    steps: int
    """From the first sample to the last."""
    way: int

    def samples(self, ribbon: Ribbon) -> Indices:
        return (self.first + self.way * np.arange(self.steps + 1)) % len(ribbon.points)


def reversed_legs(roads: Sequence[Road], legs: Sequence[Leg]) -> list[Leg]:
    return [
        leg._replace(first=int(leg.samples(roads[leg.road].ribbon)[-1]), way=-leg.way) for leg in legs[::-1]
    ]


def path_over(roads: Sequence[Road], legs: Sequence[Leg], closed: bool) -> tuple[Ribbon, list[Piece]]:
    """A loop's last leg ends where its first one starts."""
    legs = _run_together(legs)
    ways = [_driven(roads[leg.road].ribbon, leg) for leg in legs]
    cuts = [(0, 0), *(_cuts(*pair) for pair in pairwise(ways)), (int(closed), 0)]
    parts: list[Ribbon] = []
    pieces: list[Piece] = []
    for at, (leg, way) in enumerate(zip(legs, ways, strict=True)):
        first, last = cuts[at][1], max(len(way.points) - 1 - cuts[at + 1][0], cuts[at][1])
        kept = way.part(np.arange(first, last + 1))
        parts += [_turn(parts[-1], kept)] if parts else []
        start = sum(len(each.points) for each in parts) - first
        met = _pieces_on(roads[leg.road], leg)
        pieces += [shifted_piece(each, start) for each in met if first < each.start and each.end < last]
        parts.append(kept)
    whole = end_to_end(parts)
    lefts, curvatures = directions(whole.points, closed)
    whole = replace(whole, lefts=lefts, curvatures=curvatures, closed=closed)
    return whole, sorted(pieces, key=lambda piece: piece.start)


def _run_together(legs: Sequence[Leg]) -> list[Leg]:
    joined: list[Leg] = []
    for leg in legs:
        if joined and (joined[-1].road, joined[-1].way) == (leg.road, leg.way):
            joined[-1] = joined[-1]._replace(steps=joined[-1].steps + leg.steps)
        else:
            joined.append(leg)
    return joined


def _driven(ribbon: Ribbon, leg: Leg) -> Ribbon:
    way = ribbon.part(leg.samples(ribbon)[:: leg.way])
    return way if leg.way > 0 else way.turned_round()


def _pieces_on(road: Road, leg: Leg) -> list[Piece]:
    """Measured from the leg's start. On a loop they come again with each lap."""
    ribbon, count = road.ribbon, len(road.ribbon.points)
    pieces, first = list(road.pieces), leg.first
    if leg.way < 0:
        pieces, first = [turned_piece(each, ribbon) for each in pieces], count - (not ribbon.closed) - first
    laps = range(leg.steps // count + 2 if ribbon.closed else 1)
    return [shifted_piece(each, lap * count - first) for lap in laps for each in pieces]


def _cuts(before: Ribbon, after: Ribbon) -> tuple[int, int]:
    """The samples of each that the turn replaces. Its arc is concentric with the junction's corner."""
    into, out = before.forwards[-min(4, len(before.points))], after.forwards[min(3, len(after.points) - 1)]
    angle = max(math.pi - math.acos(float(np.clip(into @ out, -1, 1))), 0.2)
    halves = before.half_widths[-1], after.half_widths[0]
    # In a sharp turn a narrow road's corner comes much sooner, and the turn must not cut across the grass.
    one, other = np.add(halves if angle < SHARP else (max(halves),) * 2, corner_radius(angle))
    if one == other:
        reaches = [one / math.tan(angle / 2)] * 2
    else:
        reaches = [
            (far + own * math.cos(angle)) / math.sin(angle) for own, far in ((one, other), (other, one))
        ]
    first, second = (round(max(each, _SHORTEST_TURN) / STEP) for each in reaches)
    return min(first, int(0.48 * len(before.points))), min(second, int(0.48 * len(after.points)))


def _turn(before: Ribbon, after: Ribbon) -> Ribbon:
    """The samples between them, on a cubic curve."""
    start, end = before.points[-1], after.points[0]
    into, out = _direction(before, -1), _direction(after, 0)
    turn = math.acos(float(np.clip(into[:2] @ out[:2], -1, 1)))
    handle = math.dist(start[:2], end[:2]) / (3 * math.cos(turn / 4) ** 2)
    t = np.linspace(0, 1, 40)[:, None]
    line = (1 - t) ** 2 * (start * (1 + 2 * t) + 3 * t * handle * into)
    line += t**2 * (end * (3 - 2 * t) - 3 * (1 - t) * handle * out)
    along = path_distances(line[:, :2])
    shares = np.linspace(0, 1, max(round(along[-1] / STEP), 1) + 1)[1:-1]
    ends = end_to_end([before.part(np.array([-1])), after.part(np.array([0]))])
    return replace(
        ends.part((shares > 0.5).astype(np.intp)),
        points=interpolated(shares * along[-1], along, line),
        half_widths=np.interp(shares, (0, 1), ends.half_widths),
        tilts=np.interp(shares, (0, 1), ends.tilts),
    )


def _direction(way: Ribbon, end: int) -> Floats:
    """For a metre along the map."""
    rises = np.diff(way.points[:, 2]) / STEP
    return np.append(way.forwards[end], rises[end] if len(rises) else 0.0)
