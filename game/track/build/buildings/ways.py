"""What a way has in and between buildings: shoulders, a ramp's slab and columns, lights and signs."""

from itertools import pairwise

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.buildings.fittings import UNDER_BEAMS
from game.track.build.buildings.floors import SHOULDER, SLAB, SUNK, Occupancy
from game.track.build.buildings.marks import LAMPLIGHT, arrows, strip_lights
from game.track.build.land import Land
from game.track.build.road import flat, rows_of
from game.track.build.shapes import UP, band, boxes, distance_to, spread
from game.track.build.track_builder import TrackBuilder
from game.track.layout.buildings import STOREY, roof_of, up_on_roofs
from game.track.layout.ribbon import BUILT, Ribbon, smoothed
from game.track.model import Flags, Floats
from game.track.themes import Palette

_COLUMN, _COLUMNS_APART = 1.2, 15.0
_TALLEST_ROOM = 12.0  # m from a ramp to the one over it, within which that is its ceiling
# A ramp's side, as metres out and up from the way's edge.
_GIRDER = ((SHOULDER, -0.03), (SHOULDER + 0.05, -0.9), (0, 0.05 - SLAB))
_LOW_WALL = ((-0.35, -0.1), (-0.35, 1.1), (0, 1.1), (0, -0.1))


def line_the_way(
    builder: TrackBuilder,
    spec: TrackSpec,
    palette: Palette,
    land: Land,
    occupancy: Occupancy,
    ribbon: Ribbon,
    is_road: bool,
) -> None:
    """`ribbon` must be in the direction of travel."""
    if not np.isin(ribbon.spans, BUILT).any():
        return
    ground = min((building.height for building in spec.buildings), default=0.0)
    levels = np.maximum((ribbon.points[:, 2] - ground + 0.5) // STOREY, 0).astype(int)
    colours = np.array(palette.levels)[levels % len(palette.levels)]
    _build_slabs(builder, palette, ribbon, colours)
    _raise_columns(builder, spec, palette, land, occupancy, ribbon)
    ceilings = _ceilings(spec, ribbon)
    _light(builder, ribbon, ceilings)
    if is_road:
        _sign(builder, palette, ribbon, colours, ceilings)
    else:
        _wall_ramps(builder, palette, spec, ribbon)


def _is_built(ribbon: Ribbon) -> Flags:
    """Not so in the gap of a big jump."""
    return np.asarray(np.isin(ribbon.spans, BUILT) & (ribbon.surfaces != "water"))


def _build_slabs(builder: TrackBuilder, palette: Palette, ribbon: Ribbon, colours: Floats) -> None:
    rows = rows_of(ribbon)
    way, colours = ribbon.part(rows), colours[rows[:-1]]
    built, ramp, half = np.isin(way.spans, BUILT), way.spans == "ramp", way.half_widths
    whole = way.surfaces[:-1] != "water"
    built, ramp = (built[:-1] | built[1:]) & whole, (ramp[:-1] | ramp[1:]) & whole
    for side in (1, -1):
        shoulder = [way.beside(side * (half + out), up) for out, up in ((0, -0.01), (SHOULDER, 0.02 - SUNK))]
        builder.draw(flat(band(shoulder[side > 0], shoulder[side < 0], colours * 0.82, built)), "tarmac")
        lines = [way.beside(side * (half + out), up) for out, up in _GIRDER]
        for pair, colour in zip(pairwise(lines), (colours, np.multiply(palette.concrete, 0.88)), strict=True):
            builder.draw(band(pair[side > 0], pair[side < 0], colour, ramp), "tarmac")
    out, up = _GIRDER[-1]
    right, left = (way.beside(side * (half + out), up) for side in (-1, 1))
    ribs = np.where(np.arange(len(ramp))[:, None] % 4, 1.0, 0.84) * palette.concrete
    builder.draw(band(right, left, ribs, ramp), "tarmac")


def _wall_ramps(builder: TrackBuilder, palette: Palette, spec: TrackSpec, ribbon: Ribbon) -> None:
    """A course has no barriers, but nobody should walk off a ramp."""
    way = ribbon.part(rows_of(ribbon))
    over_a_drop = (way.spans == "ramp") & (
        np.abs(way.points[:, 2] - up_on_roofs(spec.buildings, way.points, np.full(len(way.points), -np.inf)))
        > 0.1
    )
    keep = spread(over_a_drop, 1, False) & (way.surfaces != "water")
    for side in (1, -1):
        lines = [way.beside(side * (way.half_widths + SHOULDER + out), up) for out, up in _LOW_WALL]
        for pair, colour in zip(
            pairwise(lines), (palette.concrete, palette.kerb, palette.concrete), strict=True
        ):
            builder.draw(band(pair[side > 0], pair[side < 0], colour, keep[:-1] & keep[1:]), "tarmac")


def _raise_columns(
    builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land, occupancy: Occupancy, ribbon: Ribbon
) -> None:
    """Beside a ramp, where they miss every way below. The turns of a spiral share them."""
    way = ribbon.part(np.flatnonzero(_is_built(ribbon) & (ribbon.spans == "ramp")))
    for side in (1, -1):
        tops = way.beside(side * (way.half_widths + SHOULDER + _COLUMN / 2), 1.1)
        feet = up_on_roofs(spec.buildings, tops, land.height(tops))
        # The inside of a spiral needs none, and they would hide the way ahead.
        free = (tops[:, 2] - feet > 3) & (side * way.curvatures < 1 / 60)
        # No corner of one may poke through the wall of a way below.
        free &= occupancy.way_gaps(tops, -np.inf, np.inf, 4) > SHOULDER + 0.45 * _COLUMN
        chosen = []
        for at in np.argsort(-tops[:, 2], kind="stable"):
            if free[at]:
                chosen.append(at)
                free &= np.hypot(*(tops[:, :2] - tops[at, :2]).T) > _COLUMNS_APART
        bases, heights = (
            np.column_stack([tops[chosen, :2], feet[chosen] - 1]),
            tops[chosen, 2] - feet[chosen] + 1,
        )
        builder.draw(
            boxes(bases, way.forwards[chosen], (_COLUMN, _COLUMN), heights, palette.concrete), "tarmac"
        )


def _ceilings(spec: TrackSpec, ribbon: Ribbon) -> Floats:
    """The height at which a light hangs over each sample; NaN under the sky, or under a hole."""
    heights = np.where(ribbon.spans == "deck", ribbon.points[:, 2] + UNDER_BEAMS, np.nan)
    ramps = np.flatnonzero(ribbon.spans == "ramp")
    points = ribbon.points[ramps]
    for at, point in zip(ramps[::3], points[::3], strict=True):
        rises = points[np.abs(points[:, :2] - point[:2]).max(axis=1) < 2.5, 2] - point[2]
        if len(rises := rises[(rises > STOREY - 2) & (rises < _TALLEST_ROOM)]):
            heights[at : at + 3] = point[2] + rises.min() - SLAB - 0.15
    for building in spec.buildings:
        up = (ribbon.points[:, 2] - building.height) % STOREY
        under = (distance_to(building, ribbon.points) < 0) & (ribbon.points[:, 2] < roof_of(building) - 1)
        heights = np.where(under & (up < 0.3), ribbon.points[:, 2] - up + UNDER_BEAMS, heights)
    return heights


def _light(builder: TrackBuilder, ribbon: Ribbon, ceilings: Floats) -> None:
    """Two rows of strip lights follow the way, and so show where it bends."""
    index, covered = np.arange(len(ceilings)), ~np.isnan(ceilings)
    builder.shelter(ribbon.points[covered & (ribbon.spans == "ramp")])
    lit = covered & (index % 3 == 0)
    way, ahead = ribbon.part(np.flatnonzero(lit)), np.insert(ribbon.forwards[lit], 2, 0, axis=1)
    for side in (1, -1):
        middles = np.column_stack([way.beside(side * 0.55 * way.half_widths)[:, :2], ceilings[lit]])
        builder.draw(strip_lights(middles - ahead * 1.6, middles + ahead * 1.6))
    builder.light(ribbon.beside(0.0, 5.4)[covered & (index % 11 == 0)], LAMPLIGHT * 1.15, by_day=True)
    in_the_open = _is_built(ribbon) & ~spread(covered, 4, ribbon.closed)
    for side, first in ((1, 0), (-1, 11)):
        way = ribbon.part(np.flatnonzero(in_the_open & (index % 22 == first)))
        feet = way.beside(side * (way.half_widths + SHOULDER - 0.1), -0.1)
        builder.place("light_mast", feet, way.headings, (1, 1, 0.7))
        builder.light(way.beside(side * way.half_widths, 6.0), LAMPLIGHT * 1.7)


def _sign(builder: TrackBuilder, palette: Palette, ribbon: Ribbon, colours: Floats, ceilings: Floats) -> None:
    """Arrows on the floor, chevrons round the corners, and boards that hang from the ceiling."""
    index, built = np.arange(len(ceilings)), _is_built(ribbon)
    at = np.flatnonzero(built & (index % 18 == 9) & ~spread(ribbon.kickers != 0, 4, ribbon.closed))
    way, aheads = ribbon.part(at), np.gradient(ribbon.points, axis=0)[at]
    aheads /= np.linalg.norm(aheads, axis=1, keepdims=True)
    for side in (1, -1):
        middles = way.beside(side * way.half_widths / 2, 0.08)
        builder.draw(arrows(middles, way.beside(-1.0) - way.points, aheads, 4.5, palette.marking))
    bends = smoothed(ribbon.curvatures, 3, ribbon.closed)
    for side, chevron in ((1, "chevron"), (-1, "chevron_left")):
        tight: Flags = spread(-side * bends > 1 / 42, 2, ribbon.closed) & built & (index % 7 == 0)
        way = ribbon.part(np.flatnonzero(tight))
        feet = way.beside(side * (way.half_widths + SHOULDER), -0.1)
        builder.place(chevron, feet, way.headings + side * 40, 1.0, colours[tight] * 0.85)
    hung = (ribbon.spans == "deck") & (index % 36 == 18)
    way = ribbon.part(np.flatnonzero(hung))
    builder.place("hanging_sign", way.points + UP * (STOREY - SLAB), way.headings, 1.0, colours[hung])
