"""The results of an event of the Tour, and the podium at the end of a cup."""

import math
from functools import partial

from game.config.blueprint import load_shipped
from game.language import _, ngettext, ordinal
from game.profile.records import Record
from game.profile.tour.contest import TourContest
from game.profile.tour.progress import GOAL_POINTS, PLAYER, Finish, points_in
from game.ui.ceremony.pages import Page
from game.ui.ceremony.standings import draw_standings
from game.ui.ceremony.tally import Gain
from game.ui.ceremony.unveiling import Unveiling
from game.ui.screens.boards.rows import board_row
from game.ui.screens.results import Results, figures_of
from game.ui.screens.tour.briefing import event_row
from game.ui.style import ACCENT, MUTED, PAPER, YELLOW, result_text
from game.ui.widgets.canvas import Box
from game.ui.widgets.rows import Row
from game.ui.widgets.table import TableLine
from game.ui.wording import goal_text


class TourResults(Results):
    _contest: TourContest
    _has_unveiled = False

    def back(self) -> None:
        navigation, cup = self._navigation, self._contest.tour_event.cup
        if not (self._contest.ends_the_cup and self.gui.toasts.attempt(lambda: navigation.open_podium(cup))):
            navigation.open_cup(cup)

    def back_words(self) -> str:
        return _("To the podium") if self._contest.ends_the_cup else _("Back to the cup")

    def _unveiling_rows(self) -> list[Row]:
        won = [each for each in self._contest.gains.prizes if each.kind == "vehicle"]
        if self._has_unveiled or not won:
            return []
        return [Row(_("Unveil your prize"), partial(self._unveil, won[-1].value), icon="star")]

    def _unveil(self, name: str) -> None:
        event, self._has_unveiled = self._contest.tour_event, True
        words = _("Won from {rival}") if event.spec.duel else _("Won in {event}")
        words = words.format(rival=event.rivals[0].name, event=event.title)
        workshop = self._navigation.workshop
        self.gui.screens.push(Unveiling(self.gui, workshop, load_shipped(name), words, self._run.motion))

    def rows(self) -> list[Row]:
        contest, navigation = self._contest, self._navigation
        tour, event, cup = contest.tour, contest.tour_event, contest.tour_event.cup
        if contest.void:
            first = []
        elif contest.ends_the_cup:
            first = [Row(_("To the podium"), self.back, icon="star")]
        else:
            onward = [*cup.events[event.number + 1 :], *cup.events]
            coming = next((each for each in onward if not tour.best(each)), onward[0])
            first = [event_row(_("Next event"), navigation, coming)]
        return [
            *self._unveiling_rows(),
            *first,
            self._restart_row(_("Your best result counts.")),
            board_row(navigation, contest.setup, event),
            *self._run.replay_rows,
            Row(_("Back to the cup"), partial(navigation.open_cup, cup), icon="back"),
        ]

    def _caption(self) -> str:
        event = self._contest.tour_event
        words = _("{event}, {number} of {count}")
        return words.format(event=event.title, number=event.number + 1, count=len(event.cup.events))

    def _has_won(self) -> bool:
        return self._contest.outcome is not None and self._contest.outcome.place == 1

    def _verdict(self, record: Record) -> str:
        contest, cup = self._contest, self._contest.tour_event.cup
        if contest.void or self._result.card:
            return super()._verdict(record)
        if contest.waits_for_rivals:
            return _("The others are still finishing.")
        now = contest.gains.after
        words = ngettext(
            "{cup}: you stand {place}, with {points} point.",
            "{cup}: you stand {place}, with {points} points.",
            now.points,
        )
        return words.format(cup=cup.title, place=ordinal(now.place), points=now.points)

    def gains(self) -> list[Gain]:
        contest, outcome = self._contest, self._contest.outcome
        if outcome is None or contest.void:
            return []
        # Translators: The place is an ordinal number, such as 1st.
        place = TableLine(_("{place} place").format(place=ordinal(outcome.place)), icon="flag")
        words = goal_text(contest.goal, self.gui.units)
        goal = TableLine(words, ticked=outcome.goal, colour=PAPER if outcome.goal else MUTED)
        opened = (_("Now open: {cup}").format(cup=each.title) for each in contest.gains.cups)
        news = [*((words, None) for words in opened), *((each.name, each) for each in contest.gains.prizes)]
        return [
            Gain(place, "", self._points_by_place(outcome).get(PLAYER, 0)),
            Gain(goal, "score_bank" * outcome.goal, GOAL_POINTS * outcome.goal),
            *super().gains(),
            *(Gain(TableLine(words, colour=YELLOW), "medal", 0, True, prize) for words, prize in news),
        ]

    def _points_by_place(self, outcome: Finish) -> dict[str, int]:
        return points_in(self._contest.tour_event, outcome.model_copy(update={"goal": False}))

    def lines(self) -> list[TableLine]:
        contest, outcome = self._contest, self._contest.outcome
        if outcome is None or self._result.card:
            return super().lines()
        points = self._points_by_place(outcome)
        if len(self._result.racers) == 1:
            results = {name: result_text(contest.setup.mode, figure) for name, figure in contest.table()}
        else:
            racers = self._result.racers
            results = {PLAYER if each.is_player else each.name: figures_of(each)[-1] for each in racers}
        lines, racing = [], {each.name for each in self._result.racers if not each.finished}
        for at, name in enumerate(outcome.order, 1):
            # One who is still racing has no place yet.
            won, place = ("", None) if name in racing else (f"+{points.get(name, 0)}", at)
            colour = PAPER if name else ACCENT
            lines.append(
                TableLine(name or _("You"), won, place, colour=colour, middle=results[name], icon="more")
            )
        return lines

    def pages(self) -> list[Page]:
        contest = self._contest
        before, after = (each.standings for each in contest.gains)

        def draw(box: Box) -> None:
            age = self._pages.age if self._run.motion else math.inf
            if draw_standings(self.gui.canvas, box, before, after, age):
                self._tally.tick()

        is_settled = contest.outcome is not None and not (contest.void or contest.waits_for_rivals)
        return super().pages() + [Page(contest.tour_event.cup.title, len(after), draw)] * is_settled
