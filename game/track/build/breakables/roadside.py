"""Sets out a theme's `roadside` groups along the roads, wherever there is room."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from game.config.tracks.breakables import RoadsideGroup, breakable_kinds
from game.track.build.breakables.room import TakenGround
from game.track.build.breakables.rows import Laid, Stacking, edge_line, height_beside, lay_along, stand
from game.track.build.land import Land
from game.track.build.open_land.districts import District
from game.track.build.shapes import spread
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import STEP, Ribbon, smoothed
from game.track.model import Flags, Floats, Indices, Piece
from game.track.themes import Theme, rgb

_STRAIGHT, _CORNER, _TIGHT = 1 / 140, 1 / 110, 1 / 55  # curvatures
_WARNING = 18, 30  # samples before a corner
_RUN_OUT = 40  # samples
_BARRIER = 1.65, 2.2  # m from the edge
_SEEN_OVER_A_BARRIER = 1.3  # m
_STEEPEST = 0.3


class LinedRoad(NamedTuple):
    ribbon: Ribbon
    barriers: Flags
    """Where they stand, left and right."""
    busy: Flags
    """The samples at which nothing may stand: at a line, or by a piece."""
    is_reversed: bool


class _Group(NamedTuple):
    laid: Laid
    samples: Indices
    """That each thing is abreast of."""
    side: int
    gap: float


def busy_samples(count: int, lines: Iterable[int], pieces: Iterable[Piece]) -> Flags:
    index = np.arange(count)
    busy = np.isin(index, list(lines))
    for piece in pieces:
        busy |= (index >= piece.start - 6) & (index <= piece.end + 6)
    return busy


def line_the_road(builder: TrackBuilder, districts: Sequence[District], land: Land, road: LinedRoad) -> None:
    """Call it last. It moves nothing else, and has its own random numbers."""
    if not any(each.theme.roadside for each in districts):
        return
    spec = districts[0].spec
    verges, room = _free_verges(road), TakenGround(builder, spec)
    for district in districts:
        own, free = _within(district, road, verges) if len(districts) > 1 else (road, verges)
        for index, group in enumerate(district.theme.roadside if free.any() else ()):
            random = np.random.default_rng([spec.seed, 120, index])
            if found := list(_groups(group, own, free, random)):
                _place(builder, room, district.theme, land, own, group, found, random)


def _within(district: District, road: LinedRoad, verges: Flags) -> tuple[LinedRoad, Flags]:
    """The part of the road that lies in it, and its free verges, which end with each stretch."""
    inside = district.holds(road.ribbon.points)
    samples, free = np.flatnonzero(inside), verges & ~spread(~inside, 2, False)[:, None]
    own = LinedRoad(road.ribbon.part(samples), road.barriers[samples], road.busy[samples], road.is_reversed)
    return own, free[samples]


def _free_verges(road: LinedRoad) -> Flags:
    """For each sample, left and right: away from pieces, jumps, junctions and the ends of barriers."""
    ribbon = road.ribbon
    busy = (ribbon.spans != "ground") | (ribbon.surfaces == "water") | (ribbon.kickers > 0)
    busy |= road.busy | ribbon.at_junctions(0)
    ends = road.barriers != np.roll(road.barriers, 1, axis=0)
    return np.column_stack([~spread(busy | each, 6, ribbon.closed) for each in ends.T])


def _suitable(group: RoadsideGroup, road: LinedRoad) -> tuple[Flags, Flags]:
    """Where a group may start, and run on: not hidden by a barrier, and not inside a corner."""
    ribbon, ahead = road.ribbon, 1 if road.is_reversed else -1
    inward = smoothed(ribbon.curvatures, 3, ribbon.closed)[:, None] * (1, -1)
    inside = np.column_stack([spread(each > _STRAIGHT, 6, ribbon.closed) for each in inward.T])
    bending, tight = inside.any(axis=1, keepdims=True), np.abs(inward) > _TIGHT
    coming = np.roll(tight, ahead * _WARNING[1], axis=0) & ~np.roll(tight, ahead * _WARNING[0], axis=0)
    wanted = {"straights": ~bending, "corners": np.abs(inward) > _CORNER, "before_corners": coming & ~tight}
    width, _, height = Stacking(group.prop).size
    fits_in_front = group.gaps[1] + width * (group.rows - 0.5) <= _BARRIER[0]
    is_hidden = road.barriers & (not fits_in_front and height * group.tiers < _SEEN_OVER_A_BARRIER)
    allowed = ~inside & ~is_hidden
    if group.gaps[0] < _BARRIER[1]:
        # So close to the road, it must keep out of the way into a corner and out of it.
        allowed &= ~np.column_stack([spread(each < -_CORNER, _RUN_OUT, ribbon.closed) for each in inward.T])
    return np.asarray(wanted.get(group.where, True) & allowed), allowed


def _groups(
    group: RoadsideGroup, road: LinedRoad, free: Flags, random: np.random.Generator
) -> Iterator[_Group]:
    """One in each stretch of the road that has a place for it. It marks their verges as no longer `free`."""
    ribbon, (suitable, allowed) = road.ribbon, _suitable(group, road)
    total = len(ribbon.points)
    for stretch in np.array_split(np.arange(total), max(round(total * STEP / group.every), 1)):
        if not len(choices := np.argwhere((suitable & free)[stretch])):
            continue
        start, at = choices[random.integers(len(choices))] + (stretch[0], 0)
        rows, tiers = (int(random.integers(most)) + 1 for most in (group.rows, group.tiers))
        stacking, side = Stacking(group.prop, group.spacing, rows, tiers), 1 - 2 * int(at)
        count, gap = int(random.integers(*group.count, endpoint=True)), random.uniform(*group.gaps)
        width = stacking.size[0]
        if road.barriers[start, at] and gap + width * (rows - 0.5) > _BARRIER[0]:
            gap, stacking = max(gap, _BARRIER[1] + width / 2), stacking._replace(tiers=group.tiers)
        samples = np.arange(start, min(start + math.ceil(count * stacking.pitch / STEP) + 2, total))
        samples = samples[np.logical_and.accumulate(free[samples, at] & allowed[samples, at])]
        count = min(count, int((len(samples) - 1) * STEP / stacking.pitch) + 1)
        if len(samples) > 1 and count >= group.count[0]:
            free[max(start - 2, 0) : samples[-1] + 3, at] = False
            laid = lay_along(edge_line(ribbon.part(samples), side, gap), count, stacking, side)
            yield _Group(laid, samples[np.rint(laid.along).astype(int)], side, gap)


def _place(
    builder: TrackBuilder,
    room: TakenGround,
    theme: Theme,
    land: Land,
    road: LinedRoad,
    group: RoadsideGroup,
    found: list[_Group],
    random: np.random.Generator,
) -> None:
    kind, (width, length, _) = breakable_kinds()[group.prop], Stacking(group.prop).size
    ribbon = road.ribbon
    laid = Laid(*map(np.concatenate, zip(*(each.laid for each in found), strict=True)))
    owners = np.repeat(np.arange(len(found)), [len(each.samples) for each in found])
    samples = np.concatenate([each.samples for each in found])
    sides, gaps = np.array([(each.side, each.gap) for each in found])[owners].T
    height = partial(_height, land, ribbon, samples)
    places, grades = stand(laid, length, height)
    lefts = laid.forwards[:, ::-1] * (-1, 1)
    camber = np.abs(height(laid.plan + lefts * 0.5) - height(laid.plan - lefts * 0.5))
    fits = (camber < _STEEPEST) & (np.abs(grades) < _STEEPEST) & (places[:, 2] > land.waterline + 0.3)
    fits &= np.abs(places[:, 2] - laid.lifts - ribbon.points[samples, 2]) < 2.5
    fits &= land.clearance(laid.plan) > gaps - 0.6
    fits &= np.concatenate([room.is_free(each.laid, width, length) for each in found])
    # A stack stands whole or not at all, and so does a row that would be left with too few.
    lost, sizes = np.bincount(owners, ~fits), np.bincount(owners)
    is_stack = np.bincount(owners, laid.lifts) > 0
    fits &= np.where(is_stack, lost == 0, sizes - lost >= group.count[0])[owners]
    turns = 180.0 * np.where(kind.faces_traffic, road.is_reversed, sides < 0)
    if group.loose:
        turns += random.uniform(-14, 14, len(turns))
    tints = random.choice([*map(rgb, group.tints or kind.tints)] or [theme.palette.accent], len(turns))
    places[:, 2] -= camber * width / 3
    headings, grades = laid.headings + turns, grades * np.cos(np.radians(turns))
    builder.place(group.prop, places[fits], headings[fits], 1.0, tints[fits], grades=grades[fits])


def _height(land: Land, ribbon: Ribbon, samples: Indices, plan: Floats) -> Floats:
    return height_beside(ribbon, samples, plan, land.height(plan))
