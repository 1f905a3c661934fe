"""Sets out the `breakables` of a track's file."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from game.config.spec import error_at
from game.config.tracks.breakables import MAX_BREAKABLES, BreakableSpec, breakable_kinds
from game.config.tracks.track import TrackSpec
from game.files.document import Document
from game.files.errors import InputError, quoted, suggestion
from game.language import translatable
from game.language.remarks import Remark, reworded
from game.track.build.breakables.rows import Height, Stacking, edge_line, height_beside, lay_along, stand
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import DiscTree, gaps_to_discs
from game.track.layout.ribbon import Ribbon, path_distances
from game.track.layout.ways import is_road
from game.track.model import Floats, Indices
from game.track.themes import Theme, rgb

_SIDES = {"left": (1,), "right": (-1,), "both": (1, -1)}
_FURTHEST_FROM_THE_WAY = 60.0  # m
_ROOM = 1.2  # m around each that is cleared of plants and posts


class ListedRow(NamedTuple):
    spec: BreakableSpec
    stacking: Stacking
    line: Floats
    number: int
    """How many stand in its lowest tier."""
    side: int = 1
    samples: Indices | None = None
    """If it follows a way, that way's sample for each point of the line."""
    way: str = "main"


def plan_rows(document: Document, spec: TrackSpec, ribbons: Mapping[str, Ribbon]) -> list[ListedRow]:
    """Raises `InputError` for an entry that cannot be set out."""
    rows, total = [], 0
    for index, entry in enumerate(spec.breakables):
        for row in _rows_of(entry, ribbons, _EntryInFile(document, index)):
            rows.append(row)
            total += sum(row.stacking.tier_counts(row.number)) * entry.rows
        if total > MAX_BREAKABLES:
            raise _EntryInFile(document, index).error(
                Remark(
                    f"brings the things to {total}. The limit is {MAX_BREAKABLES}.",
                    translatable("The track has no room for so many. Make it smaller, or delete something."),
                )
            )
    return rows


class _EntryInFile(NamedTuple):
    document: Document
    entry: int

    def error(self, cause: str, *key: str) -> InputError:
        path = ("breakables", str(self.entry), *key)
        return error_at([self.document], path, reworded(cause, f"{'.'.join(path)} {cause}"))


def _rows_of(
    entry: BreakableSpec, ribbons: Mapping[str, Ribbon], source: _EntryInFile
) -> Iterator[ListedRow]:
    if entry.prop not in (kinds := tuple(breakable_kinds())):
        cause = f"is {quoted(entry.prop)}, which does not give way. {suggestion(entry.prop, kinds)}"
        raise source.error(cause, "prop")
    if entry.to and entry.count > 1:
        raise source.error("has both count and to. Give only one of them.")
    stacking = Stacking(entry.prop, entry.spacing, entry.rows, entry.tiers, entry.turn, entry.scale)
    start = np.array(entry.at[:2])
    if entry.side:
        roads = [name for name in ribbons if is_road(name) and entry.route == "main"]
        way = min(roads, key=lambda name: ribbons[name].gaps_to(entry.at).min(), default=entry.route)
        samples = _stretch(entry, ribbons.get(way), source)
        for side in _SIDES[entry.side]:
            line = edge_line(ribbons[way].part(samples), side, entry.gap)
            yield ListedRow(entry, stacking, line, _fitting(line, stacking), side, samples, way)
    elif entry.to:
        if math.dist(start, entry.to) < 0.1:
            raise source.error(
                Remark("is the same place as at.", translatable("The row has no length.")), "to"
            )
        line = np.array([start, entry.to])
        yield ListedRow(entry, stacking, line, _fitting(line, stacking))
    else:
        run = turned(np.array([0.0, entry.count * stacking.pitch]), entry.heading)
        yield ListedRow(entry, stacking, np.array([start, start + run]), entry.count)


def _fitting(line: Floats, stacking: Stacking) -> int:
    return int(path_distances(line)[-1] / stacking.pitch + 1e-6) + 1


def _stretch(entry: BreakableSpec, ribbon: Ribbon | None, source: _EntryInFile) -> Indices:
    """The way's samples from `at` to `to`. On a loop they run in the direction of travel."""
    if entry.to is None:
        raise source.error("needs to, the place up to which it follows the edge.", "side")
    if ribbon is None:
        raise source.error(
            Remark(
                f"follows {entry.route}, which this track does not have.",
                translatable("It is too far from the road or course whose edge it follows."),
            )
        )
    ends = []
    for key, place in (("at", entry.at), ("to", entry.to)):
        gaps = ribbon.gaps_to(place)
        if gaps.min() > _FURTHEST_FROM_THE_WAY:
            raise source.error(
                Remark(
                    f"lies {gaps.min():.0f} m from {entry.route}, whose edge it should follow.",
                    translatable("It is too far from the road or course whose edge it follows."),
                ),
                key,
            )
        ends.append(int(gaps.argmin()))
    first, last = ends if ribbon.closed else sorted(ends)
    if first == last:
        raise source.error(
            Remark("is abreast of at, so the row has no length.", translatable("The row has no length.")),
            "to",
        )
    return (first + np.arange((last - first) % len(ribbon.points) + 1)) % len(ribbon.points)


def set_out_rows(
    builder: TrackBuilder, rows: list[ListedRow], theme: Theme, ribbons: Mapping[str, Ribbon], ground: Height
) -> None:
    """What the theme has scattered in their places goes."""
    if not rows:
        return
    random, before = np.random.default_rng(len(rows)), len(builder.copies)
    dry = [ribbon for name, ribbon in ribbons.items() if name != "water"]
    ways, discs = [(ribbon, DiscTree(ribbon.points, ribbon.half_widths)) for ribbon in dry], []
    for entry, stacking, line, count, side, samples, way in rows:
        kind, laid = breakable_kinds()[entry.prop], lay_along(line, count, stacking, side)
        height: Height = partial(_highest, ways, ground)
        if samples is not None:
            height = partial(_abreast, ribbons[way], samples[np.rint(laid.along).astype(int)], ground)
        elif len(entry.at) == 3:
            height = partial(_level, entry.at[2])
        places, grades = stand(laid, stacking.size[1], height)
        turn = entry.turn + 180 * (side < 0 and not kind.faces_traffic)
        codes = (entry.colour,) if entry.colour else kind.tints
        tints = random.choice([*map(rgb, codes)] or [theme.palette.accent], len(places))
        grades *= math.cos(math.radians(turn))
        builder.place(entry.prop, places, laid.headings + turn, entry.scale, tints, grades=grades)
        discs.append(np.insert(laid.plan, 2, math.hypot(*stacking.size[:2]) / 2, axis=1))
    _clear(builder, before, theme, np.vstack(discs))


def _level(height: float, plan: Floats) -> Floats:
    return np.full(len(plan), height)


def _abreast(ribbon: Ribbon, samples: Indices, ground: Height, plan: Floats) -> Floats:
    return height_beside(ribbon, samples, plan, ground(plan))


def _highest(ways: list[tuple[Ribbon, DiscTree]], ground: Height, plan: Floats) -> Floats:
    land = ground(plan)
    heights = [height_beside(ribbon, tree.nearest(plan), plan, land) for ribbon, tree in ways]
    return np.asarray(np.max([land, *heights], axis=0))


def _clear(builder: TrackBuilder, count: int, theme: Theme, discs: Floats) -> None:
    """Takes the theme's plants and rocks, and marker posts, off these discs."""
    wild = [each for each in theme.scenery if not each.built]
    props = {"post", *(each.prop for each in wild), *(kind.prop for each in wild for kind in each.variants)}
    for index, copies in enumerate(builder.copies[:count]):
        if copies.prop in props:
            builder.copies[index] = copies.only(gaps_to_discs(discs, copies.positions, _ROOM) >= _ROOM)
    builder.copies[:] = [copies for copies in builder.copies if len(copies.positions)]
