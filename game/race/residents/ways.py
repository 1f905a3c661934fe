"""A way over the roads is kept as its legs, which are a few numbers. All else is worked out from them."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from panda3d.core import LPoint3

from game.config.tracks.weather import Weather
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.race.tandem.section import Section
from game.track.layout.ribbon import STEP
from game.track.network.graph import Network, OnRoad
from game.track.network.paths import Leg

Legs = tuple[Leg, ...]
BEHIND = 24
"""Samples that a new way keeps behind its driver."""
_SETTLED = 36
"""Samples ahead within which it is too late to choose another turn."""
_LEAD_IN = 40  # samples between the driver and the earliest run-up of a tandem
_MOST_LEGS, _MOST_SAMPLES = 200, 4000
_TRIES = 6
_TIGHTEST = 1 / 25  # 1/m: a junction's corner is no better a bend than this


class Ways:
    def __init__(self, network: Network, weather: Weather) -> None:
        self.network, self._weather = network, weather
        self.course = lru_cache(maxsize=16)(self._course)
        self.section = lru_cache(maxsize=8)(self._section)

    def _course(self, legs: Legs) -> Course:
        # A guest is sent the legs.
        if len(legs) > _MOST_LEGS or sum(abs(leg.steps) for leg in legs) > _MOST_SAMPLES:
            raise ValueError("too long a way")
        return Course(self.network.route(legs), self._weather)

    def _section(self, legs: Legs, slowness: float) -> Section:
        """Its best stretch that leaves time to fall in line."""
        course = self.course(legs)
        return Section(course, slowness=slowness, earliest=BEHIND + _LEAD_IN)

    def end_of(self, legs: Sequence[Leg]) -> OnRoad:
        road, first, steps, way = legs[-1]
        return OnRoad(road, (first + steps * way) % len(self.network.roads[road].ribbon.points), way)

    def extended(self, legs: Sequence[Leg], metres: float, chance: Random) -> Legs:
        """To that length, unless it comes to a road's free end."""
        missing = round(metres / STEP) - steps_of(legs)
        return *legs, *(
            leg for leg in self.network.legs_onward(self.end_of(legs), missing, chance) if leg.steps
        )

    def goes_on(self, legs: Legs) -> bool:
        return steps_of(self.network.legs_onward(self.end_of(legs), 1, Random(0))) > 0

    def stretch(self, legs: Legs, first: int, last: int) -> Legs:
        """Those between two samples of the way."""
        kept, start = [], 0
        for leg in legs:
            low, high = max(first - start, 0), min(last - start, leg.steps)
            if low < high:
                sample = self.end_of([leg._replace(steps=low)]).sample
                kept.append(leg._replace(first=sample, steps=high - low))
            start += leg.steps
        return tuple(kept)

    def around(self, legs: Legs, sample: int, ahead: int = _SETTLED) -> Legs:
        """What a driver at that sample of the course is sure to drive, from a little behind them."""
        course, roads = self.course(legs), self.network.roads
        # Each rounded turn makes the course shorter than its legs, so the place is looked for in them.
        points = np.vstack(
            [roads[leg.road].ribbon.points[leg.samples(roads[leg.road].ribbon)[1:]] for leg in legs]
        )
        low = max(min(sample, len(points)) - 10, 0)
        gaps = points[low : sample + 25 * len(legs)] - course.route.points[sample]
        here = low + int(np.square(gaps).sum(axis=1).argmin())
        return self.stretch(legs, here - BEHIND, here + ahead)

    def for_a_race(self, start: Legs, metres: float, chance: Random) -> Legs:
        """Of a few, the one that covers most different road."""
        return max((self.extended(start, metres, chance) for _ in range(_TRIES)), key=self._different_samples)

    def for_a_tandem(self, start: Legs, metres: float, chance: Random) -> Legs:
        """Of a few, the one that bends most."""
        return max(
            dict.fromkeys(self.extended(start, metres, chance) for _ in range(_TRIES)), key=self._bending
        )

    def _different_samples(self, legs: Legs) -> int:
        roads = self.network.roads
        return len(
            np.unique(
                np.concatenate([leg.samples(roads[leg.road].ribbon) + 2**20 * leg.road for leg in legs])
            )
        )

    def _bending(self, legs: Legs) -> float:
        ribbons = ((leg, self.network.roads[leg.road].ribbon) for leg in legs)
        bends = np.concatenate([ribbon.curvatures[leg.samples(ribbon)] for leg, ribbon in ribbons])
        return float(np.minimum(np.abs(bends), _TIGHTEST).sum()) + steps_of(legs) / 100


def steps_of(legs: Sequence[Leg]) -> int:
    return sum(leg.steps for leg in legs)


def joining(course: Course, point: LPoint3) -> Progress:
    """Near the course's start, although it may come by there again."""
    gaps = course.route.points[: BEHIND + _SETTLED] - tuple(point)
    here = course.locate(point, int(np.square(gaps).sum(axis=1).argmin()))
    return Progress(here, here.along, here, here.along)
