"""The `route` of a track's file: an event that runs over several of its roads."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game.config.tracks.track import MAX_LENGTH, EventRouteSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.layout.crossings import place_name
from game.track.layout.ribbon import STEP, LayoutError, Ribbon
from game.track.layout.routes import route_of
from game.track.model import Route
from game.track.network.graph import Network
from game.track.network.junctions import Arm
from game.track.network.paths import Leg, path_over, reversed_legs

_FURTHEST = 40.0  # m from a road's middle
_SHORTEST = 300.0
_CLEAR_OF_JUNCTIONS = 3  # samples


def legs_of(network: Network, route: EventRouteSpec) -> list[Leg]:
    """A `LayoutError` names the place to blame as its point."""
    stops = [network.nearest(place) for place in route.through]
    for at, (place, stop) in enumerate(zip(route.through, stops, strict=True)):
        ribbon = network.roads[stop.road].ribbon
        if math.dist(place, ribbon.points[stop.sample, :2]) > _FURTHEST:
            raise LayoutError(
                Remark(
                    f"is on no road. The nearest is at {place_name(ribbon.points[stop.sample])}.",
                    translatable("It is not on the road."),
                ),
                at,
            )
        if ribbon.at_junctions(_CLEAR_OF_JUNCTIONS)[stop.sample] and at == 0:
            raise LayoutError(
                Remark(
                    "is in a junction. Start the route on the open road.",
                    translatable("It reaches into a junction."),
                ),
                at,
            )
    starts = [stops[0], stops[0]._replace(way=-1)]
    if (legs := network.legs_through(starts, stops[1:], route.loop)) is None:
        lost = (at for at in range(1, len(stops)) if not network.legs_through(starts, stops[1 : at + 1]))
        raise LayoutError(
            Remark(
                "cannot be reached from the place before it without turning round.",
                translatable("It cannot be driven without turning round."),
            ),
            next(lost, 0),
        )
    if not _SHORTEST <= (length := sum(leg.steps for leg in legs) * STEP) <= MAX_LENGTH:
        raise LayoutError(
            Remark(
                f"is {length:.0f} m long, but should be {_SHORTEST:.0f} to {MAX_LENGTH:.0f} m.",
                translatable("It is {length} m long, but should be {least} to {most} m."),
                length=length,
                least=_SHORTEST,
                most=MAX_LENGTH,
            )
        )
    return legs


class EventRoute:
    def __init__(self, network: Network, legs: Sequence[Leg], is_loop: bool, reverse: bool = False) -> None:
        self._network, self._is_loop = network, is_loop
        self.legs = reversed_legs(network.roads, legs) if reverse else list(legs)
        ribbon, pieces = path_over(network.roads, self.legs, is_loop)
        self.ribbon: Ribbon = ribbon
        """In the direction of travel."""
        self.route: Route = replace(route_of(ribbon), pieces=tuple(pieces))

    def reversed(self) -> "EventRoute":
        return EventRoute(self._network, self.legs, self._is_loop, True)

    def drives_against(self, key: str) -> bool:
        """Whether it first meets that road against the order of its points."""
        return next((leg.way < 0 for leg in self.legs if self._network.roads[leg.road].key == key), False)

    def shut_arms(self) -> Iterator[tuple[Arm, Arm, Arm]]:
        """Each arm that it passes and never uses, with the ones by which it comes and goes there."""
        passages = []
        for before, after in pairwise(self.legs):
            last = int(before.samples(self._network.roads[before.road].ribbon)[-1])
            passages.append((Arm(before.road, last, -before.way), Arm(after.road, after.first, after.way)))
        used = {arm for passage in passages for arm in passage}
        for junction in self._network.junctions:
            if passage := next((each for each in passages if set(each) <= set(junction.arms)), None):
                yield from ((arm, *passage) for arm in junction.arms if arm not in used)
