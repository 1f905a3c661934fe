"""What friends play together: one event or a cup's, and the points that they earn."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles
from game.language import _, ngettext, translatable
from game.profile.tour.cups import Cup
from game.profile.tour.progress import POINTS
from game.race.entrants import Entrant
from game.race.modes.drift import DriftRun
from game.race.result import Result
from game.race.setup import MAX_OPPONENTS, Setup
from game.track.loading import Plan

T = TypeVar("T")
MAX_FIELD = MAX_OPPONENTS + 1
_SKIES = {
    "dawn": translatable("Dawn"),
    "day": translatable("Day"),
    "dusk": translatable("Dusk"),
    "night": translatable("Night"),
    "rain": translatable("Rain"),
    "snow": translatable("Snow"),
    "fog": translatable("Fog"),
}


class Fixture(NamedTuple):
    plan: Plan
    setup: Setup
    """As one player would drive it, on the track's outline."""
    one_make: bool = False
    """Whether everyone drives that player's vehicle."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """Of the vehicles that the players may choose."""
        setup = self.setup
        if self.one_make:
            return ()
        return setup.mode_class.kinds if setup.mode_class.mixed_field else (setup.vehicle.spec.kind,)

    @property
    def words(self) -> str:
        setup = self.setup
        track, terms = setup.track, [_(setup.mode_class.name), setup.track.title]
        if track.reverse:
            terms.append(_("Reverse"))
        terms += [_(_SKIES[each]) for each in (track.chosen[0], track.weather) if each and each != "clear"]
        if setup.laps > 1:
            terms.append(ngettext("{count} lap", "{count} laps", setup.laps).format(count=setup.laps))
        return ", ".join([*terms, setup.vehicle.title] if self.one_make else terms)

    def load(self, build: Callable[[Plan, bool], T]) -> T:
        """Calls it with the plan, in the event's time and weather, and the direction."""
        return build(self.plan.under(*self.setup.track.chosen), self.setup.track.reverse)

    def vehicle_for(self, chosen: Blueprint) -> Blueprint:
        """The event's own, if a player's choice does not suit it."""
        return chosen if chosen.spec.kind in self.kinds else self.setup.vehicle

    def with_players(self, players: Sequence[Entrant]) -> Setup:
        """Rivals give up their places. A tandem is for two, so more than that drive a drift run."""
        setup, fixed = self.setup, self.setup.mode_class.racers
        room = max((fixed or MAX_FIELD) - len(players), 0)
        chosen = [each for each in setup.chosen if not each.is_player][:room]
        return setup.revised(
            mode=DriftRun.id if fixed and len(players) > fixed else setup.mode,
            entrants=(*players, *chosen),
            opponents=min(setup.opponents, room),
            garage=tuple(map(load_shipped, shipped_vehicles())) if setup.is_open_roam else (),
        )


class Series:
    def __init__(self, fixtures: Sequence[Fixture], name: str = "") -> None:
        """A cup has a name, and keeps points."""
        self._fixtures, self.name = fixtures, name
        self._results: list[Result] = []

    @classmethod
    def of_cup(cls, cup: Cup, seed: int = 0) -> "Series":
        plans = [event.plan() for event in cup.events]
        pairs = zip(cup.events, plans, strict=True)
        return cls(
            [Fixture(plan, event.setup(plan, seed=seed, full=True), True) for event, plan in pairs], cup.title
        )

    @property
    def fixture(self) -> Fixture:
        """The next to be driven. After the last, it all begins again."""
        return self._fixtures[len(self._results) % len(self._fixtures)]

    @property
    def is_over(self) -> bool:
        return len(self._results) == len(self._fixtures)

    @property
    def words(self) -> str:
        number = len(self._results) % len(self._fixtures) + 1
        if not self.name:
            return self.fixture.words
        words = _("{cup}, {number} of {count}: {event}")
        return words.format(cup=self.name, number=number, count=len(self._fixtures), event=self.fixture.words)

    def score(self, result: Result) -> None:
        self._results = [result] if self.is_over else [*self._results, result]

    def standings(self) -> list[tuple[str, int]]:
        """Names and points, the leader first. Empty unless it is a cup."""
        totals = Counter[str]()
        for result in self._results if self.name else ():
            for each, points in zip(result.by_place, POINTS, strict=False):
                totals[each.name] += points
        return totals.most_common()
