"""A track's roads and junctions as a graph, and the routes that lead over it."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from game.track.geometry import Floats, Place
from game.track.layout.ribbon import STEP
from game.track.layout.routes import route_of
from game.track.network.junctions import Arm, Junction, bearing_of
from game.track.network.paths import SHARP, Leg, Road, path_over
from game.track.route import Route

OnRoad = Arm
"""A sample of a road, and the way that one faces along it."""

_SHARP_COST = 150
"""A sharp turn is taken only to save so many samples."""
_DEAD_END_SHARE = 0.02
_SHORTEST = 4  # samples of a route


class Link(NamedTuple):
    """A road from one junction to the next, in the order of its points."""

    road: int
    first: int
    count: int  # type: ignore[assignment]
    """Of its samples, with both ends. On a loop they may run on past the road's last."""
    start: int
    end: int


class Network:
    def __init__(self, roads: Sequence[Road], junctions: Sequence[Junction]) -> None:
        self.roads, self.junctions = list(roads), list(junctions)
        self._stops: list[dict[int, int]] = [{} for _ in roads]
        """For each road, its junctions by their samples."""
        for number, junction in enumerate(junctions):
            for arm in junction.arms:
                self._stops[arm.road][arm.sample] = number

    @cached_property
    def links(self) -> list[Link]:
        """A loop that no other road meets has none."""
        found = []
        for start, junction in enumerate(self.junctions):
            for arm in (each for each in junction.arms if each.way > 0):
                steps, end = self._next_junction(arm)
                found += [] if end is None else [Link(arm.road, arm.sample, steps + 1, start, end)]
        return found

    @cached_property
    def _samples(self) -> tuple[Floats, list[int]]:
        """Of all the roads, and where each one's begin."""
        lines = [road.ribbon.points for road in self.roads]
        return np.vstack(lines).T.copy(), np.cumsum([0, *map(len, lines)]).tolist()

    def nearest(self, position: Sequence[float], heading: float | None = None) -> OnRoad:
        """The height counts if it has one. It faces the way of the road that is nearer to the heading."""
        columns, starts = self._samples
        squares = np.square(columns[: len(position)] - np.array(position)[:, None]).sum(axis=0)
        number = int(squares.argmin())
        road = int(np.searchsorted(starts, number, "right")) - 1
        sample, turn = number - starts[road], math.radians(heading or 0.0)
        left_x, left_y = self.roads[road].ribbon.lefts[sample]
        is_against = heading is not None and left_x * math.cos(turn) + left_y * math.sin(turn) > 0
        return OnRoad(road, sample, -1 if is_against else 1)

    def place(self, where: OnRoad) -> Place:
        ribbon = self.roads[where.road].ribbon
        (x, y, z), (left_x, left_y) = ribbon.points[where.sample].tolist(), ribbon.lefts[where.sample]
        return Place((x, y, z), math.degrees(math.atan2(-left_y * where.way, -left_x * where.way)))

    def between(
        self, position: Sequence[float], goal: Sequence[float], heading: float | None = None
    ) -> Route | None:
        """The shortest that never turns round. Without a heading it may set off either way."""
        start = self.nearest(position, heading)
        starts = [start] if heading is not None else [start, start._replace(way=-1)]
        legs = self.legs_through(starts, [self.nearest(goal)])
        return self.route(legs) if legs and sum(leg.steps for leg in legs) >= _SHORTEST else None

    def onward(self, position: Sequence[float], heading: float, metres: float, chance: Random) -> Route:
        """With turns picked by chance. It is shorter only if it comes to a road's free end."""
        here = self.nearest(position, heading)
        steps, number = self._next_junction(here)
        if steps < _SHORTEST and number is not None and len(self.junctions[number].arms) == 1:
            here = here._replace(way=-here.way)
        return self.route(self.legs_onward(here, max(int(metres / STEP), _SHORTEST), chance))

    def legs_onward(self, here: OnRoad, steps: int, chance: Random) -> list[Leg]:
        left, legs = steps, []
        while left > 0:
            steps, number = self._next_junction(here)
            legs.append(Leg(here.road, here.sample, min(steps, left), here.way))
            left -= steps
            if number is not None:
                if not (exits := list(self._exits(number, here))):
                    break
                weights = [(0.1 if cost else 1) * self._appeal(arm) for arm, cost in exits]
                here = chance.choices(exits, weights)[0][0]
        return legs

    def along(self, links: Sequence[tuple[int, int]]) -> Route:
        """Over links that follow each other, each as its number and the way that it is driven."""
        legs = []
        for number, way in links:
            road, first, count, _, _ = self.links[number]
            last = (first + count - 1) % len(self.roads[road].ribbon.points)
            legs.append(Leg(road, first if way > 0 else last, count - 1, way))
        return self.route(legs)

    def route(self, legs: Sequence[Leg]) -> Route:
        """It has no room for a grid, and no run-off: its lines are at its very ends."""
        ribbon, pieces = path_over(self.roads, legs, False)
        last = len(ribbon.points) - 1
        checkpoints = tuple(last * quarter // 4 for quarter in (1, 2, 3))
        return replace(route_of(ribbon), start=0, finish=last, checkpoints=checkpoints, pieces=tuple(pieces))

    def legs_through(
        self, starts: Sequence[OnRoad], stops: Sequence[OnRoad], closed: bool = False
    ) -> list[Leg] | None:
        """The shortest way from any of the starts that passes the stops in turn, facing either way.

        If it is `closed`, it then comes back to its start, and faces as it did there.
        """
        queue: list[tuple[int, int, OnRoad, OnRoad, list[Leg]]] = [(0, 0, at, at, []) for at in starts]
        seen = set()
        while queue:
            cost, passed, here, start, legs = heapq.heappop(queue)
            if passed == len(stops) + closed:
                return legs
            if (passed, here, start) in seen:
                continue
            seen.add((passed, here, start))
            (steps, number), stop = self._next_junction(here), (*stops, start)[passed]
            can_pass = stop.road == here.road and (passed < len(stops) or here.way == start.way)
            if can_pass and 0 <= (ahead := self._steps(here, stop.sample)) <= steps:
                leg, there = Leg(here.road, here.sample, ahead, here.way), here._replace(sample=stop.sample)
                heapq.heappush(queue, (cost + ahead, passed + 1, there, start, [*legs, leg]))
            leg = Leg(here.road, here.sample, steps, here.way)
            onward = [] if number is None else [(*each, [leg]) for each in self._exits(number, here)]
            if legs and legs[-1].road == here.road and here.sample in self._stops[here.road]:
                # A stop may lie right on a junction.
                onward += [(*each, []) for each in self._exits(self._stops[here.road][here.sample], here)]
            for arm, extra, driven in onward:
                further = extra + sum(each.steps for each in driven)
                heapq.heappush(queue, (cost + further, passed, arm, start, [*legs, *driven]))
        return None

    def _steps(self, here: OnRoad, sample: int) -> int:
        """Negative if it lies behind, on an open road."""
        ribbon, steps = self.roads[here.road].ribbon, (sample - here.sample) * here.way
        return steps % len(ribbon.points) if ribbon.closed else steps

    def _next_junction(self, here: OnRoad) -> tuple[int, int | None]:
        """The steps to it, and its number. A loop without any gives one lap."""
        ribbon, stops = self.roads[here.road].ribbon, self._stops[here.road]
        lap = len(ribbon.points) if ribbon.closed else 0
        ahead = ((self._steps(here, sample) or lap, number) for sample, number in stops.items())
        return min((each for each in ahead if each[0] > 0), default=(lap, stops.get(here.sample)))

    def _exits(self, number: int, coming: OnRoad) -> Iterator[tuple[Arm, int]]:
        """Each with what the turn costs."""
        arms = self.junctions[number].arms
        back = next((arm for arm in arms if (arm.road, arm.way) == (coming.road, -coming.way)), None)
        for arm in arms if back else ():
            if back and arm != back:
                one, other = (bearing_of(self.roads[each.road].ribbon, each) for each in (arm, back))
                yield arm, _SHARP_COST * (abs(math.remainder(one - other, math.tau)) < SHARP)

    def _appeal(self, arm: Arm) -> float:
        number = self._next_junction(arm)[1]
        return _DEAD_END_SHARE if number is not None and len(self.junctions[number].arms) == 1 else 1.0
