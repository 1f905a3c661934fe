"""The results of an event of the Tour: the points, the goal, and what comes next."""

from functools import partial

from game.profile.records import Record
from game.profile.tour.contest import TourContest
from game.profile.tour.progress import GOAL_POINTS, PLAYER, points_in
from game.race.checks.gear_chart import ordinal
from game.ui.screens.result_lines import figures_of
from game.ui.screens.results import Results
from game.ui.screens.tour.cup import describe
from game.ui.style import ACCENT, PAPER, result_text
from game.ui.widgets.menu import Row
from game.ui.widgets.table import TableLine


class TourResults(Results):
    _contest: TourContest

    def back(self) -> None:
        self._navigation.open_cup(self._contest.tour_event.cup, self._contest.ends_the_cup)

    def rows(self) -> list[Row]:
        contest, navigation = self._contest, self._navigation
        tour, event, cup = contest.tour, contest.tour_event, contest.tour_event.cup
        if contest.void:
            first = []
        elif contest.ends_the_cup:
            first = [Row("To the podium", self.back)]
        else:
            onward = [*cup.events[event.number + 1 :], *cup.events]
            coming = next((each for each in onward if not tour.best(each)), onward[0])
            first = [Row("Next event", partial(navigation.start_tour_event, coming), about=describe(coming))]
        return [
            *first,
            self._restart_row("Your best result counts."),
            *self._run.replay_rows,
            Row("Back to the cup", partial(navigation.open_cup, cup)),
        ]

    def _caption(self) -> str:
        event = self._contest.tour_event
        return f"{event.name}, {event.number + 1} of {len(event.cup.events)}"

    def _has_won(self) -> bool:
        return self._contest.outcome is not None and self._contest.outcome.place == 1

    def _verdict(self, record: Record) -> str:
        contest, cup = self._contest, self._contest.tour_event.cup
        if contest.void or self._result.card:
            return super()._verdict(record)
        if contest.waits_for_rivals:
            return "The others are still finishing."
        names, points = zip(*contest.tour.standings(cup), strict=True)
        place = names.index(PLAYER)
        return f"You stand {ordinal(place + 1)} in the {cup.name}, with {points[place]} points."

    def lines(self) -> list[TableLine]:
        contest, outcome = self._contest, self._contest.outcome
        if outcome is None:
            return super().lines()
        goal = TableLine(contest.goal.words, f"+{GOAL_POINTS}" if outcome.goal else "", ticked=outcome.goal)
        if self._result.card:
            return [*super().lines(), goal]
        points = points_in(contest.tour_event, outcome.model_copy(update={"goal": False}))
        if len(self._result.racers) == 1:
            results = {name: result_text(contest.setup.mode, figure) for name, figure in contest.table()}
        else:
            racers = self._result.racers
            results = {PLAYER if each.is_player else each.name: figures_of(each)[-1] for each in racers}
        lines = [
            TableLine(
                name or "You",
                # One who is still racing has no place yet.
                "" if results[name] == "…" else f"+{points.get(name, 0)}",
                None if results[name] == "…" else at + 1,
                colour=PAPER if name else ACCENT,
                middle=results[name],
            )
            for at, name in enumerate(outcome.order)
        ]
        return [*lines, goal]
