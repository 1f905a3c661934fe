"""Makes a route from a line that was drawn, or from corners that were clicked."""

from pathlib import Path

import numpy as np

from game.files.errors import InputError
from game.track.editing.layout import DraftLayout, lay_out
from game.track.editing.placeables import with_water
from game.track.editing.strokes import corners_of, is_loop
from game.track.editing.values import Data, rounded, rounded_place, with_value
from game.track.layout.ribbon import SHORTEST, path_distances, resampled
from game.track.model import Floats

_TOLERANCES = (1, 1.5, 0.7, 2.2, 3.2, 4.5)
"""Times the usual one. They are tried in turn, until the route has no problem."""
_RELAY_POINTS = 6
_NARROWEST_LOOP = 14.0  # m
_COURSE_WIDTH = 14
"""Every piece fits on a way this wide."""


def with_drawn_route(layout: DraftLayout, route: str, stroke: Floats, path: Path) -> Data:
    length = float(path_distances(stroke)[-1])
    if length < SHORTEST * 1.2:
        raise InputError("That line", f"is {length:.0f} m long. Draw one of {SHORTEST * 1.25:.0f} m or more.")
    closed, tries = route != "relay" and is_loop(stroke), list[DraftLayout]()
    for factor in _TOLERANCES:
        corners = corners_of(stroke, closed, factor * float(np.clip(length / 220, 2.5, 14)))
        if len(corners) > 1 + closed and not (closed and _is_flat(corners)):
            tries.append(lay_out(with_route(layout, route, corners, closed), path))
            if not any(each.route == route or each.key[:1] == (route,) for each in tries[-1].problems):
                return tries[-1].data
    if not tries:
        raise InputError("That line", "comes back along itself. Leave room between its two sides.")
    return min(tries, key=lambda each: (each.plan is None, len(each.problems))).data


def _is_flat(corners: Floats) -> bool:
    across = np.linalg.svd(corners - corners.mean(axis=0), full_matrices=False)[2][1]
    return bool(np.ptp(corners @ across) < _NARROWEST_LOOP)


def with_route(layout: DraftLayout, route: str, corners: Floats, closed: bool) -> Data:
    """In place of any that the track has of that kind."""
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
