"""Changes to the points of a route. Each returns the track's new values."""

import contextlib
from collections.abc import Iterator

import numpy as np
from pydantic import ValidationError

from game.config.tracks.track import TrackSpec
from game.files.document import KeyPath
from game.track.editing.layout import DraftLayout, lay_route
from game.track.editing.values import Data, rounded, rounded_place, value_at, with_item, with_value
from game.track.layout.ribbon import ROAD_WIDTH, STEP, WATER_WIDTH, LayoutError, Ribbon, path_distances
from game.track.layout.ways import is_road, path_of, road_key, way_at
from game.track.model import Floats
from game.track.network.joining import JOINS_WITHIN

_INHERITED = {
    "width": ROAD_WIDTH,
    "bank": 0,
    "surface": "tarmac",
    "barrier": "auto",
    "span": "ground",
    "rubble": 0,
}
_INHERITED_ON: dict[str, Data] = {
    "main": _INHERITED,
    "roads": _INHERITED,
    "relay": {**_INHERITED, "surface": "gravel", "vehicle": "car"},
    "rough": {**_INHERITED, "surface": "gravel"},
    "water": {**_INHERITED, "surface": "water", "width": WATER_WIDTH},
}
"""The keys that last until a point changes them, and what each starts as."""
_DENSE = 12.0
"""Points that lie closer than this, as a survey's do, move their neighbours with them."""


def is_point(path: KeyPath) -> bool:
    return bool(way_at(path)) and path[-2:-1] == ("points",)


def point_at(path: KeyPath) -> tuple[str, int]:
    """Its way, and its number there."""
    return way_at(path), int(path[-1])


def points_of(data: Data, route: str) -> list[Data]:
    points: list[Data] = value_at(data, (*path_of(route), "points"))
    return points


def is_usually_closed(route: str) -> bool:
    return route in ("main", "rough", "water")


def inherited_at(data: Data, route: str, index: int) -> Data:
    """A point's width, surface and so on, which it may have inherited from an earlier point."""
    inherited = dict(_INHERITED_ON[path_of(route)[0]])
    for point in points_of(data, route)[: index + 1]:
        inherited |= {key: point[key] for key in inherited.keys() & point.keys()}
    return inherited


def height_at(layout: DraftLayout, route: str, index: int) -> float:
    at, ribbon = points_of(layout.data, route)[index]["at"], layout.ribbons.get(route)
    if len(at) == 3 or ribbon is None:
        return float(at[2]) if len(at) == 3 else 0.0
    sample = min(int(np.searchsorted(ribbon.corners, index)), len(ribbon.points) - 1)
    return rounded(ribbon.points[sample, 2] - ribbon.kickers[sample], 1)


def is_closed(data: Data, route: str) -> bool:
    return bool(value_at(data, path_of(route)).get("loop", is_usually_closed(route)))


def _falloff(data: Data, route: str, index: int, reach: float) -> Floats:
    """How much of a change to this point each point takes, from 0 to 1."""
    places = np.array([point["at"][:2] for point in points_of(data, route)], float)
    along = path_distances(np.vstack([places, places[:1]]))
    apart = np.abs(along[:-1] - along[index])
    apart = np.minimum(apart, along[-1] - apart) if is_closed(data, route) else apart
    if (apart < 2 * _DENSE).sum() < 4:
        return np.where(np.arange(len(places)) == index, 1.0, 0.0)
    return np.asarray(np.cos(np.minimum(apart / reach, 1) * np.pi / 2) ** 2).round(6)


def moved(layout: DraftLayout, route: str, index: int, place: Floats, reach: float) -> Data:
    """On a dense line, the points within `reach` metres follow smoothly."""
    points, shares = list(points_of(layout.data, route)), _falloff(layout.data, route, index, reach)
    shift, digits = place - points[index]["at"][:2], 2 * int(np.count_nonzero(shares) > 1)
    for at in np.flatnonzero(shares).tolist():
        old = points[at]["at"]
        points[at] = {**points[at], "at": [*rounded_place(old[:2] + shift * shares[at], digits), *old[2:]]}
    return _with_all_carried(layout, with_value(layout.data, (*path_of(route), "points"), points), route)


def raised(layout: DraftLayout, route: str, index: int, height: float) -> Data:
    """Its neighbours are given their present heights, or they would rise with it."""
    points, rise = list(points_of(layout.data, route)), height - height_at(layout, route, index)
    shares = _falloff(layout.data, route, index, 120.0)
    changed = np.flatnonzero(shares)
    around = np.concatenate([changed - 1, changed, changed + 1])
    around = around % len(points) if is_closed(layout.data, route) else around.clip(0, len(points) - 1)
    for at in set(around.tolist()):
        level = rounded(height_at(layout, route, at) + rise * shares[at], 2)
        points[at] = {**points[at], "at": [*points[at]["at"][:2], level]}
    data: Data = with_value(layout.data, (*path_of(route), "points"), points)
    return data


def inserted(layout: DraftLayout, route: str, sample: int, place: Floats) -> tuple[Data, KeyPath]:
    """A new point, on the side that this sample of the way belongs to."""
    index = int(layout.ribbons[route].corners[sample]) + 1
    if not is_closed(layout.data, route):
        index = min(index, len(points_of(layout.data, route)) - 1)
    return with_item(layout.data, (*path_of(route), "points"), {"at": rounded_place(place, 1)}, index)


def removed(layout: DraftLayout, route: str, index: int) -> Data:
    """The next point takes over what it set. With too few points left, the route goes."""
    points = list(points_of(layout.data, route))
    if len(points) <= (3 if is_closed(layout.data, route) or route == "relay" else 2):
        without: Data = with_value(layout.data, path_of(route), None)
        return without
    gone = points.pop(index)
    if index < len(points):
        points[index] = points[index] | {
            key: gone[key]
            for key in _INHERITED_ON[path_of(route)[0]]
            if key in gone and key not in points[index]
        }
    return _with_all_carried(layout, with_value(layout.data, (*path_of(route), "points"), points), route)


def starting_at(data: Data, route: str, index: int) -> Data:
    """The same loop, with its start line at another point."""
    points, inherited = [], dict(_INHERITED_ON[path_of(route)[0]])
    old = points_of(data, route)
    everywhere = [
        inherited := inherited | {key: each[key] for key in inherited.keys() & each.keys()} for each in old
    ]
    before = _INHERITED_ON[path_of(route)[0]]
    for at in [*range(index, len(old)), *range(index)]:
        points.append(old[at] | {key: value for key, value in everywhere[at].items() if value != before[key]})
        before = everywhere[at]
    changed: Data = with_value(data, (*path_of(route), "points"), points)
    return changed


def _with_all_carried(layout: DraftLayout, data: Data, route: str) -> Data:
    """A way's pieces stay on it, as far from its middle as before, and so do the roads that end on it."""
    pieces, old = value_at(data, (*path_of(route), "pieces")), layout.ribbons.get(route)
    if old and (pieces or (is_road(route) and layout.spec.roads)):
        with contextlib.suppress(LayoutError, ValidationError):
            if new := lay_route(TrackSpec.model_validate(data), route, layout.ribbons.get("main")):
                data = with_value(
                    data, (*path_of(route), "pieces"), [_carried(each, old, new) for each in pieces or ()]
                )
                for end in _ends_on(layout, route) if is_road(route) else ():
                    data = with_value(data, end, _carried(value_at(data, end), old, new))
    return data


def _ends_on(layout: DraftLayout, route: str) -> Iterator[KeyPath]:
    """Those of other roads that join this one."""
    way = layout.ribbons[route]
    for number, road in enumerate(layout.spec.roads, 1):
        for index in () if road.loop or road_key(number) == route else (0, len(road.points) - 1):
            if (way.gaps_to(road.points[index].at) - way.half_widths).min() < JOINS_WITHIN:
                yield *path_of(road_key(number)), "points", str(index)


def snapped(layout: DraftLayout, route: str, place: Floats, reach: float) -> Floats:
    """For the end of a further road: the middle of another road, if one's edge is within `reach` metres."""
    others = tuple(name for name in layout.ribbons if is_road(name) and name != route)
    found = layout.nearest(place, others)
    return layout.ribbons[found[1]].points[found[2], :2] if found and found[0] < reach else place


def _carried(piece: Data, old: Ribbon, new: Ribbon) -> Data:
    at = piece["at"]
    was, now = (int(np.linalg.norm(way.points[:, : len(at)] - at, axis=1).argmin()) for way in (old, new))
    if np.hypot(*(new.points[now] - old.points[was])[:2]) < STEP:
        return piece
    before, after = (np.flatnonzero(way.corners == old.corners[was]) for way in (old, new))
    # With the same corners, it keeps its share of the way between two of them.
    if old.corners[-1] == new.corners[-1] and len(after):
        now = int(after[(was - before[0]) * len(after) // len(before)])
    aside = (at[:2] - old.points[was, :2]) @ old.lefts[was]
    return piece | {"at": [*rounded_place(new.points[now, :2] + new.lefts[now] * aside), *at[2:]]}
