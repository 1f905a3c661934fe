"""Keeps count of the road and the ground that are taken, so that no two things get the same place."""

from itertools import pairwise

from game.track.generate.laying import LaidRoad
from game.track.generate.plane import Spot
from game.track.generate.road import Sample

_AFTER_THE_START, _BEFORE_THE_LINE, _BEFORE_THE_END = 110, 80, 170  # m of road that stay plain
_BRIDGE = 100  # m of road on either side of an eight's crossing
_SPAN_ENDS, _KICKER = 10, 50  # m of road beyond a tunnel or a bridge, and on either side of a small jump
_SHORE, _QUAY = 22, 25  # m from a lake's edge, and beyond the northernmost road
_CORRIDOR, _FURTHEST = 30, 170  # m beside a line that crosses the road, and along it


class FreeRoom:
    """Its margins are metres wide, since the road that is built lies a little off the one that was drawn."""

    def __init__(self, laid: LaidRoad) -> None:
        road = self._road = laid.composed.road
        self._points = laid.points
        self._last = road.length - (_BEFORE_THE_LINE if road.loop else _BEFORE_THE_END)
        self._stretches = [(at.along - _BRIDGE, at.along + _BRIDGE) for at in laid.composed.crossing or ()]
        for point, (apex, following) in zip(laid.points, pairwise(road.apexes), strict=False):
            if point.get("span", "ground") != "ground":
                self.take_road(apex.along - _SPAN_ENDS, following.along + _SPAN_ENDS)
            elif "jump" in point:
                self.take_road(apex.along - _KICKER, apex.along + _KICKER)
        lakes = [lake for lake in laid.sights.lakes if "quay" not in lake]
        self._discs: list[tuple[Spot, float]] = [(Spot(*each["at"]), 30) for each in laid.sights.landmarks]
        self._discs += [(Spot(*lake["at"]), max(lake["size"]) / 2 + _SHORE) for lake in lakes]
        self._quay = road.bounds[1].y + _QUAY if len(lakes) < len(laid.sights.lakes) else None

    def has_road(self, start: float, end: float) -> bool:
        is_plain = start < _AFTER_THE_START or end > self._last
        return not is_plain and all(end <= first or last <= start for first, last in self._stretches)

    def take_road(self, start: float, end: float) -> None:
        self._stretches.append((start, end))

    def has_ground(self, spot: Spot, radius: float) -> bool:
        """Whether or not the road is there."""
        is_ashore = self._quay is None or spot.y + radius < self._quay
        return is_ashore and all(spot.distance(other) > radius + taken for other, taken in self._discs)

    def take_ground(self, spot: Spot, radius: float) -> None:
        self._discs.append((spot, radius))

    def clear_beside(self, sample: Sample, most: int = _FURTHEST) -> int:
        """How far a line square to the road can run both ways, in tens of metres."""
        for metres in range(10, most + 1, 10):
            for spot in (sample.spot.moved(sample.heading + side, metres) for side in (90, -90)):
                if self._road.room_at(spot) < min(metres - 4, _CORRIDOR) or not self.has_ground(spot, 10):
                    return metres - 10
        return most

    def take_beside(self, sample: Sample, reach: int) -> None:
        for metres in range(-reach, reach + 1, 15):
            self.take_ground(sample.spot.moved(sample.heading + 90, metres), 22)

    def height_near(self, spot: Spot) -> float:
        """Of the nearest road."""
        road = self._road
        along, heights = road.nearest(spot).along % road.length, [each["at"][2] for each in self._points]
        marks = [*(apex.along for apex in road.apexes), road.length + 1]
        at = max(index for index, mark in enumerate(marks) if mark <= along)
        rise = heights[(at + 1) % len(heights)] - heights[at]
        return float(round(heights[at] + rise * (along - marks[at]) / (marks[at + 1] - marks[at]), 1))
