"""The results of an event or of a knock-out's battle, from the plain data that the mode states."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import _, number, ordinal, pgettext, translatable
from game.profile.contest import Contest
from game.profile.medals import MEDALS
from game.profile.records import Record
from game.race.entrants import Entrant
from game.race.knockout import ROUNDS, Knockout
from game.race.result import Result, ResultCard, Standing
from game.race.simulation import Simulation
from game.ui import style
from game.ui.ceremony.pages import LINE, Page, Pages
from game.ui.ceremony.skipping import asks_to_skip
from game.ui.ceremony.tally import Gain, Tally
from game.ui.gui import Gui
from game.ui.jobs import BackgroundJob
from game.ui.navigation import Navigation
from game.ui.rivals.speech_card import SpeechCard
from game.ui.screens.boards.rows import board_row
from game.ui.screens.boards.wording import ASSIST_NAMES
from game.ui.screens.pause import home_row
from game.ui.style import ACCENT, MUTED, PAPER, YELLOW, clock_text, gap_text, medal_name, result_text
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.celebration import AT_REST, arrival, draw_confetti, draw_trophy_medal
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.rows import Row
from game.ui.widgets.table import TableLine, draw_line
from game.ui.wording import OWN_VEHICLE, TUNED_RUNS, VOIDS, figure_text, medals_by_place, say

_MOST_LAPS = 5
_FIRST_PAGE_FOR = 4.0  # s
_CHEERS = {
    "bronze": translatable("Bronze!"),
    "silver": translatable("Silver!"),
    "gold": translatable("Gold!"),
    "master": translatable("Master!"),
}
_MEDALS_WON = {
    "bronze": translatable("Bronze medal"),
    "silver": translatable("Silver medal"),
    "gold": translatable("Gold medal"),
    "master": translatable("Master medal"),
}


class FinishedRun(NamedTuple):
    """What the results show, and what they can do with the run under them."""

    contest: Contest
    simulation: Simulation
    restart: Callable[[], None]
    replay_rows: list[Row]
    motion: bool = True
    """The setting. Without it nothing counts up, flies or flashes."""


def headline_of(contest: Contest, result: Result) -> str:
    """The player's place, or else the figure that counts."""
    own = result.racers[contest.setup.owner]
    if result.card:
        return pgettext("a battle", "Won") if own.place == 1 else pgettext("a battle", "Lost")
    by_place = len(result.racers) > 1 and contest.setup.mode_class.medals_by == "place"
    return ordinal(own.place) if by_place else figures_of(own)[-1]


class Results(MenuScreen):
    width, top, row_height, text_size = 372, 392, 32, 18

    def __init__(self, gui: Gui, navigation: Navigation, run: FinishedRun) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._run, self._contest = navigation, run, run.contest
        self._result, self._reader = run.simulation.result(), run.contest.setup.owner
        self._age, self._tally, self._pages = 0.0, Tally(gui, run.motion), Pages(gui)
        self._rank = run.contest.board.rank_of(run.contest.record)
        self._speech: SpeechCard | None = None

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        contest = self._contest
        has_the_best = contest.record is not None and contest.record.medal == MEDALS[-1]
        by_place = contest.setup.mode_class.medals_by == "place"
        medals = medals_by_place(contest.setup.mode_class)
        return [
            self._restart_row(medals if by_place and not has_the_best else ""),
            Row(_("Another event"), self._navigation.choose_event, icon="list"),
            board_row(self._navigation, contest.setup),
            *self._run.replay_rows,
            home_row(self._navigation.home),
        ]

    def back_words(self) -> str:
        return _("Main menu")

    def _restart_row(self, about: str = "") -> Row:
        return Row(_("Once more"), self._run.restart, self.gui.inputs.label("restart"), about, icon="again")

    def interact(self, dt: float) -> None:
        # Rivals may still be finishing.
        self._result = self._run.simulation.result()
        if asks_to_skip(self.gui):
            self._tally.hurry()
        super().interact(dt)
        if "restart" in self.gui.inputs.pressed and self.is_on_top:
            self._run.restart()

    @property
    def _own(self) -> Standing:
        return self._result.racers[self._reader]

    def _has_won(self) -> bool:
        return len(self._result.racers) > 1 and self._own.place == 1

    def cause_to_celebrate(self) -> str:
        """In a word or two; empty if there is none."""
        contest, record = self._contest, self._contest.record
        if contest.void or record is None:
            return ""
        is_new = MEDALS.index(record.medal) > MEDALS.index(contest.medal_before)
        if self._has_won() and not (is_new and record.medal == "master"):
            return _("You win!")
        if is_new:
            return _(_CHEERS[record.medal])
        return _("New record!") if contest.best and record.rank < contest.best.rank else ""

    def _headline(self, record: Record) -> str:
        """A time or a score runs up to its figure."""
        if (share := self._tally.opening) == 1 or len(self._result.racers) > 1:
            return headline_of(self._contest, self._result)
        self._tally.tick()
        return result_text(record.mode, record.figure * share)

    def gains(self) -> list[Gain]:
        """In the order in which they are counted up."""
        contest, record, gains = self._contest, self._contest.record, []
        if record and record.medal != "none":
            is_new = MEDALS.index(record.medal) > MEDALS.index(contest.medal_before)
            line = TableLine(_(_MEDALS_WON[record.medal]), _("New") * is_new, medal=record.medal)
            gains.append(Gain(line, "lap" if is_new else "checkpoint"))
        if rank := self._rank:
            place = ordinal(rank.place)
            # Rivals join the board as they finish, so a race's board is not yet whole.
            if len(self._result.racers) == 1:
                place = _("{place} of {count}").format(place=place, count=rank.of)
            gains.append(Gain(TableLine(_("On the board"), place, icon="trophy"), "checkpoint"))
        return gains

    def lines(self) -> list[TableLine]:
        result, own = self._result, self._own
        if result.card:
            return card_lines(result.card, names_in(result, self._reader), self._reader)
        if len(result.racers) == 1:
            return self._solo_lines(own)
        return [_standing_line(each, each == own) for each in result.by_place]

    def pages(self) -> list[Page]:
        lines, record = self.lines(), self._contest.record
        if record and record.assist != "off":
            lines.append(TableLine(_(ASSIST_NAMES[record.assist]), colour=MUTED))

        def draw(box: Box) -> None:
            for at, line in enumerate(lines):
                draw_line(self.gui.canvas, box, box.y + LINE * (at + 0.5), line)

        return [Page(_("This event"), len(lines), draw)]

    def decorate(self, side: Box, dt: float) -> None:
        record, canvas, cause = self._contest.record, self.gui.canvas, self.cause_to_celebrate()
        assert record is not None
        # A medal that the AI has yet to set has its moment when it comes.
        is_settled = self._contest.targets is not None
        self._age = self._age + dt * is_settled if self._run.motion else AT_REST
        left, gains = MARGIN + 16, self.gains()
        canvas.text(self._caption(), left, 38, 18, MUTED, room=self.width - 110)
        colour = YELLOW if self._has_won() else PAPER
        canvas.text(
            self._headline(record), left - 2, 86, 56, colour, heavy=True, even=True, room=self.width - 104
        )
        draw_trophy_medal(canvas, MARGIN + self.width - 40, 68, record.medal, 32, self._age - 0.7)
        canvas.paragraph(self._verdict(record), Box(left, 122, self.width - 16, 62), 15, ACCENT)
        self._tally.draw(gains, Box(MARGIN - 10, 186, self.width + 20, 198), dt)
        turns = self._run.motion and self._age > _FIRST_PAGE_FOR and self._tally.is_done(gains)
        panel = self._pages.draw(self.pages(), side.moved(20, -24), turns, dt)
        if is_settled and self._tally.is_done(gains):
            self._speech = self._speech or SpeechCard(self.gui, self._contest.last_word)
            self._speech.draw(Box(side.x - 8, canvas.height - 120, min(side.width + 28, 450), 104), dt)
        # In a narrow window there is no room for it beside the table.
        room = side._replace(width=panel.x - side.x - 20, y=90)
        room = room if room.width > 240 else side._replace(y=panel.bottom + 44)
        if cause and (size := round(min(64, room.width / 5.6) * arrival(self._age))):
            canvas.text(cause, room.centre_x, room.y, size, YELLOW, CENTRE, True, 0.8, room=room.width)
            draw_confetti(canvas, self._age, left=side.x)

    def _caption(self) -> str:
        return self._contest.setup.track.title

    def _verdict(self, record: Record) -> str:
        contest, best = self._contest, self._contest.best
        if contest.void:
            return _(VOIDS[contest.void])
        if card := self._result.card:
            return say(card.verdict, names_in(self._result, None), self._reader)
        if best is None:
            verdict = _("Your first record here.")
            if earlier := contest.earlier:
                had = result_text(earlier.mode, earlier.figure)
                verdict = _("A new record. With the earlier handling you had {result}.").format(result=had)
        else:
            ahead = record.figure - best.figure
            margin = number(ahead, signed=True) if contest.setup.mode_class.scored else gap_text(ahead)
            # Translators: The gap to the record has a sign, such as +1.20.
            verdict = _("A new record: {gap}.") if record.rank < best.rank else _("{gap} on your record.")
            verdict = verdict.format(gap=margin)
        if contest.event.own_vehicle and contest.setup.mode_class.medals_by == "place":
            return f"{verdict} {_(OWN_VEHICLE)}"
        return f"{verdict} {_(TUNED_RUNS)}" if contest.event.tuned else verdict

    def _solo_lines(self, own: Standing) -> list[TableLine]:
        targets, mode = self._contest.targets, self._contest.setup.mode
        if targets is None:
            return [TableLine(_("The AI is setting the medals…"))]
        medals = reversed(list(zip(MEDALS[1:], targets, strict=False)))
        lines = [TableLine(medal_name(medal), result_text(mode, each), medal=medal) for medal, each in medals]
        laps = [
            TableLine(_("Lap {number}").format(number=at), clock_text(lap))
            for at, lap in enumerate(own.lap_times, 1)
        ]
        return lines + laps[-_MOST_LAPS:] if len(laps) > 1 else lines


def _standing_line(standing: Standing, is_own: bool) -> TableLine:
    name, colour = (_("You"), ACCENT) if is_own else (standing.name, PAPER)
    middle, value = figures_of(standing)
    return TableLine(f"{name} · {standing.vehicle_name}", value, standing.place, colour=colour, middle=middle)


def names_in(result: Result, reader: int | None) -> list[str]:
    return [_("You") if at == reader else each.name for at, each in enumerate(result.racers)]


def figures_of(standing: Standing) -> tuple[str, str]:
    """The one before the last, if there is one, and the one that counts."""
    before, last = ["", "", *map(figure_text, standing.columns)][-2:]
    return before, last


def card_lines(card: ResultCard, names: Sequence[str], left: int) -> list[TableLine]:
    """The judges' marks for two entrants, side by side. `left` is the one in the first column."""
    headings = [fitted(name, 18, 100) for name in names]
    lines = [TableLine("", headings[1 - left], colour=MUTED, middle=headings[left])]
    for row in card.rows:
        points = ["–" if each is None else str(each) for each in row.points]
        colour = ACCENT if row is card.rows[-1] else PAPER
        lines.append(TableLine(say(row.label, names), points[1 - left], colour=colour, middle=points[left]))
    return lines


class KnockoutResults(Results):
    def __init__(self, gui: Gui, navigation: Navigation, run: FinishedRun, knockout: Knockout) -> None:
        super().__init__(gui, navigation, run)
        self._round, self._knockout = knockout.name, knockout
        self._others = BackgroundJob(knockout.other_winners(run.simulation.world))
        self._winners: list[Entrant] | None = None

    def rows(self) -> list[Row]:
        rows, done = super().rows(), len(self._knockout.rounds)
        if not self._has_won() or self._contest.void or done == len(ROUNDS):
            return rows
        if (winners := self._winners) is None:
            return [Row(_("The others are battling…")), *rows]
        return [Row(_(ROUNDS[done]), lambda: self._go_on(winners), winners[0].name, icon="flag"), *rows]

    def _go_on(self, other_winners: list[Entrant]) -> None:
        self._knockout.advance(other_winners)
        self._run.restart()

    def cause_to_celebrate(self) -> str:
        cause = super().cause_to_celebrate()
        return _("Champion!") if cause and self._knockout.name == ROUNDS[-1] else cause

    def _caption(self) -> str:
        return _(self._round)

    def decorate(self, side: Box, dt: float) -> None:
        self._winners = self._others.work()
        super().decorate(side, dt)

    def pages(self) -> list[Page]:
        return [*super().pages(), Page(_("The draw"), len(self._knockout.rounds[0]), self._draw_the_draw)]

    def _draw_the_draw(self, box: Box) -> None:
        canvas, step, rounds = self.gui.canvas, (box.width - 24) / len(ROUNDS), list(self._knockout.rounds)
        if self._winners is not None:
            rounds.append([rounds[-1][self._run.simulation.standings()[0]], *self._winners])
        for column, entrants in enumerate(rounds[: len(ROUNDS)]):
            height = box.height / len(entrants)
            for at, entrant in enumerate(entrants):
                x, y = box.x + 16 + step * column, box.y + height * (at + 0.5)
                is_out = column + 1 < len(rounds) and entrant not in rounds[column + 1]
                colour = ACCENT if entrant.is_player else MUTED if is_out else PAPER
                name = _("You") if entrant.is_player else entrant.name
                canvas.text(name, x, y, 15, style.faded(colour, 0.5 if is_out else 1), room=step - 28)
                if at % 2:
                    canvas.line((x + step - 10, y - height), (x + step - 10, y), style.FAINT)
