"""A route as the rules and the AI measure it: places along it and beside it."""

import math
from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.config.tracks.pieces import FOR_ROADS
from game.config.tracks.weather import Weather, surfaces_in
from game.physics.car.banking import grip_share
from game.physics.scalars import clamp, heading_of
from game.race.road.bends import numbered_corners
from game.race.road.corridor import Passage, corridor, detours_from, passages_afloat, passages_on_the_road
from game.track.layout.buildings import STOREY
from game.track.layout.least_curvature import SHORTNESS, least_curvature_offsets
from game.track.layout.pieces.banks import BANKS, BankSection, sections_of
from game.track.layout.ribbon import BUILT, directions, path_distances, smoothed
from game.track.model import Floats, Part, Piece, Route

LINE_MARGIN = 1.6
"""Metres between the racing line and the road's edge."""
_NO_RESET_IN = ("gap", "fork", "stones", "gate", "big_jump", "crossing", "vent", "pillars")
"""The pieces that a reset never puts a racer in."""
_CLEAR_OF_PIECE, _RUN_UP = 3, 25  # samples
_CUT_RADIUS = 150.0  # m: a gentler bend is cut by less
_CLIP_RADIUS = 55.0
_CLIP_SPACING = 25
_BANK_CORNERING = 3.0  # g


class TrackPosition(NamedTuple):
    """Where a point is, measured from the course."""

    sample: int
    along: float
    """Metres from the start line; on a loop, within one lap."""
    offset: float
    """Metres to the left."""
    astray: float
    """Metres beyond the edge of the way, above and below it too; negative on it."""


class Course:
    """It holds plain lists, because indexing them is several times faster than indexing numpy arrays."""

    def __init__(self, route: Route, weather: Weather = "clear") -> None:
        self.route, self.closed, self.length = route, route.closed, route.length
        self.count = len(route.points)
        self.surfaces = surfaces_in(weather)
        """By name, with the grip that the weather leaves."""
        lefts, curvatures = directions(route.points, route.closed)
        distances = path_distances(route.points)
        self.x, self.y, self.z = (column.tolist() for column in route.points.T)
        self.left_x, self.left_y = (column.tolist() for column in lefts.T)
        self.lefts = lefts
        self.curvatures: list[float] = curvatures.tolist()
        self.half_widths: list[float] = route.half_widths.tolist()
        self.distances: list[float] = (distances - distances[route.start]).tolist()
        self.step = float(distances[-1]) / (self.count - 1)
        self.splits = [self.distances[sample] for sample in route.checkpoints]
        self.banks: dict[int, BankSection] = {}
        """By sample, where the road has a bowl or a wall."""
        for bank in (part for piece in route.pieces for part in piece.parts if part.kind in BANKS):
            self.banks |= sections_of(bank, route.half_widths)
        self.has_road_pieces = any(piece.kind in FOR_ROADS for piece in route.pieces)
        self.clips = self._apexes(smoothed(curvatures, 4, route.closed).tolist())
        """The clipping points of a drift run: the inside of each tight corner."""
        self.parts = sorted(
            (self._in_metres(part) for piece in route.pieces for part in piece.parts),
            key=lambda part: part.start,
        )
        """Of all its pieces."""
        self._part_starts = [part.start for part in self.parts]
        unsafe = (_without_resets(piece) for piece in route.pieces if piece.kind in _NO_RESET_IN)
        self._no_resets = sorted(unsafe, reverse=True)
        """The last comes first, since the place before one piece may be in another."""
        self._built = {sample: span for sample, span in enumerate(route.spans) if span in BUILT}
        self._lines: dict[tuple[float, float, float, bool], Floats] = {}

    def _in_metres(self, part: Part) -> Part:
        start, end = np.interp((part.start, part.end), np.arange(self.count), self.distances).tolist()
        return replace(part, start=start, end=end)

    def parts_between(self, start: float, end: float) -> list[Part]:
        """Those that reach into these metres. No piece lies near the start line, so none wraps round."""
        return [part for part in self.parts[: bisect_right(self._part_starts, end)] if part.end >= start]

    def reset_sample(self, sample: int) -> int:
        """Where a reset puts a racer from this sample: before the obstacle, if that has no safe ground."""
        for first, last in self._no_resets:
            if first < sample < last:
                sample = int(first)
        return sample

    def is_another_floor(self, sample: int, height: float) -> bool:
        """Whether that height is under a ramp, a deck or a roof there, or over a deck's ceiling."""
        span, rise = self._built.get(sample), height - self.z[sample]
        return span is not None and (rise < -STOREY / 2 or (span == "deck" and rise > STOREY))

    @cached_property
    def corners(self) -> dict[int, list[int | None]]:
        """By side, +1 being left: for each sample, the corner that a drift to that side is paid for."""
        bends = smoothed(np.array(self.curvatures), 2, self.closed)
        return {side: numbered_corners(bends, side, self.step, self.closed) for side in (1, -1)}

    @property
    def line_offsets(self) -> Floats:
        """Of a racing line that suits any vehicle."""
        return self.line(LINE_MARGIN, SHORTNESS)

    def line(self, margin: float, shortness: float, cut: float = 0.0, rides: bool = False) -> Floats:
        """The offsets of a line that keeps `margin` metres from the edges, less `cut` inside a bend.

        If it `rides`, it goes high round bowls and walls.
        """
        if (key := (margin, shortness, cut, rides and bool(self.banks))) not in self._lines:
            room = np.maximum(self.route.half_widths - margin, 0.0)
            inside = cut * np.clip(smoothed(np.array(self.curvatures), 3, self.closed) * _CUT_RADIUS, -1, 1)

            def through(passages: list[Passage]) -> Floats:
                lows, highs = corridor(self.route, room, passages)
                limits = lows + np.minimum(inside, 0), highs + np.maximum(inside, 0)
                plan = self.route.points[:, :2]
                return least_curvature_offsets(plan, self.lefts, limits, self.step, self.closed, shortness)

            needed = [*passages_afloat(self.route), *passages_on_the_road(self.route, rides)]
            offsets = through(needed)
            detours = list(detours_from(offsets, self.route))
            self._lines[key] = through([*needed, *detours]) if detours else offsets
        return self._lines[key]

    def bank_gain(self, sample: int, offset: float) -> float:
        """Times as hard as on the flat that a fast car can turn there, as seen from above."""
        if (bank := self.banks.get(sample)) is None:
            return 1.0
        slope = bank.slope(offset)
        upright = 1 / math.hypot(1, slope)
        return grip_share(upright, upright * (1 + slope * _BANK_CORNERING)) / upright

    def _apexes(self, curvatures: list[float]) -> list[LPoint3]:
        chosen: list[int] = []
        bends = np.abs(smoothed(np.array(curvatures), 5, self.closed))
        for sample in np.argsort(-bends, kind="stable").tolist():
            if bends[sample] < 1 / _CLIP_RADIUS:
                break
            is_peak = bends[sample] >= max(bends[self.shifted(sample, step)] for step in (-1, 1))
            if is_peak and all(abs(sample - other) > _CLIP_SPACING for other in chosen):
                chosen.append(sample)
        return [
            self.point(at, math.copysign(self.half_widths[at] - 1, curvatures[at])) for at in sorted(chosen)
        ]

    def shifted(self, sample: int, steps: int) -> int:
        moved = sample + steps
        return moved % self.count if self.closed else min(max(moved, 0), self.count - 1)

    def point(self, sample: int, offset: float = 0.0) -> LPoint3:
        x, y = self.x[sample] + self.left_x[sample] * offset, self.y[sample] + self.left_y[sample] * offset
        bank = self.banks.get(sample)
        return LPoint3(x, y, self.z[sample] + bank.rise(offset) if bank else self.z[sample])

    def heading(self, sample: int) -> float:
        return heading_of(self.left_y[sample], -self.left_x[sample])

    def nearest(self, position: LPoint3) -> int:
        """Searches the whole course."""
        return int(np.square(self.route.points - tuple(position)).sum(axis=1).argmin())

    def locate(self, position: LPoint3, sample: int) -> TrackPosition:
        """Follows the course from `sample`, so that a road beside or over it is not mistaken for it."""
        x, y, z, step = position[0], position[1], position[2], self.step
        for _ in range(12):
            left_x, left_y = self.left_x[sample], self.left_y[sample]
            east, north = x - self.x[sample], y - self.y[sample]
            ahead = east * left_y - north * left_x
            if (
                abs(ahead) <= 0.6 * step
                or (following := self.shifted(sample, 1 if ahead > 0 else -1)) == sample
            ):
                break
            if math.hypot(x - self.x[following], y - self.y[following]) > math.hypot(east, north):
                break
            sample = following
        offset, rise = east * left_x + north * left_y, z - self.z[sample]
        astray = max(math.hypot(east, north) - self.half_widths[sample], -rise - 2, rise - 12)
        return TrackPosition(sample, self.distances[sample] + clamp(ahead, -step, step), offset, astray)

    def gain(self, before: float, after: float) -> float:
        """Metres from one `along` to another, the short way round."""
        return math.remainder(after - before, self.length) if self.closed else after - before


def _without_resets(piece: Piece) -> tuple[float, float]:
    """The samples between which a reset goes back to the first. A jump's gap takes a run-up to clear."""
    if void := piece.part("void"):
        return max(piece.start - _RUN_UP, 0), void.end + 1
    return piece.start - _CLEAR_OF_PIECE, piece.end + 1
