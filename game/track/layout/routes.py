"""Turns ribbons into routes to race on: start, finish, checkpoints and grid."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.config.tracks.track import PointSpec, TrackSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.geometry import Place, Vector
from game.track.layout.ribbon import STEP, WATER_WIDTH, LayoutError, Ribbon, lay_ribbon
from game.track.route import Route

GRID_SAMPLES = 28
RUN_OFF_SAMPLES = 45
_SPLITS = 4


def route_of(*ribbons: Ribbon) -> Route:
    """The route along one ribbon, or along several open ones joined end to end."""
    points, lefts, widths, surfaces, kinds, spans = (
        np.concatenate([getattr(ribbon, name) for ribbon in ribbons])
        for name in ("points", "lefts", "half_widths", "surfaces", "kinds", "spans")
    )
    count, closed = len(points), ribbons[0].closed
    start, finish = (0, count) if closed else (GRID_SAMPLES, count - min(RUN_OFF_SAMPLES, count // 4))
    grid = []
    for place in range(8):
        at = (start - 3 - 3 * place) % count
        x, y = points[at, :2] + lefts[at] * widths[at] * (0.42 if place % 2 else -0.42)
        heading = np.degrees(np.arctan2(-lefts[at, 1], -lefts[at, 0]))
        grid.append(Place((float(x), float(y), float(points[at, 2])), float(heading)))
    checkpoints = tuple(start + (finish - start) * split // _SPLITS for split in range(1, _SPLITS))
    named = tuple(surfaces.tolist()), tuple(kinds.tolist())
    route = Route(points, widths, *named, closed, start, finish % count, checkpoints, tuple(grid))
    return replace(route, spans=tuple(spans.tolist()))


def named_corners(points: Sequence[PointSpec], ribbon: Ribbon) -> tuple[tuple[str, Vector], ...]:
    """Each name, with the apex of its corner."""
    apexes = np.searchsorted(ribbon.corners, np.arange(len(points))).clip(max=len(ribbon.points) - 1)
    places = zip(points, ribbon.points[apexes].tolist(), strict=True)
    return tuple((point.name, (x, y, z)) for point, (x, y, z) in places if point.name)


def lay_relay(spec: TrackSpec, main: Ribbon) -> tuple[range, Ribbon]:
    """The samples of the road from the grid to where the relay leaves it, and the way from there."""
    assert spec.relay is not None
    first = spec.relay.points[0]
    fork = int(np.hypot(*(main.points[:, :2] - first.at[:2]).T).argmin())
    if fork < GRID_SAMPLES + 10:
        raise LayoutError(
            Remark(
                "leaves the road too near the start.", translatable("It leaves the road too near the start.")
            ),
            0,
        )
    # It starts along the road, so that the fork is smooth.
    onward = main.points[fork] + np.append(main.forwards[fork], 0) * 14 * STEP
    snapped = [
        first.model_copy(update={"at": tuple(point.tolist())}) for point in (main.points[fork], onward)
    ]
    branch = lay_ribbon([*snapped, *spec.relay.points[1:]], False, "gravel")
    if [kind for at, kind in enumerate(branch.kinds) if not at or kind != branch.kinds[at - 1]] != [
        "car",
        "walker",
        "hover",
    ]:
        raise LayoutError(
            Remark(
                "should change vehicle twice: to walker, and then to hover.",
                translatable("It needs a walker gate, and after that a hover gate."),
            )
        )
    branch = _floated(branch, spec)
    lead_in = range(-GRID_SAMPLES if main.closed else 0, fork)
    return lead_in, replace(branch, corners=np.maximum(branch.corners - 1, 0))


def lay_water(spec: TrackSpec) -> Ribbon:
    assert spec.water is not None
    first, *rest = spec.water.points
    wide = first.model_copy(update={"width": first.width or WATER_WIDTH})
    return _floated(lay_ribbon([wide, *rest], spec.water.loop, "water", "hover"), spec)


def _floated(ribbon: Ribbon, spec: TrackSpec) -> Ribbon:
    """Wherever it crosses water, it lies at the water's level."""
    if not (afloat := ribbon.surfaces == "water").any():
        return ribbon
    if spec.land.water is None:
        raise LayoutError(
            Remark(
                "crosses water, so land.water must give its level.",
                translatable("It needs water. Give the track a water level."),
            )
        )
    points = ribbon.points.copy()
    points[afloat, 2] = spec.land.water
    return replace(ribbon, points=points)
