"""The results of an event. The autopilot drives on behind them."""

from collections.abc import Callable
from typing import NamedTuple

from game.physics.car.gear_chart import ordinal
from game.profile.contest import Contest
from game.profile.medals import MEDALS
from game.profile.records import Record
from game.race.result import Result, Standing
from game.ui.navigation import Navigation
from game.ui.screens.pause import RunActions
from game.ui.shell import Shell
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, Colour, clock_text, gap_text, result_text
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MenuScreen, Row, draw_medal
from game.ui.wording import OWN_VEHICLE, RACE_MEDALS, TUNED_RUNS, VOIDS

_MOST_LAPS = 8


class _Line(NamedTuple):
    label: str
    value: str = ""
    place: int | None = None
    medal: str | None = None
    colour: Colour = PAPER


class Results(MenuScreen):
    heading, width = "Results", 340

    def __init__(
        self,
        shell: Shell,
        navigation: Navigation,
        actions: RunActions,
        contest: Contest,
        result: Callable[[], Result],
    ) -> None:
        """`result` is asked in every frame, since rivals are still finishing."""
        super().__init__(shell, pauses=False)
        self._navigation, self._actions, self._contest, self._result = navigation, actions, contest, result

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        contest = self._contest
        has_gold = contest.record is not None and contest.record.medal == "gold"
        by_place = contest.setup.mode_class.medals_by == "place"
        return [
            Row("Once more", self._actions.restart, about=RACE_MEDALS if by_place and not has_gold else ""),
            Row("Another event", self._navigation.choose_event),
            *self._actions.replay_rows(),
            Row("Main menu", self._navigation.home),
        ]

    def decorate(self, side: Box, dt: float) -> None:
        setup, record, canvas = self._contest.setup, self._contest.record, self.shell.canvas
        assert record is not None
        result = self._result()
        own, alone = result.racers[setup.players[0]], len(result.racers) == 1
        lines = (
            self._solo_lines(own)
            if alone
            else [_standing_line(each, each is own) for each in result.by_place]
        )
        box = Box(side.right - 440, side.y, 440, 190 + 32 * len(lines))
        canvas.box(box, SOLID, 14)
        canvas.text(fitted(setup.track.name, 18, 390), box.x + 24, box.y + 30, 18, MUTED)
        by_figure = alone or setup.mode_class.scored
        headline = result_text(record.mode, record.figure) if by_figure else ordinal(own.place)
        canvas.text(headline, box.x + 22, box.y + 80, 56, heavy=True)
        if record.medal != "none":
            draw_medal(canvas, box.right - 60, box.y + 72, record.medal, 34)
        canvas.paragraph(self._verdict(record), Box(box.x + 24, box.y + 120, 392, 46), 16, ACCENT)
        for number, line in enumerate(lines):
            _draw_line(canvas, box, box.y + 186 + 32 * number, line)

    def _verdict(self, record: Record) -> str:
        contest, best = self._contest, self._contest.best
        if contest.void:
            return VOIDS[contest.void]
        if best is None:
            verdict = "Your first record here."
            if earlier := contest.earlier:
                had = result_text(earlier.mode, earlier.figure)
                verdict = f"A new record. With the earlier handling you had {had}."
        else:
            ahead = record.figure - best.figure
            margin = f"{ahead:+,.0f}" if contest.setup.mode_class.scored else gap_text(ahead)
            verdict = f"A new record: {margin}." if record.rank < best.rank else f"{margin} on your record."
        if contest.event.own_vehicle and contest.setup.mode_class.medals_by == "place":
            return f"{verdict} {OWN_VEHICLE}"
        return f"{verdict} {TUNED_RUNS}" if contest.event.tuned else verdict

    def _solo_lines(self, own: Standing) -> list[_Line]:
        targets, mode = self._contest.targets, self._contest.setup.mode
        if targets is None:
            return [_Line("The AI is setting the medals…")]
        medals = reversed(list(zip(MEDALS[1:], targets, strict=False)))
        lines = [_Line(medal.capitalize(), result_text(mode, each), medal=medal) for medal, each in medals]
        laps = [_Line(f"Lap {number}", clock_text(lap)) for number, lap in enumerate(own.lap_times, 1)]
        return lines + laps[-_MOST_LAPS:] if len(laps) > 1 else lines


def _standing_line(standing: Standing, is_own: bool) -> _Line:
    time = "…" if standing.time is None else clock_text(standing.time)
    if is_own:
        return _Line(f"You, {standing.vehicle_name}", time, standing.place, colour=ACCENT)
    return _Line(standing.name, time, standing.place)


def _draw_line(canvas: Canvas, box: Box, y: float, line: _Line) -> None:
    if line.medal:
        draw_medal(canvas, box.x + 36, y, line.medal, 12)
    elif line.place:
        canvas.text(str(line.place), box.x + 28, y, 18, line.colour, heavy=True)
    indent = 60 if line.medal or line.place else 24
    canvas.text(fitted(line.label, 18, 260), box.x + indent, y, 18, line.colour)
    canvas.text(line.value, box.right - 24, y, 18, line.colour, RIGHT, even=True)
