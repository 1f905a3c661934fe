"""Makes a way, an outline or a route from a line that was drawn, or from corners that were clicked."""

from pathlib import Path

import numpy as np

from game.language import translatable
from game.track.editing.layout import DraftLayout, lay_out
from game.track.editing.placeables import with_water
from game.track.editing.points import snapped
from game.track.editing.strokes import corners_of, is_loop
from game.track.editing.values import OUTLINES, Data, refusal, rounded, rounded_place, with_item, with_value
from game.track.layout.ribbon import SHORTEST, path_distances, resampled
from game.track.layout.ways import WAYS
from game.track.model import Floats
from game.track.network.joining import SHORTEST_ROAD

_TOLERANCES = (1, 1.5, 0.7, 2.2, 3.2, 4.5)
"""Times the usual one. They are tried in turn, until the route has no problem."""
_RELAY_POINTS = 6
_SNAPS_WITHIN = 35.0  # m
_BETWEEN_STOPS, _MOST_STOPS = 160.0, 50
_LEVELS, _ABOVE_THE_ROAD = {"plateaus": "level", "cliffs": "top"}, 20.0
_NARROWEST_LOOP = 14.0  # m
_COURSE_WIDTH = 14
"""Every piece fits on a way this wide."""


def with_drawn_route(layout: DraftLayout, route: str, stroke: Floats, path: Path) -> Data:
    length = float(path_distances(stroke)[-1])
    shortest = SHORTEST if route in WAYS else 2 * SHORTEST_ROAD
    if length < shortest * 1.2:
        advice = translatable("That line is {length} m long. Draw one of {least} m or more.")
        raise refusal(advice, length=length, least=shortest * 1.25)
    closed, tries = may_close(route) and (route in OUTLINES or is_loop(stroke)), list[DraftLayout]()
    if route == "route":
        stops = resampled(stroke, max(length / _MOST_STOPS, _BETWEEN_STOPS), False)
        return with_route(layout, route, stops[:-1] if closed else stops, closed)
    known = set() if route in WAYS else set(layout.problems)
    for factor in _TOLERANCES:
        corners = corners_of(stroke, closed, factor * float(np.clip(length / 220, 2.5, 14)))
        if len(corners) > 1 + closed and not (closed and _is_flat(corners)):
            tries.append(lay_out(with_route(layout, route, corners, closed), path))
            if not any(
                each.route == route or each.key[:1] == (route,) for each in set(tries[-1].problems) - known
            ):
                return tries[-1].data
    if not tries:
        raise refusal(translatable("That line comes back along itself. Leave room between its two sides."))
    return min(tries, key=lambda each: (each.plan is None, len(each.problems))).data


def may_close(route: str) -> bool:
    return route not in ("relay", "rivers")


def _is_flat(corners: Floats) -> bool:
    across = np.linalg.svd(corners - corners.mean(axis=0), full_matrices=False)[2][1]
    return bool(np.ptp(corners @ across) < _NARROWEST_LOOP)


def with_route(layout: DraftLayout, route: str, corners: Floats, closed: bool) -> Data:
    """A further road, an outline or a river is added. Any other takes the place of the one that is there."""
    if route == "roads":
        return _with_road(layout, corners, closed)
    if route not in WAYS:
        return _with_line(layout, route, corners, closed)
    if route == "relay" and len(corners) < _RELAY_POINTS:
        corners = resampled(corners, float(path_distances(corners)[-1]) / (_RELAY_POINTS - 1), False)
    points: list[Data] = [{"at": rounded_place(corner)} for corner in corners]
    data = with_water(layout) if route == "water" else layout.data
    if route == "main" and (water := layout.spec.land.water) is not None and water > -1:
        points[0]["at"].append(rounded(water + 2, 1))
    elif route == "rough" and (height := rounded(layout.road_height(corners[0]), 1)):
        points[0]["at"].append(height)
    elif route == "relay":
        along = path_distances(corners)
        walker = int(np.abs(along - along[-1] * 0.3).argmin().clip(1, len(points) - 3))
        hover = int(np.abs(along - along[-1] * 0.55).argmin().clip(walker + 1, len(points) - 2))
        points[walker]["vehicle"], points[hover]["vehicle"] = "walker", "hover"
    if route in ("rough", "relay"):
        points[0]["width"] = _COURSE_WIDTH
    is_open = {"loop": False} if not closed and route != "relay" else {}
    changed: Data = with_value(data, (route,), {**is_open, "points": points})
    return changed


def _with_road(layout: DraftLayout, corners: Floats, closed: bool) -> Data:
    """An end near another road is put on it. With none, it starts at the nearest road's height."""
    ends = {} if closed else {at: snapped(layout, "", corners[at], _SNAPS_WITHIN) for at in (0, -1)}
    points: list[Data] = [{"at": rounded_place(place)} for place in corners]
    for at, place in ends.items():
        points[at] = {"at": rounded_place(place)}
    if all((place == corners[at]).all() for at, place in ends.items()):
        points[0]["at"].append(rounded(layout.road_height(corners[0]), 1))
    return with_item(layout.data, ("roads",), ({"loop": True} if closed else {}) | {"points": points})[0]


def _with_line(layout: DraftLayout, key: str, corners: Floats, closed: bool) -> Data:
    if key == "route":
        stops = [rounded_place(snapped(layout, "", corner, np.inf)) for corner in corners]
        data: Data = with_value(layout.data, (key,), {"through": stops} | ({"loop": True} if closed else {}))
        return data
    if key in OUTLINES and len(corners) < 3:
        raise refusal(translatable("An outline needs at least three corners."))
    line: Data = {"through": [rounded_place(corner) for corner in corners]}
    if key in _LEVELS:
        line[_LEVELS[key]] = rounded(layout.road_height(corners.mean(axis=0)) + _ABOVE_THE_ROAD)
    return with_item(layout.data if key in _LEVELS else with_water(layout), (key,), line)[0]
