"""Finds where roads meet, and the rounded corners between their arms."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.track.geometry import Floats, Indices, Vector
from game.track.layout.crossings import HEADROOM, line_crossings
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import Ribbon, interpolated

LEVEL_WITHIN = HEADROOM - 2
"""Roads that differ less in height meet. Others pass over each other."""
_CROSSING = 1.6  # m between the nearest samples of two centre lines that cross
_SAME_PLACE = 14.0
_STUB = 5  # samples beyond a junction that make no arm
_LONGEST_ARM = 70  # samples
_STRAIGHT = math.radians(165)
_CORNER_LENGTH, _RADII = 13.0, (2.5, 24.0)


class Arm(NamedTuple):
    """A road as it leaves a junction."""

    road: int
    sample: int
    way: int
    """1 in the order of the road's points, and -1 against it."""


class Junction(NamedTuple):
    position: Vector
    arms: tuple[Arm, ...]
    """Anticlockwise. A road's free end has only one."""


class Corner(NamedTuple):
    """The edge of the paving from one arm round to the next. The paving lies to its left."""

    first: Arm
    second: Arm
    lengths: tuple[int, int]
    """The samples of each arm whose own edge it replaces."""
    edge: Floats
    lefts: Floats
    curvature: float


class Neighbours(NamedTuple):
    """For each sample of a road, the nearest of any other road."""

    roads: Indices
    samples: Indices
    offsets: Floats
    """From this road's sample to that one."""
    half_widths: Floats

    @property
    def gaps(self) -> Floats:
        return np.asarray(np.hypot(*self.offsets[:, :2].T))


def neighbours_of(ribbons: Sequence[Ribbon], road: int) -> Neighbours:
    others = [(at, each) for at, each in enumerate(ribbons) if at != road]
    points = np.vstack([each.points for _, each in others])
    nearest = DiscTree(points, np.zeros(len(points))).nearest(ribbons[road].points)
    return Neighbours(
        np.concatenate([np.full(len(each.points), at) for at, each in others])[nearest],
        np.concatenate([np.arange(len(each.points)) for _, each in others])[nearest],
        points[nearest] - ribbons[road].points,
        np.concatenate([each.half_widths for _, each in others])[nearest],
    )


def outward(ribbon: Ribbon, arm: Arm, count: int) -> Indices:
    """The first samples of an arm, as far as its road goes."""
    total, samples = len(ribbon.points), arm.sample + arm.way * np.arange(count)
    return samples[: total // 2] % total if ribbon.closed else samples[(samples >= 0) & (samples < total)]


def find_junctions(ribbons: Sequence[Ribbon], neighbours: Sequence[Neighbours]) -> list[Junction]:
    meetings: list[tuple[Floats, dict[int, int]]] = []
    for road, near in enumerate(neighbours):
        for sample in _touching(ribbons[road], near):
            place = ribbons[road].points[sample] + near.offsets[sample]
            samples = next((each for at, each in meetings if _is_the_same_place(at, place)), None)
            if samples is None:
                meetings.append((place, samples := {}))
            samples.setdefault(road, sample)
            samples.setdefault(int(near.roads[sample]), int(near.samples[sample]))
    found = [_junction(ribbons, place, samples) for place, samples in meetings]
    joined = {arm for junction in found for arm in junction.arms}
    for road, ribbon in enumerate(ribbons):
        for end in () if ribbon.closed else (Arm(road, 0, 1), Arm(road, len(ribbon.points) - 1, -1)):
            if end not in joined:
                found.append(_junction(ribbons, ribbon.points[end.sample], {road: end.sample}))
    return found


def _is_the_same_place(one: Floats, other: Floats) -> bool:
    return math.dist(one[:2], other[:2]) < _SAME_PLACE and abs(one[2] - other[2]) < LEVEL_WITHIN


def _touching(ribbon: Ribbon, near: Neighbours) -> Iterator[int]:
    """The samples at which it ends on another road, or crosses one."""
    gaps = np.where(np.abs(near.offsets[:, 2]) < LEVEL_WITHIN, near.gaps, np.inf)
    for end in () if ribbon.closed else (0, len(gaps) - 1):
        if gaps[end] < near.half_widths[end]:
            yield end
    close = np.flatnonzero(gaps < near.half_widths)
    for run in np.split(close, np.flatnonzero(np.diff(close) > 1) + 1):
        has_an_end = len(run) and not ribbon.closed and (run[0] == 0 or run[-1] == len(gaps) - 1)
        if len(run) and not has_an_end and gaps[run].min() < _CROSSING:
            yield int(run[gaps[run].argmin()])


def _junction(ribbons: Sequence[Ribbon], place: Floats, samples: dict[int, int]) -> Junction:
    arms = []
    for road, sample in samples.items():
        last = len(ribbons[road].points) - 1
        if ribbons[road].closed or _STUB < sample < last - _STUB:
            arms += [Arm(road, sample, 1), Arm(road, sample, -1)]
        else:
            arms.append(Arm(road, 0, 1) if sample <= _STUB else Arm(road, last, -1))
    x, y, z = place.tolist()
    return Junction((x, y, z), tuple(sorted(arms, key=lambda arm: bearing_of(ribbons[arm.road], arm))))


def bearing_of(ribbon: Ribbon, arm: Arm) -> float:
    """In radians, anticlockwise."""
    line = ribbon.points[outward(ribbon, arm, 8)]
    return math.atan2(line[-1, 1] - line[0, 1], line[-1, 0] - line[0, 0])


def corner_radius(angle: float) -> float:
    """Of the edge between two arms that part by so many radians."""
    return float(np.clip(_CORNER_LENGTH * math.tan(angle / 2), *_RADII))


def corners_of(ribbons: Sequence[Ribbon], junction: Junction) -> Iterator[Corner]:
    for first, second in zip(junction.arms, (*junction.arms[1:], junction.arms[0]), strict=True):
        one, other = ribbons[first.road], ribbons[second.road]
        angle = (bearing_of(other, second) - bearing_of(one, first)) % math.tau or math.tau
        if first.road == second.road and first != second:
            continue
        sides = _side(one, first, 1), _side(other, second, -1)
        is_inner = angle < _STRAIGHT
        if corner := _inner(*sides, corner_radius(angle)) if is_inner else _outer(*sides, junction):
            yield Corner(first, second, *corner)


_Side = tuple[Floats, Floats]
"""The places along an edge, and the way out from the road at each."""
_Rounding = tuple[tuple[int, int], Floats, Floats, float]


def _side(ribbon: Ribbon, arm: Arm, side: int) -> _Side:
    way = ribbon.part(outward(ribbon, arm, _LONGEST_ARM))
    out = way.lefts * side * arm.way
    return way.points[:, :2] + out * way.half_widths[:, None], out


def _inner(one: _Side, other: _Side, radius: float) -> _Rounding | None:
    """An arc that touches both edges. None if they never part so far."""
    lines = [edge + out * radius for edge, out in (one, other)]
    if (crossing := _first_crossing(*lines)) is None:
        return None
    centre = interpolated(np.array(crossing[:1]), np.arange(len(lines[0])), lines[0])[0]
    lengths = int(crossing[0]) + 1, int(crossing[1]) + 1
    start, end = (
        math.atan2(*(interpolated(np.array([at]), np.arange(len(edge)), edge)[0] - centre)[::-1])
        for at, (edge, _) in zip(crossing, (one, other), strict=True)
    )
    sweep = (start - end) % math.tau
    if sweep > math.pi * 1.2:
        return None
    outs = _ring(start, -sweep, radius)
    edge = centre + outs * radius
    # It runs on to a sample of each road, where that road's own edge takes over.
    edge[0], edge[-1] = one[0][lengths[0]], other[0][lengths[1]]
    return lengths, edge, outs, -1 / radius


def _outer(one: _Side, other: _Side, junction: Junction) -> _Rounding | None:
    """An arc round the junction, outside two roads that end there at an angle, or round a free end."""
    centre = np.array(junction.position[:2])
    ends = [edge[0] - centre for edge, _ in (one, other)]
    start, end = (math.atan2(y, x) for x, y in ends)
    if not 0.002 < (sweep := (end - start) % math.tau) < math.pi * 1.1:
        return None
    radii = [math.hypot(*each) for each in ends]
    outs = _ring(start, sweep, radii[0])
    return (0, 0), centre + outs * np.linspace(radii[0], radii[1], len(outs))[:, None], -outs, 1 / radii[0]


def _ring(start: float, sweep: float, radius: float) -> Floats:
    angles = start + np.linspace(0, sweep, 2 + int(abs(sweep) * max(radius / 2, 3)))
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _first_crossing(one: Floats, other: Floats) -> tuple[float, float] | None:
    """How many samples along each line."""
    shares = line_crossings(one, other)
    if not len(found := np.argwhere(((shares >= 0) & (shares < 1)).all(axis=0))):
        return None
    row, column = found[0]
    return float(row + shares[0, row, column]), float(column + shares[1, row, column])
