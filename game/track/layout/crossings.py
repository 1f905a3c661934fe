"""Makes room where a road meets itself: a bridge where it crosses, and less width where it runs beside."""

from dataclasses import replace

import numpy as np

from game.config.tracks.track import MIN_WIDTH
from game.language import translatable
from game.language.remarks import Remark
from game.track.build.shapes import smoothstep, spread
from game.track.geometry import Floats, Indices
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import STEP, LayoutError, Ribbon, smoothed

HEADROOM = 7.0
_RAMP_LENGTH = 150.0
_LEVEL_LENGTH = 22.0
_NEAR = 42.0
BRIDGE_REACH = 80.0
"""Metres from a crossing that are left to its bridge, and so are no ledge."""
_MEDIAN = 1.6


def _pairs(ribbon: Ribbon) -> tuple[Indices, Indices, Floats]:
    """Samples that are close in plan but not along the road, and how close."""
    plan, count = ribbon.points[:, :2], len(ribbon.points)
    first, second = DiscTree(plan, np.zeros(count)).near(plan, _NEAR)
    apart = np.abs(first - second)
    apart = np.minimum(apart, count - apart) if ribbon.closed else apart
    gaps = np.hypot(*(plan[first] - plan[second]).T)
    strangers = apart * STEP > 1.7 * gaps + 20
    return first[strangers], second[strangers], gaps[strangers]


def untangled(ribbon: Ribbon, notices: list[str]) -> Ribbon:
    first, second, gaps = _pairs(ribbon)
    points, count = ribbon.points.copy(), len(ribbon.points)
    touching = (gaps < STEP) & (first > second)
    for upper, lower in zip(first[touching], second[touching], strict=True):
        if points[upper, 2] < points[lower, 2] - 0.5:
            upper, lower = lower, upper
        lift = HEADROOM - (points[upper, 2] - points[lower, 2])
        if lift > 0.6:
            away = np.abs(np.arange(count) - upper)
            away = (np.minimum(away, count - away) if ribbon.closed else away) * STEP
            ramp = min(_RAMP_LENGTH, 0.8 * away[lower])
            if ramp < 60:
                raise LayoutError(
                    Remark(
                        "is in a loop that is too short to bridge itself.",
                        translatable("The loop here is too short for a bridge."),
                    ),
                    int(ribbon.corners[upper]),
                )
            points[:, 2] += lift * (1 - smoothstep(_LEVEL_LENGTH, ramp, away))
            notices.append(
                Remark(
                    f"the road crosses itself near {place_name(points[upper])}, so a bridge was built.",
                    translatable("The road crosses itself, so a bridge was built."),
                )
            )
    rise = points[first, 2] - points[second, 2]
    reach = ribbon.half_widths[first] + ribbon.half_widths[second]
    over = np.zeros(count, bool)
    over[first[(rise > 3) & (gaps < reach + 12)]] = True
    crossed = np.isin(np.arange(count), first[touching]) | np.isin(np.arange(count), second[touching])
    at_a_crossing = spread(crossed, int(BRIDGE_REACH / STEP), ribbon.closed)
    spans = np.where(at_a_crossing & (ribbon.spans == "ledge"), "ground", ribbon.spans)
    spans = np.where(spread(over, 8, ribbon.closed) & ~np.isin(spans, ("ledge", "ramp")), "bridge", spans)

    room = np.full(count, np.inf)
    level = np.abs(rise) < HEADROOM - 2
    np.minimum.at(room, first[level], gaps[level] / 2 - _MEDIAN / 2)
    if room.min() < MIN_WIDTH / 2:
        at = int(room.argmin())
        raise LayoutError(
            Remark(
                f"runs on top of another part of the road near {place_name(points[at])}.",
                translatable("It runs on top of another part of the road."),
            ),
            int(ribbon.corners[at]),
        )
    return _narrowed(replace(ribbon, points=points, spans=spans), room, notices)


def _narrowed(ribbon: Ribbon, room: Floats, notices: list[str]) -> Ribbon:
    bends = 1 / np.maximum(np.abs(ribbon.curvatures), 1e-6) - 1.0
    if bends.min() < MIN_WIDTH / 2:
        at = int(bends.argmin())
        cause = Remark(
            f"has a corner of radius {bends[at] + 1:.1f} m near {place_name(ribbon.points[at])}, "
            "which is tighter than the narrowest road.",
            translatable("The corner is tighter than the road is wide."),
        )
        raise LayoutError(cause, ribbon.corner_of(at))
    for limit, why in ((room, "runs close beside itself"), (bends, "has a corner tighter than it is wide")):
        excess = np.maximum(ribbon.half_widths - limit, 0)
        if excess.max() > 0.05:
            notices.append(
                Remark(
                    f"the road {why} near {place_name(ribbon.points[excess.argmax()])}, so it was narrowed.",
                    translatable("The road was narrowed where it had no room."),
                )
            )
            widest = np.max([np.roll(excess, step) for step in range(-6, 7)], axis=0)
            widths = np.maximum(ribbon.half_widths - smoothed(widest, 2.5, ribbon.closed), MIN_WIDTH / 2)
            ribbon = replace(ribbon, half_widths=widths)
    return ribbon


def side_room(ribbon: Ribbon) -> Floats:
    """For each sample, the metres to the left and right that are nearer to it than to any other road."""
    first, second, gaps = _pairs(ribbon)
    level = np.abs(ribbon.points[first, 2] - ribbon.points[second, 2]) < HEADROOM - 2
    beside = level | (ribbon.spans[first] == "ledge")
    first, second, gaps = first[beside], second[beside], gaps[beside]
    on_right = ((ribbon.points[second] - ribbon.points[first])[:, :2] * ribbon.lefts[first]).sum(axis=1) < 0
    room = np.full((len(ribbon.points), 2), 1e3)
    np.minimum.at(
        room,
        (first, on_right.astype(int)),
        (gaps + ribbon.half_widths[first] - ribbon.half_widths[second]) / 2,
    )
    inside = 0.92 / np.maximum(np.abs(ribbon.curvatures), 1e-6)
    turning = np.column_stack([ribbon.curvatures > 0, ribbon.curvatures < 0])
    return np.where(turning, np.minimum(room, inside[:, None]), room)


def line_crossings(one: Floats, other: Floats) -> Floats:
    """For each side of one line and each of the other: where they cross, as a share of each of the two."""

    def cross(first: Floats, second: Floats) -> Floats:
        return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])

    sides, others = np.diff(one, axis=0)[:, None], np.diff(other, axis=0)[None]
    apart, turns = other[None, :-1] - one[:-1, None], cross(sides, others)
    shares = np.stack([cross(apart, others), cross(apart, sides)])
    return np.asarray(np.divide(shares, turns, out=np.full(shares.shape, np.inf), where=np.abs(turns) > 1e-9))


def place_name(point: Floats) -> str:
    return f"[{point[0]:.0f}, {point[1]:.0f}]"
