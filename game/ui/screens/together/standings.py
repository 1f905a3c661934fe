"""The result of an event that friends have driven, and how their cup stands."""

from collections.abc import Sequence

from game.language import _, ngettext
from game.race.result import Result, Standing
from game.ui.gui import Gui
from game.ui.screens.results import card_lines, figures_of, names_in
from game.ui.style import ACCENT, PAPER, SOLID, YELLOW, with_assist
from game.ui.widgets.canvas import Box
from game.ui.widgets.celebration import draw_confetti
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row
from game.ui.widgets.table import TableLine, draw_line


class Standings(MenuScreen):
    width = 360

    def __init__(
        self,
        gui: Gui,
        result: Result,
        here: Sequence[int],
        points: Sequence[tuple[str, int]],
        is_last: bool,
        rows: list[Row],
    ) -> None:
        """`here` are this machine's racers. `points` are a cup's, the leader first. Back is the last row."""
        super().__init__(gui, pauses=False)
        self.result, self._points, self._rows = result, dict(points), rows
        won_cup = bool(points) and is_last
        winner = points[0][0] if won_cup else result.by_place[0].name
        verdict = _("{name} wins the cup") if won_cup else _("{name} wins")
        self.heading, self.verdict = _("Results"), verdict.format(name=winner)
        self._celebrates = winner in [result.racers[racer].name for racer in here]
        self._lines = [*map(self._line, result.by_place)]
        if result.card:
            self._lines += card_lines(result.card, names_in(result, None), 0)
        gui.sounds.sting("win" if self._celebrates else "loss")

    def rows(self) -> list[Row]:
        return self._rows

    def back_words(self) -> str:
        return self._rows[-1].label

    def back(self) -> None:
        if act := self._rows[-1].act:
            act()

    def _line(self, standing: Standing) -> TableLine:
        # This result is final, so a missing figure will not come any more.
        middle, value = (each.replace("…", "–") for each in figures_of(standing))
        if standing.name in self._points:
            points = self._points[standing.name]
            middle, value = value, ngettext("{count} point", "{count} points", points).format(count=points)
        colour = ACCENT if standing.is_player else PAPER
        name = _("{name} (tuned)").format(name=standing.name) if standing.tuned else standing.name
        return TableLine(
            with_assist(name, standing.assist), value, standing.place, colour=colour, middle=middle
        )

    def decorate(self, side: Box, dt: float) -> None:
        canvas, lines = self.gui.canvas, self._lines
        box = Box(side.right - min(side.width, 540), side.y, min(side.width, 540), 84 + 30 * len(lines))
        canvas.box(box, SOLID, 14)
        canvas.text(self.verdict, box.x + 24, box.y + 40, 30, YELLOW, heavy=True, room=box.width - 48)
        for at, line in enumerate(lines):
            draw_line(canvas, box, box.y + 86 + 30 * at, line)
        if self._celebrates and self.gui.motion:
            draw_confetti(canvas, self.gui.screens.age, left=side.x)
