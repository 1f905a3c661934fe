"""The camera that opens an event: one shot over the place, and one down the grid to the player."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.physics.reading import Pose, Reading
from game.physics.scalars import clamp, lerp
from game.race.frame import Frame, between
from game.track.model import Floats, Route, Track
from game.view.cameras.chase import Shot
from game.view.cameras.clearance import Skyline, pulled_in
from game.view.cameras.director import looking_at
from game.view.probe import Probe
from game.view.smoothing import rotation_of, smooth

OVER_THE_PLACE, DOWN_THE_GRID = 2.8, 3.4  # s
_UP = LVector3.up()
_NEAR_THE_START, _SIGHT = 260.0, 330.0
"""Metres. Further from the player, a long road has neither its details nor its shadows yet."""
_FROM, _TO, _ASIDE, _HEIGHT, _OVER_THE_TOPS = 85.0, 62.0, 16.0, 20.0, 5.0  # m
_TARGETS, _HEADINGS, _SAMPLES, _LENS = 5, 8, 60, 48.0
_STREETS, _ALONG = 12, (0, 12, 45)
"""Passes along the road, each with its start, its end and its target in samples."""
_LONGEST_GRID = 60.0  # m


class _Pass(NamedTuple):
    start: LPoint3
    end: LPoint3
    target: LPoint3


class Flight:
    seconds = OVER_THE_PLACE + DOWN_THE_GRID

    def __init__(
        self,
        track: Track,
        route: Route,
        probe: Probe,
        frame: Frame,
        vehicles: Sequence[Blueprint],
        last: Shot,
    ) -> None:
        """`frame` has everyone on the grid, and `last` is the player's own camera."""
        self._pass = _best_pass(track, route, probe, frame.readings[frame.focus].position)
        self._grid = _GridShot(route, probe, frame, vehicles, last)

    def shot(self, age: float) -> Shot:
        if age >= OVER_THE_PLACE:
            share = min((age - OVER_THE_PLACE) / DOWN_THE_GRID, 1.0)
            return self._grid.shot(share)._replace(keeps_vehicles=True)
        start, end, target = self._pass
        eye = start + (end - start) * (age / OVER_THE_PLACE)
        return looking_at(eye, target, _LENS)._replace(keeps_trees=True)


def _best_pass(track: Track, route: Route, probe: Probe, player: LPoint3) -> _Pass:
    """The one that shows the most road from the least height. It is level, and above all that is under it."""
    gaps = np.hypot(*(route.points[:, :2] - tuple(player.xy)).T)
    skyline = Skyline(track, probe, player, _NEAR_THE_START + 2 * _FROM)
    road = [LPoint3(*each) + _UP for each in _spread(route.points[gaps < _NEAR_THE_START + _SIGHT], _SAMPLES)]
    targets = [player, *(LPoint3(*each) for each in _spread(route.points[gaps < _NEAR_THE_START], _TARGETS))]
    lines = []
    for target, turn in product(targets, range(_HEADINGS)):
        axes = rotation_of(360 * turn / _HEADINGS, 0)
        ahead, aside = axes.get_forward(), axes.get_right() * (_ASIDE / 2)
        lines.append(_Pass(target - ahead * _FROM - aside, target - ahead * _TO + aside, target))
    # Between towers, only the street itself has room.
    for first in _spread(np.flatnonzero(gaps[: -_ALONG[-1]] < _NEAR_THE_START), _STREETS).tolist():
        lines.append(_Pass(*(LPoint3(*route.points[first + step]) for step in _ALONG)))
    passes = []
    for start, end, target in lines:
        start.z = end.z = max(target.z + _HEIGHT, skyline.top_along(start, end) + _OVER_THE_TOPS)
        passes.append(_Pass(start, end, target + _UP * (0.4 * (start.z - target.z))))

    def worth(each: _Pass) -> float:
        eye = each.start + (each.end - each.start) / 2
        ahead = (each.target - eye).normalized()
        in_view = (point for point in road if (point - eye).normalized().dot(ahead) > 0.86)
        seen = sum(max(1 - (point - eye).length() / _SIGHT, 0) for point in in_view if not probe(eye, point))
        # A wall or a wood right ahead would fill the picture.
        is_open = (
            skyline.top_along(each.end, each.end + (each.target - each.end) / 2) < eye.z - _OVER_THE_TOPS
        )
        return (1 + seen) * (1 + is_open) / (eye.z - each.target.z + _HEIGHT)

    return max(passes, key=worth)


def _spread(points: np.ndarray, count: int) -> np.ndarray:
    chosen = np.linspace(0, len(points), min(count, len(points)), endpoint=False).astype(int)
    return np.asarray(points[chosen])


class _GridShot:
    """Backward along the road, over the vehicles' roofs and round the player's side."""

    def __init__(
        self, route: Route, probe: Probe, frame: Frame, vehicles: Sequence[Blueprint], last: Shot
    ) -> None:
        self._probe, self._last, own = probe, last, frame.readings[frame.focus]
        self._own, (width, length, height) = own.position, vehicles[frame.focus].spec.size
        self._line, half_width = _road_ahead(route, own)
        others = [
            (each, vehicles[each.body].spec)
            for each in frame.readings
            if each.present and each is not own and (each.position - own.position).length() < _LONGEST_GRID
        ]
        nose, ride = own.rotation.get_forward(), vehicles[frame.focus].spec.ride_height
        lead = max([0.0, *((each.position - own.position).dot(nose) for each, _ in others)])
        self._reach = 2.1 + 0.8 * length + 1.8 * ride
        self._from = min(lead + 1.5 * self._reach, _LONGEST_GRID)
        tops = [spec.ride_height + spec.size[2] / 2 + 0.9 for _, spec in others]
        self._height, self._focus_height = max([0.9 * ride + 0.3 * height + 0.4, *tops]), ride
        self._lane = (own.position - self._on_the_road(0)).dot(own.rotation.get_right())
        room = max(half_width - 1, 0)
        self._beside = clamp(
            self._lane - math.copysign(width / 2 + 0.6 * self._reach, self._lane), -room, room
        )
        if abs(self._beside - self._lane) < width / 2 + 1:
            self._height = max(self._height, ride + height / 2 + 1)
        self._glides = not last.on_board and (last.position - own.position).length() < 1.6 * self._reach

    def _on_the_road(self, ahead: float, aside: float = 0.0) -> LPoint3:
        """So many metres ahead of the player, and to the right of the middle."""
        before, after = (
            LPoint3(
                *(float(np.interp(ahead + step, self._line[:, 3], self._line[:, axis])) for axis in range(3))
            )
            for step in (-3, 3)
        )
        return before + (after - before) / 2 + (after - before).cross(_UP).normalized() * aside

    def shot(self, share: float) -> Shot:
        # It sets off at speed, and slows down so much that the turn round the player takes half of the time.
        ahead = lerp(-self._reach, self._from, (1 - share) ** (1.3 + self._from / 45))
        behind = smooth(-ahead / self._reach)
        beside = self._beside * smooth(2 - ahead / self._reach)
        ground = self._on_the_road(ahead, lerp(beside, self._lane, behind**2))
        anchor = self._on_the_road(ahead) + _UP
        own = self._own + _UP * 0.3
        coming = self._on_the_road(max(ahead - 2 * self._reach, 0), self._lane) + _UP * self._focus_height
        target = own + (coming - own) * smooth(ahead / self._reach / 2 - 1)
        shot = looking_at(pulled_in(self._probe, anchor, ground + _UP * self._height), target, 46)
        if not self._glides or share < 0.7:
            return shot
        last, blend = self._last, smooth((share - 0.7) / 0.3)
        eye = shot.position + (last.position - shot.position) * blend
        turn = between(Pose(LPoint3(), shot.rotation), Pose(LPoint3(), last.rotation), blend).rotation
        return Shot(pulled_in(self._probe, own, eye), turn, lerp(46, last.field_of_view, blend))


def _road_ahead(route: Route, own: Reading) -> tuple[Floats, float]:
    """Rows of a place and the metres that it lies ahead of the player, and half the road's width."""
    gaps = np.linalg.norm(route.points - tuple(own.position), axis=1)
    nearest, count, nose = int(gaps.argmin()), len(route.points), np.array(own.rotation.get_forward())
    steps = nearest + np.arange(-20, 50)
    points = route.points[steps % count if route.closed else steps[(steps >= 0) & (steps < count)]]
    here = int(np.linalg.norm(points - tuple(own.position), axis=1).argmin())
    way = points[min(here + 1, len(points) - 1)] - points[max(here - 1, 0)]
    if gaps[nearest] < route.half_widths[nearest] + 3 and way @ nose > 0.8 * np.linalg.norm(way):
        along = np.cumsum(np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=1))
        along += (points[here] - tuple(own.position)) @ nose - along[here]
        return np.column_stack([points, along]), float(route.half_widths[nearest])
    # In an arena nobody starts on the road.
    along = np.array([-_LONGEST_GRID, 2 * _LONGEST_GRID])
    feet = np.array(own.point_of(own.supports[0]) if own.supports else own.position)
    middle = np.array([*own.position.xy, feet[2]])
    return np.column_stack([middle + along[:, None] * nose, along]), 8.0
