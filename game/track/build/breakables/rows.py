"""Lays things out in rows and stacks along a line, and stands them on whatever is there."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.config.tracks.breakables import breakable_kinds
from game.track.build.breakables.boxes import box_of
from game.track.layout.ribbon import STEP, Ribbon, headings_of, interpolated, path_distances
from game.track.model import Floats, Indices

Height = Callable[[Floats], Floats]
_CLEARANCE = 0.04  # m between two that touch
_BRIDGE_SHOULDER = 2.2  # m


class Stacking(NamedTuple):
    prop: str
    spacing: float | None = None
    rows: int = 1
    tiers: int = 1
    turn: float = 0.0
    scale: float = 1.0

    @property
    def size(self) -> Floats:
        """Across the row, along it, and up."""
        width, length, height = box_of(self.prop)[1] * self.scale
        cos, sin = abs(np.cos(np.radians(self.turn))), abs(np.sin(np.radians(self.turn)))
        return np.array([width * cos + length * sin, width * sin + length * cos, height])

    @property
    def pitch(self) -> float:
        """From one to the next."""
        own = None if self.turn % 180 else breakable_kinds()[self.prop].spacing
        return self.spacing or (own * self.scale if own else float(self.size[1]) + _CLEARANCE)

    def tier_counts(self, count: int) -> list[int]:
        """A row that is too short for a pyramid is stacked straight up."""
        return [count - tier * (count >= self.tiers) for tier in range(self.tiers)]


class Laid(NamedTuple):
    plan: Floats
    forwards: Floats
    """Unit vectors along the row."""
    lifts: Floats
    """Of each one's underside above the ground."""
    along: Floats
    """Its place on the line, in the line's points."""

    @property
    def headings(self) -> Floats:
        return headings_of(self.forwards)


def lay_along(line: Floats, count: int, stacking: Stacking, side: int = 1) -> Laid:
    """The first stands on the line's start. Further rows lie to the left, or on `side` -1 the right."""
    (width, _, height), pitch = stacking.size, stacking.pitch
    places = [
        ((index + (count - number) / 2) * pitch, row * (width + _CLEARANCE) * side, tier * height)
        for tier, number in enumerate(stacking.tier_counts(count))
        for row in range(stacking.rows)
        for index in range(number)
    ]
    metres, across, lifts = np.array(places).T
    distances, reach = path_distances(line), min(pitch / 2, STEP)

    behind, middles, ahead = (interpolated(metres + by, distances, line) for by in (-reach, 0, reach))
    forwards = ahead - behind
    forwards /= np.maximum(np.hypot(*forwards.T), 1e-9)[:, None]
    plan = middles + forwards[:, ::-1] * (-1, 1) * across[:, None]
    return Laid(plan, forwards, lifts, np.asarray(np.interp(metres, distances, np.arange(len(line)))))


def edge_line(way: Ribbon, side: int, gap: float) -> Floats:
    return way.beside(side * (way.half_widths + gap))[:, :2]


def height_beside(ribbon: Ribbon, samples: Indices, plan: Floats, ground: Floats) -> Floats:
    """Of the way, its verge or the `ground`, at places that are abreast of these samples."""
    way, offsets = ribbon.part(samples), plan - ribbon.points[samples, :2]
    along, across = (offsets * way.forwards).sum(axis=1), (offsets * way.lefts).sum(axis=1)
    before, after = np.maximum(samples - 1, 0), np.minimum(samples + 1, len(ribbon.points) - 1)
    grades = (ribbon.points[after, 2] - ribbon.points[before, 2]) / (STEP * (after - before))
    level = way.beside(across)[:, 2] + grades * np.clip(along, -STEP, STEP)
    gaps = np.maximum(np.abs(across) - way.half_widths, np.abs(along) - 4 * STEP)
    # The verge is level to its shoulder, and then slopes down into the ground.
    shoulder = level - 0.07 * np.clip(gaps / way.verge, 0, 1)
    verge = np.maximum(shoulder + (ground - shoulder) * np.clip((gaps - way.verge) / 2.5, 0, 1), ground)
    has_verge = np.isin(way.spans, ("ground", "ledge"))
    return np.where(
        gaps < np.where(has_verge, 0, _BRIDGE_SHOULDER), level, np.where(has_verge, verge, ground)
    )


def stand(laid: Laid, length: float, height: Height) -> tuple[Floats, Floats]:
    """Each one's position, and the rise of the ground for each metre along the row."""
    half = max(length / 2, 0.3)
    back, front = (height(laid.plan + laid.forwards * (half * end)) for end in (-1, 1))
    grades = (front - back) / (2 * half)
    # Across a step or an edge, it stands level on what is under its middle.
    is_even = np.abs(grades) < 0.5
    feet = np.where(is_even, (back + front) / 2, height(laid.plan))
    return np.column_stack([laid.plan, feet + laid.lifts]), grades * is_even
