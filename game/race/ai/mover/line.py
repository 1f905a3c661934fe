"""The racing line of a walker or a hover craft: short, and through every piece that gives a boost."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.config.mover import MoverSpec
from game.race.ai.mover.carve_model import Waterway
from game.race.ai.mover.carve_plan import CarvePlan
from game.race.ai.mover.swerves import swerves
from game.race.road.corridor import (
    Passage,
    corridor,
    detours_from,
    passages_afloat,
    passages_on_the_road,
    way_over,
)
from game.race.road.course import LINE_MARGIN, Course
from game.track.layout.least_curvature import least_curvature_offsets
from game.track.model import Floats, Route

_WALL = 2.0  # m
_STRAY_AT_A_SNAG = 0.7  # m
_STONE_LANE = 0.5  # m either side of a stone's middle
_NEAR_THE_HUB = 0.3  # of a sweeper's radius


def clearance_of(spec: MoverSpec) -> float:
    """Metres from its middle to whatever it keeps off."""
    return spec.size[0] / 2 + spec.pilot.clearance


@lru_cache(maxsize=6)  # Rivals in one vehicle share it, and so does the run after a restart.
def mover_line(route: Route, spec: MoverSpec) -> tuple[Floats, CarvePlan | None]:
    """Its offsets, and where to carve along it."""
    course, pilot = Course(route), spec.pilot
    limits = _corridor(route, spec, pilot.margin, clearance_of(spec))
    offsets = least_curvature_offsets(
        route.points[:, :2], course.lefts, limits, course.step, course.closed, pilot.shortness
    )
    if not spec.carve.angle:
        return offsets, None
    # To fill a bar it may stray further than its line does.
    widest = _corridor(route, spec, -pilot.stray, clearance_of(spec) - _STRAY_AT_A_SNAG)
    possible = list(swerves(spec, Waterway.of(course, spec, offsets, limits), course))
    swerving = CarvePlan(spec, Waterway.of(course, spec, offsets, widest), possible).swerving(course.count)
    lows, highs = np.minimum(limits[0], offsets), np.maximum(limits[1], offsets)
    offsets = np.clip(offsets + swerving * pilot.swerve, lows, highs)
    return offsets, CarvePlan(spec, Waterway.of(course, spec, offsets, widest))


def _corridor(route: Route, spec: MoverSpec, margin: float, clearance: float) -> tuple[Floats, Floats]:
    """A road that is meant for cars may have walls, so there it keeps further from the edge."""
    margins = np.where(np.array(route.kinds) == spec.kind, margin, max(margin + _WALL, LINE_MARGIN))
    passages = [*passages_afloat(route, clearance), *_passages_on_land(route, spec)]
    passages += [*passages_on_the_road(route, rides=False), *detours_from(np.zeros(len(margins)), route)]
    return corridor(route, np.maximum(route.half_widths - margins, 0.0), passages)


def _passages_on_land(route: Route, spec: MoverSpec) -> Iterator[Passage]:
    for piece in route.pieces:
        for part in piece.parts:
            if part.kind in ("deck", "gap"):
                yield Passage(part.start, part.end, *way_over(part, clearance_of(spec)))
            elif part.kind == "sweeper" and spec.leap.window:
                # Near the hub the bar is nearly always in the way, so a jump there earns a boost.
                hub = (part.start + part.end) / 2
                yield Passage(hub, hub, _NEAR_THE_HUB * part.low, _NEAR_THE_HUB * part.high)
        if piece.kind == "stones" and spec.leap.bound:
            stones = [part for part in piece.parts if part.kind == "stone"]
            last = (stones[-1].low + stones[-1].high) / 2
            yield Passage(stones[0].start - 1, stones[0].start, -abs(last), abs(last))
            yield Passage(stones[-1].start, stones[-1].end - 2, last - _STONE_LANE, last + _STONE_LANE)
