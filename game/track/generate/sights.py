"""Puts water and landmarks where they are seen from the road, and never on it."""

from typing import Any

from game.track.generate.dice import Dice
from game.track.generate.plane import Spot
from game.track.generate.road import Road, Sample
from game.track.themes import Region

_ROOM = {
    "butte": 75,
    "grandstand": 42,
    "village": 40,
    "wheel": 42,
    "tanks": 40,
    "observatory": 36,
}
"""Metres from the middle of the road to a large landmark's."""
_USUAL_ROOM = 27
_APART = 110.0
_SURVEY_STEP = 25
_SMALLEST_LAKE = 22
_IN_SIGHT = 95  # m from the road to a lake's middle
_QUAY = 42
"""Metres from the northernmost road to the harbour."""


class Sights:
    """`lakes` and `landmarks` are as a track's file has them."""

    def __init__(self, dice: Dice, road: Road) -> None:
        self._dice, self._road = dice, road
        self.lakes: list[dict[str, Any]] = []
        self.landmarks: list[dict[str, Any]] = []

    def _add(self, name: str, spot: Spot, heading: int) -> None:
        self.landmarks.append({"name": name, "at": spot.rounded(), "heading": heading % 360})

    def _is_free(self, spot: Spot) -> bool:
        return all(Spot(*each["at"]).distance(spot) > _APART for each in self.landmarks) and all(
            Spot(*lake["at"]).distance(spot) > lake["size"][0] / 2 + 25 for lake in self.lakes
        )

    def open_ground(self) -> list[tuple[float, Spot]]:
        """Places within the road's bounds, and the room at each."""
        (west, south), (east, north) = (corner.rounded() for corner in self._road.bounds)
        xs, ys = range(west + 40, east - 40, _SURVEY_STEP), range(south + 40, north - 40, _SURVEY_STEP)
        return [(self._road.room_at(Spot(x, y)), Spot(x, y)) for x in xs for y in ys]

    def add_lake(self, heights: list[float]) -> None:
        """The largest that fits. A road high above the water needs room for the slope down to it."""
        road, found = self._road, []
        for room, spot in self.open_ground():
            apexes = zip(road.apexes, heights, strict=True)
            shores = (apex.spot.distance(spot) - 2.5 * height for apex, height in apexes)
            if room < _IN_SIGHT:
                found.append((round(min(room, *shores)) - 26, spot))
        radius, spot = max(found, default=(0, Spot(0, 0)))
        if radius >= _SMALLEST_LAKE:
            size, heading = [2 * radius, round(1.5 * radius)], self._dice.between(0, 165, 15)
            self.lakes.append({"at": spot.rounded(), "size": size, "heading": heading, "shore": 12})

    def terraces(self) -> dict[str, Any]:
        """One area of them, over the whole road."""
        (west, south), (east, north) = (corner.rounded() for corner in self._road.bounds)
        size = [east - west + 160, north - south + 160]
        return {"at": [(west + east) // 2, (south + north) // 2], "size": size, "round": 0.7}

    def add_harbour(self) -> None:
        (west, _), (east, north) = self._road.bounds
        quay, middle = round(north) + _QUAY, round((west + east) / 2)
        self.lakes.append(
            {"at": [middle, quay + 1495], "size": [3000, 2990], "round": 0, "depth": 8, "quay": True}
        )
        berth = max(self._road.line, key=lambda sample: round(sample.spot.y)).spot.x
        for along in (-70, 0, 70):
            self._add("crane", Spot(berth + along, quay - 13), 0)
        self._add("ship", Spot(berth + 10, quay + 27), 90)
        self._add("ship", Spot(middle - 200, quay + 150), self._dice.between(50, 130))
        self._add("lighthouse", Spot(east + 60 if berth < middle else west - 60, quay - 9), 0)

    def add_boats(self) -> None:
        for sample in self._dice.shuffled(self._road.line)[:8]:
            spot = sample.spot.moved(sample.heading + 90 * self._dice.side(), 125)
            if self._road.room_at(spot) > 115 and self._is_free(spot):
                self._add("sailboat", spot, self._dice.between(0, 350, 10))

    def add_landmarks(self, region: Region) -> None:
        """Each stands beyond a corner, dead ahead of the road into it. The longest approaches come first."""
        road = self._road
        pairs = [pair for pair in zip(road.corners, road.apexes, strict=True) if pair[0].turn]
        pairs.sort(key=lambda pair: -round(pair[0].lead))
        for name in region.sights:
            room = _ROOM.get(name, _USUAL_ROOM)
            for _, apex in pairs:
                ahead = (apex.spot.moved(apex.heading, metres) for metres in range(0, 2 * room, 6))
                spot = next((each for each in ahead if road.room_at(each) > room), None)
                if spot and self._is_free(spot) and not self._is_in_the_harbour(spot):
                    self._add(name, spot, apex.heading)
                    break

    def _is_in_the_harbour(self, spot: Spot) -> bool:
        return any("quay" in lake for lake in self.lakes) and spot.y > self._road.bounds[1].y

    def add_arch(self, name: str) -> None:
        """Over the longest stretch between two corners where its feet are clear of the rest of the road."""
        road = self._road
        stretches = zip(road.corners, road.corners[1:], road.apexes[1:], strict=False)
        for before, corner, apex in sorted(stretches, key=lambda each: -round(each[1].lead)):
            spot = apex.spot.moved(apex.heading, -corner.reach - corner.lead / 2)
            feet = (spot.moved(apex.heading + side, 30) for side in (90, -90))
            if before.turn and corner.turn and corner.lead > 40 and all(road.room_at(at) > 24 for at in feet):
                self._add(name, spot, apex.heading)
                return

    def add_channel(self, start: Sample, end: Sample) -> None:
        """Water under a bridge, if no other road is in its way."""
        span = round(end.along - start.along)
        spot = start.spot.moved(end.heading, span / 2)
        if all(self._road.room_at(spot.moved(end.heading + side, 55)) > 50 for side in (90, -90)):
            size, heading = [140, span - 30], end.heading % 180
            self.lakes.append({"at": spot.rounded(), "size": size, "heading": heading, "shore": 10})
