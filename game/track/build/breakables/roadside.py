"""Sets out a theme's `roadside` groups along the main road, wherever there is room."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from game.config.tracks.breakables import RoadsideGroup, breakable_kinds
from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.breakables.rows import Laid, Stacking, edge_line, height_beside, lay_along, stand
from game.track.build.land import Land
from game.track.build.shapes import spread
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import STEP, Ribbon, smoothed
from game.track.model import Copies, Flags, Floats, Indices, Route
from game.track.themes import Theme, rgb

_STRAIGHT, _CORNER = 1 / 140, 1 / 55  # curvatures
_WARNING = 18, 30  # samples before a corner
_BARRIER = 1.65, 2.2  # m from the edge
_STEEPEST = 0.3
_CELL = 24.0  # m: more than half of any building's width
_PLAY_ROOM = 20.0  # m around a ramp, a prop or a parked vehicle


class _MainRoad(NamedTuple):
    ribbon: Ribbon
    barriers: Flags
    """Where they stand, left and right."""
    route: Route
    is_reversed: bool


class _Group(NamedTuple):
    laid: Laid
    samples: Indices
    """That each thing is abreast of."""
    side: int
    gap: float


def line_the_road(
    builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, route: Route, reverse: bool
) -> None:
    """Call it last. It moves nothing else, and has its own random numbers."""
    if not theme.roadside:
        return
    left, right = sorted(builder.barriers[:2], key=lambda line: -line.side)
    road = _MainRoad(left.road, np.column_stack([left.stands, right.stands]), route, reverse)
    free, kept_clear = _free_verges(road), _kept_clear(builder, spec)
    for index, group in enumerate(theme.roadside):
        random = np.random.default_rng([spec.seed, 120, index])
        if found := list(_groups(group, road, free, random)):
            _place(builder, kept_clear, theme, land, road, group, found, random)


def _free_verges(road: _MainRoad) -> Flags:
    """For each sample, left and right: away from pieces, jumps, the lines and the ends of barriers."""
    ribbon, route = road.ribbon, road.route
    index = np.arange(len(ribbon.points))
    busy = (ribbon.spans != "ground") | (ribbon.surfaces == "water") | (ribbon.kickers > 0)
    busy |= np.isin(index, (route.start, route.finish))
    for piece in route.pieces:
        busy |= (index >= piece.start - 6) & (index <= piece.end + 6)
    ends = road.barriers != np.roll(road.barriers, 1, axis=0)
    return np.column_stack([~spread(busy | each, 6, ribbon.closed) for each in ends.T])


def _suitable(group: RoadsideGroup, road: _MainRoad) -> tuple[Flags, Flags]:
    """Where a group may start, and run on. Never on the inside of a corner, which drivers cut."""
    ribbon, ahead = road.ribbon, 1 if road.is_reversed else -1
    inward = smoothed(ribbon.curvatures, 3, ribbon.closed)[:, None] * (1, -1)
    inside = np.column_stack([spread(each > _STRAIGHT, 6, ribbon.closed) for each in inward.T])
    bending, tight = inside.any(axis=1, keepdims=True), np.abs(inward) > _CORNER
    coming = np.roll(tight, ahead * _WARNING[1], axis=0) & ~np.roll(tight, ahead * _WARNING[0], axis=0)
    wanted = {"straights": ~bending, "corners": tight, "before_corners": coming & ~tight}
    return np.asarray(wanted.get(group.where, True) & ~inside), ~inside


def _groups(
    group: RoadsideGroup, road: _MainRoad, free: Flags, random: np.random.Generator
) -> Iterator[_Group]:
    """One in each stretch of the road that has a place for it. It marks their verges as no longer `free`."""
    ribbon, (suitable, outside) = road.ribbon, _suitable(group, road)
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
            gap = max(gap, _BARRIER[1] + width / 2)
        samples = np.arange(start, min(start + math.ceil(count * stacking.pitch / STEP) + 2, total))
        samples = samples[np.logical_and.accumulate(free[samples, at] & outside[samples, at])]
        count = min(count, int((len(samples) - 1) * STEP / stacking.pitch) + 1)
        if len(samples) > 1 and count >= group.count[0]:
            free[max(start - 2, 0) : samples[-1] + 3, at] = False
            laid = lay_along(edge_line(ribbon.part(samples), side, gap), count, stacking, side)
            yield _Group(laid, samples[np.rint(laid.along).astype(int)], side, gap)


def _place(
    builder: TrackBuilder,
    kept_clear: Floats,
    theme: Theme,
    land: Land,
    road: _MainRoad,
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
    fits &= (land.clearance(laid.plan) > gaps - 0.6) & (gaps_to_discs(kept_clear, laid.plan, 5) > length / 2)
    for end in (-1, 0, 1):
        fits &= ~_is_taken(
            builder.copies, laid.plan + laid.forwards * (end * max(length - width, 0) / 2), width / 2
        )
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


def _kept_clear(builder: TrackBuilder, spec: TrackSpec) -> Floats:
    """Discs round people, and round what there is to play with."""
    toys = [(*each.at, _PLAY_ROOM) for each in (*spec.ramps, *spec.props, *spec.parked)]
    return np.array([(1e6, 1e6, 0.0), *toys, *((*each.position[:2], 0.6) for each in builder.people)])


def _is_taken(scenery: list[Copies], plan: Floats, radius: float) -> Flags:
    """Whether a disc there would reach into the box round anything solid."""
    taken, around = np.zeros(len(plan), bool), np.mgrid[-1:2, -1:2].reshape(2, -1).T
    cells = np.unique(_cell_numbers(plan // _CELL + around[:, None]))
    for copies in scenery:
        shape = kit.part(copies.prop, "solid") if copies.is_solid or copies.after_dark else None
        if shape is None:
            continue
        close = np.isin(_cell_numbers(copies.positions[:, :2] // _CELL), cells) | (len(copies.positions) == 1)
        if not close.any():
            continue
        turns, scales = np.radians(copies.headings[close]), copies.scales[close, :2]
        x, y = np.moveaxis(plan[:, None] - copies.positions[close, :2], -1, 0)
        local = np.stack(
            [x * np.cos(turns) + y * np.sin(turns), y * np.cos(turns) - x * np.sin(turns)], axis=-1
        )
        low, high = shape.vertices[:, :2].min(axis=0) * scales, shape.vertices[:, :2].max(axis=0) * scales
        taken |= ((local > low - radius) & (local < high + radius)).all(axis=2).any(axis=1)
    return taken


def _cell_numbers(cells: Floats) -> Floats:
    return np.asarray(cells @ (1 << 16, 1))
