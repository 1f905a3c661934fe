"""Pours a track's lava into its lakes and down its flows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.land import Land
from game.track.build.shapes import distance_to, grid, in_world, joined, only_used, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic.ground import LAKE_DEPTH
from game.track.lava import Lava, Plume
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import Ribbon, directions, path_distances
from game.track.model import Flags, Floats

_ACROSS = np.array([1.25, 0.7, 0, -0.7, -1.25])
"""A flow's columns, in half widths to the left. Then the lift and the heat of each."""
_LIFTS, _HEATS = np.array([-0.2, 0.45, 0.55, 0.45, -0.2]), np.array([0.1, 0.85, 1, 0.85, 0.1])
_FLOW_SPEED, _LAKE_SPEED = 1.1, 0.35  # m/s
_LAKE_CELLS, _LEAST_CELL = 22, 4.0
_MOLTEN = 0.5  # the heat from which it is no longer crust
_BESIDE_WAYS, _UNDER_BRIDGES = 4.5, 2.0  # m that it keeps from a way, and below one that crosses it
_GLOW, _GLOW_SPACING, _GLOW_HEIGHT = (1.0, 0.4, 0.12), 17.0, 5.0


class _Sheet(NamedTuple):
    points: Floats
    """Rows of places."""
    flow: Floats
    """As `Lava.flow`, for each."""
    reaches: Floats
    """How far round each it burns."""
    above: float
    """How far above each it burns."""


def pour_lava(builder: TrackBuilder, spec: TrackSpec, land: Land, ribbons: Sequence[Ribbon]) -> None:
    """Call it once the land has its last shape."""
    sheets = [_lake(spec, land, index) for index in range(len(spec.lava_lakes))]
    sheets += [_flow(land, line) for line in land.lava_beds.flows]
    if not sheets:
        return
    for line in land.lava_beds.flows:
        if (drowned := np.flatnonzero(land.height(line) < land.waterline)).size:
            x, y, half = line[drowned[0]]
            builder.plumes.append(Plume("steam", (x, y, land.waterline), 1.3 * half, 16 * half))
    pieces = []
    for sheet in sheets:
        places, flow = sheet.points.reshape(-1, 3), sheet.flow.reshape(-1, 4).copy()
        barred = _is_in_the_way(spec, ribbons, places, sheet.reaches.ravel()) | (
            places[:, 2] < land.waterline
        )
        flow[barred, 2] = 0
        triangles = grid(sheet.points, (0, 0, 0)).triangles
        shown = ~barred[triangles].any(axis=1) & (flow[triangles, 2].max(axis=1) > 0)
        rows = np.column_stack([places, flow, places[:, 2] + sheet.above, sheet.reaches.ravel()])
        pieces.append(only_used(rows, triangles[shown]))
    rows, triangles = joined(pieces)
    if len(triangles):
        hot = rows[rows[:, 5] > _MOLTEN]
        vertices, flows = rows[:, :3].astype(np.float32), rows[:, 3:7].astype(np.float32)
        builder.lava = Lava(vertices, triangles.astype(np.uint32), flows, hot[:, [0, 1, 7, 8]])
        _light_the_banks(builder, land, hot[:, :3])


def _lake(spec: TrackSpec, land: Land, index: int) -> _Sheet:
    """A level grid. It is hot where it lies deep, and the shore hides its edge."""
    lake = spec.lava_lakes[index]
    cell = max(max(lake.size) / _LAKE_CELLS, _LEAST_CELL)
    axes = (np.linspace(-side / 2, side / 2, int(side / cell) + 3) for side in lake.size)
    plan = in_world(np.stack(np.meshgrid(*axes), axis=-1), lake)
    places, shape = plan.reshape(-1, 2), plan.shape[:2]
    level = float(land.height(np.array([lake.at]))[0]) + LAKE_DEPTH if lake.level is None else lake.level
    heats = smoothstep(0, 0.8 * LAKE_DEPTH, level - land.height(places))
    heats *= land.lava_beds.lake_gaps(index, places) < 2
    flow = np.column_stack([places, heats, np.full(len(places), _LAKE_SPEED)])
    return _Sheet(np.insert(plan, 2, level, axis=2), flow.reshape(*shape, 4), np.full(shape, cell), 0.05)


def _flow(land: Land, line: Floats) -> _Sheet:
    """A low ridge that follows the ground."""
    offsets = line[:, 2:] * _ACROSS
    plan = line[:, None, :2] + directions(line, False)[0][:, None] * offsets[..., None]
    heights = land.height(plan.reshape(-1, 2)).reshape(offsets.shape) + _LIFTS
    along = path_distances(np.column_stack([line[:, :2], heights[:, 2]]))
    ends = smoothstep(0, 8, np.minimum(along, along[-1] - along))
    flow = np.stack(
        np.broadcast_arrays(offsets, along[:, None], np.outer(ends, _HEATS), _FLOW_SPEED), axis=-1
    )
    reaches = np.maximum(0.45 * line[:, 2:], 0.6 * along[1]) * np.ones(len(_ACROSS))
    return _Sheet(np.dstack([plan, heights]), flow, reaches, 0.7)


def _is_in_the_way(spec: TrackSpec, ribbons: Sequence[Ribbon], places: Floats, reaches: Floats) -> Flags:
    """No lava lies on a route or a pad, whatever the file says."""
    barred, margins = np.zeros(len(places), bool), np.maximum(reaches + 1, _BESIDE_WAYS)
    for ribbon in ribbons:
        nearest = DiscTree(ribbon.points, ribbon.half_widths).nearest(places)
        way = ribbon.points[nearest] - places
        is_beside = np.hypot(*way[:, :2].T) < ribbon.half_widths[nearest] + margins
        barred |= is_beside & (way[:, 2] < _UNDER_BRIDGES)
    for pad in spec.pads:
        barred |= distance_to(pad, places) < margins
    return barred


def _light_the_banks(builder: TrackBuilder, land: Land, hot: Floats) -> None:
    """A lamp over the lava here and there, wherever there is ground close by for it to light."""
    _, firsts = np.unique(hot[:, :2] // _GLOW_SPACING, axis=0, return_index=True)
    spots = hot[firsts]
    around = [land.height(spots[:, :2] + step) for step in ((14, 0), (0, 14), (-14, 0), (0, -14))]
    spots = spots[np.max(around, axis=0) > spots[:, 2] - 0.5]
    builder.light(np.add(spots, (0, 0, _GLOW_HEIGHT)), _GLOW)
