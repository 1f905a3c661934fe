"""Lays out a track's further roads, and joins them to the main road and to each other."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.config.tracks.track import MAX_ROADS_LENGTH, PointSpec, RoadSpec, RouteSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.build.shapes import spread
from game.track.layout.crossings import BRIDGE_REACH, untangled
from game.track.layout.ribbon import STEP, LayoutError, Ribbon, lay_ribbon
from game.track.model import Flags, Floats
from game.track.network.junctions import (
    LEVEL_WITHIN,
    Corner,
    Junction,
    Neighbours,
    corners_of,
    find_junctions,
    neighbours_of,
    outward,
)
from game.track.network.levelling import Paving, levelled

JOINS_WITHIN = 8.0
"""Metres from another road's edge."""
SHORTEST_ROAD = 30.0
_END_TO_END = 8  # samples


class RoadError(LayoutError):
    """`road` counts from the main road, which is 0."""

    def __init__(self, error: LayoutError, road: int) -> None:
        super().__init__(error.cause, error.point)
        self.road = road


class JoinedRoads(NamedTuple):
    ribbons: list[Ribbon]
    """The main road is the first."""
    junctions: list[Junction]
    pavings: list[Paving]
    neighbours: list[Neighbours]
    """Each road's. There are none if it is the only one."""
    notices: list[str]


def lay_road(points: Sequence[PointSpec], is_loop: bool) -> Ribbon:
    return lay_ribbon(points, is_loop, "tarmac", shortest=SHORTEST_ROAD)


@lru_cache(2)  # The routes of one place share its roads, and most changes in the editor leave them alone.
def join_roads(main: RouteSpec, roads: tuple[RoadSpec, ...]) -> JoinedRoads:
    notices: list[str] = []
    ribbons = _laid(main, roads, notices)
    if not roads:
        return JoinedRoads(ribbons, find_junctions(ribbons, ()), [], [], notices)
    junctions = find_junctions(ribbons, [neighbours_of(ribbons, at) for at in range(len(ribbons))])
    corners = [list(corners_of(ribbons, each)) for each in junctions]
    ribbons, junctions, pavings = levelled(ribbons, junctions, corners)
    neighbours = [neighbours_of(ribbons, at) for at in range(len(ribbons))]
    openings = _openings(ribbons, junctions, corners)
    ribbons = [
        _bridged(replace(ribbon, openings=opened), near)
        for ribbon, opened, near in zip(ribbons, openings, neighbours, strict=True)
    ]
    return JoinedRoads(ribbons, junctions, pavings, neighbours, notices)


def _laid(main: RouteSpec, roads: Sequence[RoadSpec], notices: list[str]) -> list[Ribbon]:
    """Each road is laid as it is written, and then again with its ends on the roads that they come near."""
    ribbons: list[Ribbon] = []
    try:
        at = 0
        ribbons.append(untangled(lay_ribbon(main.points, main.loop, "tarmac"), notices))
        for at, road in enumerate(roads, 1):  # noqa: B007
            ribbons.append(lay_road(road.points, road.loop))
            if sum(len(each.points) for each in ribbons[1:]) * STEP > MAX_ROADS_LENGTH:
                raise LayoutError(
                    Remark(
                        f"brings the roads to more than {MAX_ROADS_LENGTH / 1000:g} km in all.",
                        translatable(
                            "The track has no room for so many. Make it smaller, or delete something."
                        ),
                    )
                )
        for at, road in enumerate(roads, 1):
            if not road.loop:
                first, *between, last = road.points
                ends = [_joined_end(end, ribbons, at) for end in (first, last)]
                ribbons[at] = lay_road([ends[0], *between, ends[1]], False)
            ribbons[at] = untangled(ribbons[at], notices)
    except LayoutError as error:
        raise RoadError(error, at) from None
    return ribbons


def _joined_end(end: PointSpec, ribbons: Sequence[Ribbon], road: int) -> PointSpec:
    found = []
    for other, ribbon in enumerate(ribbons):
        gaps = ribbon.gaps_to(end.at[:2])
        if len(end.at) == 3:
            gaps[np.abs(ribbon.points[:, 2] - end.at[2]) >= LEVEL_WITHIN] = np.inf
        sample, last = int(gaps.argmin()), len(gaps) - 1
        if other != road and gaps[sample] < ribbon.half_widths[sample] + JOINS_WITHIN:
            is_an_end = not ribbon.closed and not _END_TO_END < sample < last - _END_TO_END
            # A later road that ends here too will come to this one.
            if not (is_an_end and other > road):
                found.append(
                    (is_an_end, other, (0 if sample <= _END_TO_END else last) if is_an_end else sample)
                )
    if not found:
        return end
    _, other, sample = min(found)
    return end.model_copy(update={"at": tuple(ribbons[other].points[sample].tolist())})


def _openings(
    ribbons: Sequence[Ribbon], junctions: Sequence[Junction], corners: Sequence[Sequence[Corner]]
) -> list[Flags]:
    openings = [np.zeros((len(each.points), 3), bool) for each in ribbons]
    for junction, own in zip(junctions, corners, strict=True):
        roads = [arm.road for arm in junction.arms]
        leader = min(roads, key=lambda road: (roads.count(road) % 2, road))
        for corner in own:
            for arm, length, side in zip((corner.first, corner.second), corner.lengths, (1, -1), strict=True):
                samples = outward(ribbons[arm.road], arm, length)
                openings[arm.road][samples, int(side * arm.way < 0)] = True
                openings[arm.road][samples, 2] |= arm.road != leader or roads.count(leader) == 1
    return openings


def _bridged(ribbon: Ribbon, near: Neighbours) -> Ribbon:
    reach, is_above = ribbon.half_widths + near.half_widths, near.offsets[:, 2] < -3
    crossing = spread(is_above & (near.gaps < reach), int(BRIDGE_REACH / STEP), ribbon.closed)
    over = spread(crossing & is_above & (near.gaps < reach + 12), 8, ribbon.closed)
    over &= np.isin(ribbon.spans, ("ground", "ledge")) & ~ribbon.at_junctions(2)
    return replace(ribbon, spans=np.where(over, "bridge", ribbon.spans))


def room_beside(ribbon: Ribbon, near: Neighbours) -> Floats:
    """As `side_room`, but up to other roads."""
    across = (near.offsets[:, :2] * ribbon.lefts).sum(axis=1)
    is_beside = (np.abs(across) > 0.7 * near.gaps) & (np.abs(near.offsets[:, 2]) < LEVEL_WITHIN)
    is_beside &= near.gaps > ribbon.half_widths + near.half_widths
    room = np.where(is_beside, (near.gaps + ribbon.half_widths - near.half_widths) / 2, 1e3)
    return np.where(np.column_stack([across > 0, across < 0]), room[:, None], 1e3)
