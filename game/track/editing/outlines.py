"""The lines that show a track's things from above, on the editor's plan and on `check`'s map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.shapes import outline
from game.track.editing.things import area_of
from game.track.layout.ribbon import directions
from game.track.loading import Plan
from game.track.model import Floats, Part, Piece
from game.track.themes import Colour, rgb

_WATER, _LAVA, _BOOST, _HAZARD = map(rgb, ("66d6f2", "ff6a3c", "6ef078", "ffd245"))
COLOURS = {
    "coasts": rgb("f4e0a0"),
    "plateaus": rgb("d0a878"),
    "cliffs": rgb("c8c0d0"),
    "rivers": _WATER,
    "districts": rgb("e0b0ff"),
    "hills": rgb("8feb8c"),
    "lakes": _WATER,
    "paddies": rgb("9ce8d0"),
    "craters": rgb("e8a080"),
    "lava_lakes": _LAVA,
    "lava_flows": _LAVA,
    "patches": rgb("d8c890"),
    "pads": rgb("fff8ee"),
    "buildings": rgb("a8bcff"),
    "boulders": _HAZARD,
    "areas": rgb("c4e060"),
    "crowds": rgb("ff9cd0"),
    "breakables": rgb("f0b070"),
    "no_calling": _HAZARD,
}
"""By the key of their list."""
_PART_COLOURS = {
    **dict.fromkeys(("bowl", "wall", "pad", "slope", "ring"), _BOOST),
    **dict.fromkeys(("stream", "puddle", "pool", "wave", "void"), _WATER),
    **dict.fromkeys(("vent", "rails"), _LAVA),
}
_UNDRAWN = ("dip", "signals")


class PlanLine(NamedTuple):
    line: Floats
    colour: Colour
    width: float = 0.0
    """In metres. With 0 it is a thin line."""


def rim(places: Floats) -> Floats:
    return np.vstack([places, places[:1]])


def ground_outlines(spec: TrackSpec) -> Iterator[PlanLine]:
    """Of what lies under the ways."""
    for key, colour in COLOURS.items():
        for area in filter(None, map(area_of, getattr(spec, key))):
            yield PlanLine(rim(outline(area, 0, max(area.size) / 24)), colour)
    for key in ("coasts", "plateaus", "cliffs"):
        for each in getattr(spec, key):
            yield PlanLine(rim(np.array([corner[:2] for corner in each.through])), COLOURS[key])
    for river in spec.rivers:
        yield PlanLine(np.array(river.through), _WATER)
    for flow in spec.lava_flows:
        yield PlanLine(np.array(flow.through), _LAVA, flow.width)


def way_outlines(plan: Plan) -> Iterator[PlanLine]:
    """Of the pieces, and of the things that give way."""
    for row in plan.breakable_rows:
        yield PlanLine(row.line[:, :2], COLOURS["breakables"], row.stacking.size[0] * row.stacking.rows)
    if plan.spec.route:
        yield PlanLine(plan.routes["main"].points[::3, :2], _LAVA, 3)
    roads = plan.network.roads[not plan.spec.route :] if plan.network else []
    for road in roads:
        yield from _piece_outlines(road.ribbon.points, road.ribbon.closed, road.pieces)
    for name, route in plan.routes.items():
        if not (name == "main" and plan.spec.route):
            yield from _piece_outlines(route.points, route.closed, route.pieces)


def _piece_outlines(points: Floats, closed: bool, pieces: Sequence[Piece]) -> Iterator[PlanLine]:
    lefts = directions(points, closed)[0]
    for part in (part for piece in pieces for part in piece.parts if part.kind not in _UNDRAWN):
        yield PlanLine(_round_part(points, lefts, part), _PART_COLOURS.get(part.kind, _HAZARD))


def _round_part(points: Floats, lefts: Floats, part: Part) -> Floats:
    along = np.linspace(part.start, part.end, int(part.end - part.start) // 2 + 2)
    # A railway is square to the road at its middle, even where the road bends.
    facing = np.full(len(along), part.middle) if part.kind in ("rails", "stream") else along
    middle, left = (
        np.column_stack([np.interp(at, np.arange(len(values)), column) for column in values.T[:2]])
        for at, values in ((along, points), (facing, lefts))
    )
    return rim(np.vstack([middle + left * part.low, (middle + left * part.high)[::-1]]))
