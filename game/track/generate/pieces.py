"""Gives a road of the second edition its pieces, each where it fits."""

from collections.abc import Iterator
from itertools import count

from game.config.tracks.dressing import Attraction, BankKind
from game.track.generate import figures
from game.track.generate.dice import Dice
from game.track.generate.figures import Figure, Role
from game.track.generate.laying import Entry, LaidRoad, lay_road
from game.track.generate.road import Sample
from game.track.generate.room import FreeRoom
from game.track.themes import Region

_LENGTHS = 2000, 2850
_MOST_ATTRACTIONS = 2
_PATIENCE = 4
"""After this many roads, one that has room for the first attraction will do."""
_FIGURES: dict[Attraction, Figure] = {
    "building": figures.runway,
    "big_jump": figures.runway,
    "crossing": figures.straight,
    "ford": figures.straight,
    "vents": figures.straight,
}
_NAMES = {
    "bowl": "a bowl",
    "wall_ride": "a wall ride",
    "building": "a car park",
    "big_jump": "a big jump",
    "crossing": "a level crossing",
    "ford": "a ford",
    "vents": "steam vents",
}
_BANK_ENDS = 46  # m of road that a bowl or a wall takes beyond its corner
_BUILDING = 48, 80
_MOST_LEVELLING = 3.0  # m that the road may have climbed along a building


class PieceSetter:
    """`pieces` and `buildings` are as a track's file has them."""

    def __init__(self, dice: Dice, region: Region, laid: LaidRoad) -> None:
        self._dice, self._region, self._road = dice, region, laid.composed.road
        self.laid, self.room = laid, FreeRoom(laid)
        self.pieces: list[Entry] = []
        self.buildings: list[Entry] = []
        self.spectacles: list[Sample] = []
        """Where people would stand to watch."""

    def _add(self, kind: str, sample: Sample, ahead: int = 0, left: int = 0, **keys: object) -> None:
        spot = sample.spot.moved(sample.heading, ahead).moved(sample.heading + 90, left)
        self.pieces.append({"kind": kind, "at": spot.rounded(), **keys})

    def with_role(self, role: Role) -> list[int]:
        return [at for at, corner in enumerate(self._road.corners) if corner.role == role]

    def add_bank(self, kind: BankKind) -> bool:
        road, (first, second) = self._road, self.with_role("bank")
        reach = road.corners[first].arc / 2 + _BANK_ENDS
        stretch = road.apexes[first].along - reach, road.apexes[second].along + reach
        if not self.room.has_road(*stretch):
            return False
        self.room.take_road(*stretch)
        middle = min(road.line, key=lambda sample: abs(2 * sample.along - stretch[0] - stretch[1]))
        self._add(kind, middle)
        return True

    def add_attraction(self, kind: Attraction) -> bool:
        return {
            "building": self._add_building,
            "big_jump": self._add_big_jump,
            "crossing": self._add_crossing,
            "ford": self._add_ford,
            "vents": self._add_vents,
        }[kind]()

    def _runways(self) -> Iterator[tuple[int, Sample]]:
        """The point at the end of each one that is free, and its middle."""
        for at in self.with_role("runway"):
            (spot, along, heading), half = self._road.apexes[at], self._road.corners[at].lead / 2
            if self.room.has_road(along - 2 * half - 20, along + 20):
                yield at, Sample(spot.moved(heading, -half), along - half, heading)

    def _add_big_jump(self) -> bool:
        for at, middle in self._runways():
            surfaces = [point["surface"] for point in self.laid.points[:at] if "surface" in point]
            is_loose = surfaces[-1:] not in ([], ["tarmac"])
            self._add("big_jump", middle, length=24 if is_loose else 28, height=4.5)
            self.room.take_road(middle.along - 100, middle.along + 100)
            self.spectacles.append(middle)
            return True
        return False

    def _add_building(self) -> bool:
        """The road runs level through its ground floor, between pillars."""
        for at, middle in self._runways():
            before, after = (point["at"] for point in self.laid.points[at - 1 : at + 1])
            parts = [middle._replace(spot=middle.spot.moved(middle.heading, by)) for by in (-30, 0, 30)]
            if abs(before[2] - after[2]) > _MOST_LEVELLING or any(
                self.room.clear_beside(part, 30) < 30 for part in parts
            ):
                continue
            before[2] = after[2] = height = round((before[2] + after[2]) / 2, 1)
            building = {"at": middle.spot.rounded(), "size": list(_BUILDING), "heading": middle.heading % 180}
            self.buildings.append(building | {"floors": self._dice.between(3, 4), "height": height})
            self._add("pillars", middle, side=self._dice.pick(("left", "right")))
            self.room.take_road(middle.along - 75, middle.along + 75)
            for part in parts:
                self.room.take_ground(part.spot, 36)
            return True
        return False

    def on_straights(self, straight: int, free: int) -> Iterator[Sample]:
        """In any order: the places with this many metres of straight, and of free road, at each side."""
        for sample in self._dice.shuffled(self._road.line):
            along = sample.along
            if self._road.is_straight(along, straight) and self.room.has_road(along - free, along + free):
                yield sample

    def _add_across(self, kind: str, straight: int, least: int, most: int) -> bool:
        """A stream or a railway, where there is room for at least so many metres of it to each side."""
        for sample in self.on_straights(straight, 32):
            if (reach := self.room.clear_beside(sample, most + 20) - 20) >= least:
                self._add(kind, sample, reach=reach)
                self.room.take_road(sample.along - 40, sample.along + 40)
                self.room.take_beside(sample, reach + 20)
                return True
        return False

    def _add_crossing(self) -> bool:
        return self._add_across("crossing", 50, 60, 130)

    def _add_ford(self) -> bool:
        return self._add_across("ford", 34, 30, 60)

    def _add_vents(self) -> bool:
        """They erupt in turn, and a car that is tossed comes down before the next corner."""
        for sample in self.on_straights(60, 50):
            side = self._dice.side()
            for at, ahead in enumerate((-28, 0, 28)):
                self._add("vent", sample, ahead, 4 * (-side if at == 1 else side), delay=2 * at)
            self.room.take_road(sample.along - 60, sample.along + 60)
            return True
        return False

    def add_small_pieces(self, is_raining: bool) -> None:
        """Off the middle of the road, so that a driver has to choose a line."""
        dice, dressing = self._dice, self._region.dressing
        pads, puddles = dice.between(*dressing.boost_pads), dice.between(*dressing.puddles) + 2 * is_raining
        for kind, wanted, straight in (("boost_pad", pads, 24), ("puddle", puddles, 12)):
            for _, sample in zip(range(wanted), self.on_straights(straight, 12), strict=False):
                self._add(kind, sample, -10 if kind == "boost_pad" else 0, 3 * dice.side())
                self.room.take_road(sample.along - 30, sample.along + 30)


def road_with_pieces(dice: Dice, region: Region) -> PieceSetter:
    """It has a figure for each large piece. Roads are laid until one has room for them."""
    chances, bank = region.dressing.attractions, dice.weighted(region.dressing.banks)
    wanted = [kind for kind, chance in chances.items() if dice.chance(chance)][:_MOST_ATTRACTIONS]
    wanted = wanted or [*chances][:1]
    more = (figures.crescent if region.on_a_grid else figures.horseshoe, *(_FIGURES[each] for each in wanted))
    for attempt in count():
        setter = PieceSetter(dice, region, lay_road(dice, region, _LENGTHS, more))
        if setter.add_bank(bank):
            placed = [kind for kind in wanted if setter.add_attraction(kind)]
            if placed == wanted or (attempt >= _PATIENCE and placed[:1] == wanted[:1]):
                break
    setter.laid.features[1:1] = [_NAMES[kind] for kind in (bank, *placed)]
    return setter
