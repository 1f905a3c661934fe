"""How far the player has come in the Tour: their results, the standings, and what those have earned."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from game.config.bindings import ASSIST_LEVELS, AssistLevel
from game.config.prizes import Prize
from game.config.spec import Spec
from game.files.storage import file_name
from game.language import _, ngettext
from game.profile.medals import MEDALS, Medal
from game.profile.result_files import ResultFiles
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.installed import cups
from game.profile.tour.rewards import Reward, Terms
from game.profile.tour.season import SeasonCup, season_cup

PLAYER = ""
"""Stands for the player in an order of finishers."""
POINTS, DUEL_POINTS, GOAL_POINTS = (10, 8, 6, 5, 4, 3, 2, 1), (8, 0), 2
PODIUM = 3
_OPEN_IN_THE_SEASON = 2


class Finish(Spec):
    version: int = 2
    order: tuple[Annotated[str, Field(max_length=40)], ...] = Field(max_length=len(POINTS))
    """The call signs, winner first."""
    medal: Medal = "none"
    goal: bool = False
    assist: AssistLevel = "off"

    @field_validator("order")
    @classmethod
    def _has_the_player(cls, order: tuple[str, ...]) -> tuple[str, ...]:
        if PLAYER not in order:
            raise ValueError("the player is not in it.")
        return order

    @property
    def place(self) -> int:
        return self.order.index(PLAYER) + 1


def points_in(event: TourEvent, finish: Finish) -> dict[str, int]:
    points = dict(zip(finish.order, DUEL_POINTS if event.spec.duel else POINTS, strict=False))
    return points | {PLAYER: points.get(PLAYER, 0) + GOAL_POINTS * finish.goal}


def _worth_keeping(finishes: dict[Path, Finish]) -> tuple[Path, Path, Path]:
    """Those with the best place, with the best medal, and with the goal. They need not be one run."""
    # Among equals, the one with the least help is kept.
    ranked = sorted(
        finishes, key=lambda path: (ASSIST_LEVELS.index(finishes[path].assist), finishes[path].place)
    )
    return (
        min(ranked, key=lambda path: finishes[path].place),
        max(ranked, key=lambda path: MEDALS.index(finishes[path].medal)),
        max(ranked, key=lambda path: finishes[path].goal),
    )


class Tour:
    def __init__(self, notices: list[str], unlock_all: bool = False) -> None:
        self.notices, self.unlock_all = notices, unlock_all
        self._files = ResultFiles("tour", Finish, notices)
        self.found = cups()
        self.cups = [cup for cup in self.found.values() if isinstance(cup, Cup)]
        self._bests: dict[str, Finish | None] = {}

    def best(self, event: TourEvent) -> Finish | None:
        """The best place, the best medal, whether the goal was ever met, and the most help in those runs."""
        return self._best(event.key)

    def _best(self, key: str) -> Finish | None:
        if key not in self._bests:
            self._bests[key] = None
            if found := self._files.read(key):
                placed, decorated, with_goal = (found[path] for path in _worth_keeping(found))
                assist = max(placed.assist, decorated.assist, with_goal.assist, key=ASSIST_LEVELS.index)
                self._bests[key] = Finish(
                    order=placed.order, medal=decorated.medal, goal=with_goal.goal, assist=assist
                )
        return self._bests[key]

    def submit(self, event: TourEvent, finish: Finish, revised: Path | None = None) -> Path:
        """Returns its file. Pass that as `revised` to correct the same run's order."""
        if revised is None and self.place(event.cup):
            # A better place can lift a rival more than the player, and must not cost what the cup has earned.
            order = tuple(name for name, _points in self.standings(event.cup))
            self._keep(key := file_name(event.cup.id), self._files.new_path(key), Finish(order=order))
        self._keep(event.key, path := revised or self._files.new_path(event.key), finish)
        return path

    def _keep(self, key: str, path: Path, finish: Finish) -> None:
        # Even if it is not worth keeping: another game may have stored a better one meanwhile.
        self._bests.pop(key, None)
        self._files.keep(path, finish, _worth_keeping, lambda: self._bests.pop(key, None))

    def standings(self, cup: Cup) -> list[tuple[str, int]]:
        """Names and points, the leader first. The player wins a tie."""
        totals = Counter(dict.fromkeys((PLAYER, *(rival.name for rival in cup.rivals)), 0))
        for event in cup.events:
            if best := self.best(event):
                totals.update({name: each for name, each in points_in(event, best).items() if name in totals})
        return totals.most_common()

    def place(self, cup: Cup) -> int | None:
        """Once every event has been driven."""
        if not all(map(self.best, cup.events)):
            return None
        return [name for name, _points in self.standings(cup)].index(PLAYER) + 1

    def best_place(self, cup: Cup) -> int | None:
        """The best that the player has ever held, which is what earns the rewards."""
        now, earlier = self.place(cup), self._best(file_name(cup.id))
        return min(now, earlier.place) if now and earlier else now

    def is_passed(self, cup: Cup) -> bool:
        return (self.best_place(cup) or PODIUM + 1) <= PODIUM

    def goals_met(self, cup: Cup) -> int:
        return sum(best.goal for best in map(self.best, cup.events) if best)

    @property
    def podiums(self) -> int:
        """In the shipped cups."""
        return sum(self.is_passed(cup) for cup in self.cups if cup.is_shipped)

    def _cup_before(self, cup: Cup) -> Cup | None:
        before = self.found.get(cup.spec.after or "")
        return before if isinstance(before, Cup) else None

    def is_open(self, cup: Cup) -> bool:
        """Either of its two ways will do: a podium in the cup before it, or enough podiums anywhere."""
        before, podiums = self._cup_before(cup), cup.spec.podiums
        if self.unlock_all or not (before or podiums) or (before and self.is_passed(before)):
            return True
        return podiums is not None and self.podiums >= podiums

    def what_opens(self, cup: Cup) -> str:
        """A sentence. Empty if it is open."""
        if self.is_open(cup):
            return ""
        before, more = self._cup_before(cup), max((cup.spec.podiums or 0) - self.podiums, 0)
        if not before:
            words = ngettext("Opens with one more podium.", "Opens with {more} more podiums.", more)
        elif not more:
            words = _("Opens with a podium in {cup}.")
        else:
            words = ngettext(
                "Opens with a podium in {cup}, or in any other.",
                "Opens with a podium in {cup}, or in any {more} others.",
                more,
            )
        return words.format(cup=before.title if before else "", more=more)

    def season(self) -> list[SeasonCup]:
        """Its passed cups, and two more. It opens when one shipped cup is left, or the last is passed."""
        shipped, found = [cup for cup in self.cups if cup.is_shipped], list[SeasonCup]()
        if self.unlock_all or self.podiums >= len(shipped) - 1 or self.is_passed(shipped[-1]):
            waiting = 0
            while waiting < _OPEN_IN_THE_SEASON:
                found.append(season_cup(len(found) + 1))
                waiting += not self.is_passed(found[-1])
        return found

    def urgency(self, cup: Cup) -> tuple[bool, bool]:
        """Sorts a cup that is under way first, and those that are passed last."""
        return self.is_passed(cup), not any(map(self.best, cup.events))

    def next_in(self, cup: Cup) -> TourEvent:
        """The first that has not been driven, or else the one with the most to gain."""
        return max(
            cup.events, key=lambda event: best.place if (best := self.best(event)) else len(POINTS) + 1
        )

    def next_event(self) -> TourEvent | None:
        """What *Continue* starts."""
        cups = (*filter(self.is_open, self.cups), *self.season())
        cup = min((cup for cup in cups if not self.is_passed(cup)), key=self.urgency, default=None)
        return self.next_in(cup) if cup else None

    @property
    def has_begun(self) -> bool:
        return any(self.best(event) for cup in self.cups for event in cup.events)

    def trophies(self) -> list[tuple[Cup, int]]:
        """Each cup whose podium the player has stood on, with the best place."""
        places = ((cup, self.best_place(cup)) for cup in (*self.cups, *self.season()))
        return [(cup, place) for cup, place in places if place and place <= PODIUM]

    def reward(self, event: TourEvent) -> Reward | None:
        if not (prize := event.prize):
            return None
        best, feat = self.best(event), event.prize_for
        if feat == "goal":
            earned = bool(best and best.goal)
        elif feat == "win":
            earned = bool(best and best.place == 1)
        else:
            earned = bool(best and MEDALS.index(best.medal) >= MEDALS.index(feat))
        return Reward(prize, "duel" if feat == "win" and event.spec.duel else feat, earned, event.cup, event)

    def is_duel_for_a_vehicle(self, event: TourEvent) -> bool:
        """Until it is won."""
        reward = self.reward(event)
        return bool(event.spec.duel and reward and reward.prize.kind == "vehicle" and not reward.earned)

    def rewards(self, cup: Cup) -> list[Reward]:
        """Those that the cup pays as a whole."""
        offers = cup.spec.rewards
        terms: tuple[tuple[str, str | None, Terms, bool], ...] = (
            ("livery", offers.livery, "cup_podium", self.is_passed(cup)),
            ("rims", offers.rims, "cup_win", self.best_place(cup) == 1),
            ("smoke", offers.smoke, "cup_goals", self.goals_met(cup) == len(cup.events)),
        )
        return [Reward(Prize(kind, value), how, earned, cup) for kind, value, how, earned in terms if value]

    def all_rewards(self, cup: Cup) -> list[Reward]:
        """Its events' first."""
        return [*filter(None, map(self.reward, cup.events)), *self.rewards(cup)]
