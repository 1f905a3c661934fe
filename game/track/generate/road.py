"""Corners laid end to end: where each lies, and the line that they make."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.track.generate.figures import Corner
from game.track.generate.plane import Spot, cos, sin

_SAMPLE = 14.0  # m
_LONGEST_LEAD = 170.0
_CLOSING_ROUNDS = 4


class Sample(NamedTuple):
    spot: Spot
    along: float
    heading: int


@dataclass(frozen=True)
class Road:
    corners: tuple[Corner, ...]
    """The first lies at the origin. On a loop its lead comes from the last."""
    heading: int
    loop: bool

    @cached_property
    def apexes(self) -> list[Sample]:
        """Each corner's point, how far along the road its middle lies, and the heading into it."""
        found = [Sample(Spot(0, 0), 0.0, self.heading)]
        for before, corner in zip(self.corners, self.corners[1:], strict=False):
            spot, along, heading = found[-1]
            heading += before.turn
            spot = spot.moved(heading, before.reach + corner.lead + corner.reach)
            found.append(Sample(spot, along + before.arc / 2 + corner.lead + corner.arc / 2, heading))
        return found

    @cached_property
    def length(self) -> float:
        closing = self.corners[-1].arc / 2 + self.corners[0].lead if self.loop else 0.0
        return self.apexes[-1].along + closing

    @cached_property
    def line(self) -> list[Sample]:
        """The middle of the road, in the order of driving."""
        found = []
        for index, (corner, (spot, along, heading)) in enumerate(zip(self.corners, self.apexes, strict=True)):
            entry, begun = spot.moved(heading, -corner.reach), along - corner.arc / 2
            steps = math.ceil(corner.lead / _SAMPLE) if index or self.loop else 0
            for back in (corner.lead * step / steps for step in range(steps, 0, -1)):
                found.append(Sample(entry.moved(heading, -back), begun - back, heading))
            inward = 90 if corner.turn > 0 else -90
            centre, steps = entry.moved(heading + inward, corner.radius), math.ceil(corner.arc / _SAMPLE)
            for step in range(steps):
                now = heading + corner.turn * step // steps
                at = centre.moved(now - inward, corner.radius)
                found.append(Sample(at, begun + corner.arc * step / steps, now))
        return found

    @cached_property
    def bounds(self) -> tuple[Spot, Spot]:
        """South-west and north-east."""
        xs, ys = zip(*(sample.spot for sample in self.line), strict=True)
        return Spot(min(xs), min(ys)), Spot(max(xs), max(ys))

    @cached_property
    def straights(self) -> list[tuple[float, float]]:
        """How far along the road each begins and ends."""
        found: list[tuple[float, float]] = []
        for before, corner, apex in zip(self.corners, self.corners[1:], self.apexes[1:], strict=False):
            end = apex.along - corner.arc / 2
            found.append((found.pop()[0] if found and not before.turn else end - corner.lead, end))
        return found

    def is_straight(self, along: float, reach: float) -> bool:
        """For this many metres before and after that place."""
        return any(start <= along - reach and along + reach <= end for start, end in self.straights)

    def nearest(self, spot: Spot) -> Sample:
        return min(self.line, key=lambda sample: sample.spot.distance(spot))

    def room_at(self, spot: Spot) -> float:
        """Metres to the middle of the road."""
        return self.nearest(spot).spot.distance(spot)

    def between(self, along: float, other: float) -> float:
        """Metres of road from one place to another, the shorter way round."""
        apart = abs(along - other)
        return min(apart, abs(self.length - apart)) if self.loop else apart

    def closed(self) -> "Road | None":
        """With its straights stretched as little as will make its ends meet. None if they cannot."""
        road = self
        for _ in range(_CLOSING_ROUNDS):
            changes = road._closing_changes()
            if changes is None:
                return None
            corners, fits = [], True
            for given, corner, change in zip(self.corners, road.corners, changes, strict=True):
                lead = min(max(corner.lead + change, 0.7 * given.lead), _LONGEST_LEAD)
                at_a_limit = lead != corner.lead + change
                corners.append(corner._replace(lead=lead, stretch=0 if at_a_limit else corner.stretch))
                fits = fits and not at_a_limit
            road = replace(road, corners=tuple(corners))
            if fits:
                return road
        return None

    def _closing_changes(self) -> list[float] | None:
        """For each lead, by weighted least squares."""
        last, first = self.corners[-1], self.corners[0]
        miss = self.apexes[-1].spot.moved(self.heading, last.reach + first.lead)
        ways = [
            (corner.stretch, -sin(apex.heading), cos(apex.heading))
            for corner, apex in zip(self.corners, self.apexes, strict=True)
        ]
        xx = math.fsum(weight * x * x for weight, x, _ in ways)
        xy = math.fsum(weight * x * y for weight, x, y in ways)
        yy = math.fsum(weight * y * y for weight, _, y in ways)
        if (determinant := xx * yy - xy * xy) < 0.5:
            return None
        east, north = (xy * miss.y - yy * miss.x) / determinant, (xy * miss.x - xx * miss.y) / determinant
        return [weight * (x * east + y * north) for weight, x, y in ways]
