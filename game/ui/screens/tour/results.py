"""The results of an event of the Tour, and the podium at the end of a cup."""

import math
from functools import partial

from game.language import _, ngettext
from game.profile.medals import MEDALS
from game.profile.records import Record
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import Cup
from game.profile.tour.progress import GOAL_POINTS, PLAYER, PODIUM, Finish, Tour, points_in
from game.race.cast import CAST
from game.race.checks.gear_chart import ordinal
from game.ui.ceremony.pages import Page
from game.ui.ceremony.standings import draw_standings
from game.ui.ceremony.tally import Gain
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.results import Results, figures_of
from game.ui.screens.tour.briefing import event_row
from game.ui.style import ACCENT, INK, MEDAL_COLOURS, MUTED, PAPER, SOLID, YELLOW, paint_colour, result_text
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.celebration import arrival, draw_confetti, draw_trophy_medal
from game.ui.widgets.menu import MenuScreen, Row
from game.ui.widgets.table import TableLine, draw_line

_STEPS = ((0, 190), (-1, 140), (1, 100))
"""Each place's side and height."""
_BETWEEN = 0.5  # s from one step's rise to the next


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
            first = [event_row("Next event", navigation, coming)]
        return [
            *first,
            self._restart_row("Your best result counts."),
            *self._run.replay_rows,
            Row("Back to the cup", partial(navigation.open_cup, cup)),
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
            return "The others are still finishing."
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
        place = TableLine(_("{place} place").format(place=ordinal(outcome.place)))
        goal = TableLine(contest.goal.words, ticked=outcome.goal, colour=PAPER if outcome.goal else MUTED)
        opened = (_("Now open: {cup}").format(cup=each.title) for each in contest.gains.cups)
        news = [*opened, *(each.name for each in contest.gains.prizes)]
        return [
            Gain(place, "", self._points_by_place(outcome).get(PLAYER, 0)),
            Gain(goal, "score_bank" * outcome.goal, GOAL_POINTS * outcome.goal),
            *super().gains(),
            *(Gain(TableLine(each, colour=YELLOW), "medal", is_prize=True) for each in news),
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
            lines.append(TableLine(name or "You", won, place, colour=colour, middle=results[name]))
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


class Podium(MenuScreen):
    width = 340

    def __init__(self, gui: Gui, navigation: Navigation, tour: Tour, cup: Cup) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._tour, self._cup, self._age = navigation, tour, cup, 0.0
        place = tour.place(cup) or PODIUM + 1
        self.heading = "Cup won" if place == 1 else f"{ordinal(place)} place"
        gui.sounds.sting("win" if place == 1 else "medal" if place <= PODIUM else "loss")

    def rows(self) -> list[Row]:
        tour, cup, navigation = self._tour, self._cup, self._navigation
        rows = [Row("Back to the cup", partial(navigation.open_cup, cup)), Row("Main menu", self.back)]
        if not tour.is_passed(cup):
            event = tour.next_in(cup)
            about = f"The podium opens the next cup. Your best result counts, so try {event.name} again."
            return [Row("Try again", partial(navigation.start_tour_event, event), about=about), *rows]
        if coming := tour.next_event():
            rows.insert(0, event_row(coming.cup.name, navigation, coming))
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        canvas, tour, cup = self.gui.canvas, self._tour, self._cup
        self._age += dt
        middle, floor, width = side.centre_x, 520, min(side.width / 3, 170)
        canvas.text(cup.name, middle, 76, 40, PAPER, CENTRE, True, 0.8)
        for place, ((name, points), (offset, height)) in enumerate(
            zip(tour.standings(cup), _STEPS, strict=False)
        ):
            age, medal = self._age - _BETWEEN * (PODIUM - 1 - place), MEDALS[PODIUM - place]
            if age <= 0:
                continue
            x, top = middle + offset * width, floor - height * min(arrival(age), 1.1)
            canvas.box(Box(x - width / 2 + 3, top, width - 6, floor - top), MEDAL_COLOURS[medal], 8)
            paint = paint_colour(CAST[name.lower()].paint) if name else ACCENT
            canvas.box(Box(x - width / 2 + 3, top, width - 6, 12), paint, 5)
            canvas.text(name or "You", x, top + 38, 24, INK, CENTRE, heavy=True)
            canvas.text(f"{points} points", x, top + 68, 17, INK, CENTRE)
            draw_trophy_medal(canvas, x, top - (64 if name else 84), medal, 32 if name else 46, age)
        if rewards := [
            TableLine(each.how, each.prize.name, ticked=each.earned) for each in tour.rewards(cup)
        ]:
            box = Box(middle - 1.5 * width, floor + 14, 3 * width, 16 + 30 * len(rewards))
            canvas.box(box, SOLID, 14)
            for at, line in enumerate(rewards):
                draw_line(canvas, box, box.y + 23 + 30 * at, line)
        if tour.is_passed(cup):
            draw_confetti(canvas, self._age - 2 * _BETWEEN)
