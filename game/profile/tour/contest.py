"""A run of the Tour: its goal, its order of finishers, and the progress that it earns."""

from pathlib import Path

from game.config.blueprint import Blueprint
from game.profile.contest import Contest
from game.profile.medals import MEDALS, Medal
from game.profile.records import Record, Records
from game.profile.rivals.scores import Scores
from game.profile.rivals.speech import Speech, line_after, line_before
from game.profile.rivals.table import RivalTable
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import TourEvent
from game.profile.tour.gains import Gains, Position
from game.profile.tour.progress import PLAYER, Finish, Tour
from game.race.cast import CAST
from game.race.field.world import World
from game.race.jobs import run_to_end
from game.race.knockout import Knockout
from game.race.result import Standing
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.race.watchers.encounters import Meeting, margin_between, nearest_first
from game.race.watchers.goals import Goal


class TourContest(Contest):
    arranged = True
    goal: Goal
    rival_table: RivalTable

    def __init__(
        self,
        tour: Tour,
        event: TourEvent,
        records: Records,
        setup: Setup,
        stock: Blueprint,
        knockout: Knockout | None = None,
    ) -> None:
        """In a knock-out, each battle has a contest of its own."""
        super().__init__(records, setup, stock)
        self.tour, self.tour_event, self.goal, self.knockout = tour, event, event.goal(), knockout
        self.before, self._earned_before = tour.best(event), self._earned()
        if self.before and not self.keeps_records:
            self.medal_before = self.before.medal
        self._is_last_round = not knockout or knockout.is_final
        self.gains = Gains(position := Position.of(tour, event), position)
        """Nothing until the run is finished. It can still change while rivals finish."""
        self.rival_table, self._for_their_vehicle = event.table(setup), tour.is_duel_for_a_vehicle(event)
        self._world: World | None = None
        self._file: Path | None = None
        self.outcome: Finish | None = None
        """Once the run is finished, and its medals are known."""

    def follow(self, simulation: Simulation) -> None:
        super().follow(simulation)
        self._world = simulation.world
        if self.result is None:
            self.goal.follow(simulation)
        elif self.outcome and len(self.result.racers) > 1:
            finished = sum(map(simulation.mode.has_finished, simulation.racers))
            if finished != sum(each.finished for each in self.result.racers):
                self.result = simulation.result()
                self._submit(self.outcome.model_copy(update={"order": self._order()}))

    @property
    def waits_for_rivals(self) -> bool:
        racing = sum(not each.finished for each in self.result.racers) if self.result else 0
        return racing > 1 and not self.void

    @property
    def goes_on(self) -> bool:
        """Whether this was a battle of a knock-out that was won, with another to come."""
        return not (self._is_last_round or self.void) and self._has_won()

    def _has_won(self) -> bool:
        return self.result is not None and self.result.by_place[0].is_player

    @property
    def ends_the_cup(self) -> bool:
        """Whether this run has completed the cup or bettered what it earned, or is its last event."""
        cup = self.tour_event.cup
        if self.void or self.goes_on or self.tour.place(cup) is None:
            return False
        return self.tour_event.is_finale or self._earned() != self._earned_before

    def _earned(self) -> object:
        cup = self.tour_event.cup
        return self.tour.best_place(cup), self.tour.rewards(cup)

    def _medal_for_place(self, standing: Standing) -> Medal:
        """The podium's, each one higher against experts. In a duel, only the winner's."""
        order = self._order()
        place = order.index(PLAYER) + 1
        beaten = place > min(len(order) - 1, self.setup.mode_class.podium)
        winners = MEDALS.index("master" if self.tour_event.level == "expert" else "gold")
        return "none" if beaten else MEDALS[winners + 1 - place]

    def table(self) -> list[tuple[str, float]]:
        """Of a finished event that is driven alone: everyone's result, the winner's first."""
        assert self.record is not None
        # Seldom is anything left to drive: only if the second process could not run, or is far behind.
        run_to_end(self.rival_table.drive(self._world))
        results = [(row.rival.name, row.figure or 0.0) for row in self.rival_table.rows()]
        results.insert(self.rival_table.place_of(self.record.figure) - 1, (PLAYER, self.record.figure))
        return results

    def _meetings(self) -> list[Meeting]:
        if self.setup.rivals:
            return super()._meetings()
        names, figures = zip(*self.table(), strict=True)
        own, scored = names.index(PLAYER), self.setup.mode_class.scored
        return [
            Meeting(CAST[names[at].lower()], own < at, margin_between(figures[own], figures[at], scored))
            for at in nearest_first(list(range(len(names))), own)
        ]

    def _settle_scores(self, scores: Scores, meetings: list[Meeting]) -> Speech:
        place = self.setup.track.theme
        greeting = line_before(scores, self.tour_event.rivals, place, self._for_their_vehicle)
        is_won = self._for_their_vehicle and any(each.kind == "vehicle" for each in self.gains.prizes)
        return line_after(scores, meetings, place, greeting, is_won)

    def _save(self, record: Record, medal: Medal) -> Record:
        saved = super()._save(record, medal)
        if self.targets is not None:
            has_no_medals = self.setup.mode_class.medals_by == "targets" and not self.targets
            goal = self.goal.met if has_no_medals else self.goal.is_earned(MEDALS.index(medal))
            self._submit(Finish(order=self._order(), medal=medal, goal=goal, assist=record.assist))
        return saved

    def _order(self) -> tuple[str, ...]:
        assert self.result is not None
        if self.knockout:
            return tuple(
                PLAYER if each.is_player else each.name for each in self.knockout.order(self._has_won())
            )
        on_the_road = [PLAYER if each.is_player else each.name for each in self.result.by_place]
        return tuple(on_the_road if len(on_the_road) > 1 else (name for name, _ in self.table()))

    def _submit(self, outcome: Finish) -> None:
        """At the line, so that a crash loses nothing, and again as each rival finishes."""
        self.outcome = outcome
        if not self.void:
            self._file = self.tour.submit(self.tour_event, outcome, self._file)
            # What the whole cup pays can still change with the rivals' order.
            rewards = self.tour.all_rewards(self.tour_event.cup)
            Belongings(self.tour).keep_earned(
                each for each in rewards if each.event or not self.waits_for_rivals
            )
            self.gains = Gains(self.gains.before, Position.of(self.tour, self.tour_event))
