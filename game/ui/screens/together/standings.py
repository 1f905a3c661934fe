"""The result of an event that friends have driven, and how their cup stands."""

from collections.abc import Sequence

from game.race.modes import MODES
from game.race.modes.tandem import Tandem
from game.race.result import Result, Standing
from game.race.simulation import Simulation
from game.ui.screens.judges_card import card_lines
from game.ui.shell import Shell
from game.ui.style import ACCENT, PAPER, SOLID, YELLOW, clock_text
from game.ui.widgets.canvas import Box
from game.ui.widgets.celebration import draw_confetti
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MenuScreen, Row
from game.ui.widgets.table import Line, draw_line


def figure_of(standing: Standing, mode: str) -> str:
    if standing.barred:
        return "Too fast"
    if mode in MODES and MODES[mode].scored:
        return f"{standing.score:,}"
    return clock_text(standing.time) if standing.time else "–"


class Standings(MenuScreen):
    heading, width = "Results", 340

    def __init__(
        self,
        shell: Shell,
        simulation: Simulation,
        result: Result,
        points: Sequence[tuple[str, int]],
        is_last: bool,
        rows: list[Row],
    ) -> None:
        """`points` are a cup's, the leader first. Going back is the last of the `rows`."""
        super().__init__(shell, pauses=False)
        self.result, self._points, self._rows, self._mode = result, dict(points), rows, simulation.mode
        won_cup = bool(points) and is_last
        winner = points[0][0] if won_cup else result.by_place[0].name
        self.verdict = f"{winner} wins the cup" if won_cup else f"{winner} wins"
        here = simulation.players if simulation.seat_here is None else [simulation.seat_here]
        self._celebrates = winner in [simulation.roster.entrants[racer].name for racer in here]
        shell.mixer.sting("win" if self._celebrates else "loss")

    def rows(self) -> list[Row]:
        return self._rows

    def back(self) -> None:
        if act := self._rows[-1].act:
            act()

    def decorate(self, side: Box, dt: float) -> None:
        canvas, mode = self.shell.canvas, self._mode
        lines = [
            Line(
                each.name,
                f"{self._points[each.name]} points"
                if each.name in self._points
                else figure_of(each, self.result.mode),
                each.place,
                colour=ACCENT if each.is_player else PAPER,
                middle=figure_of(each, self.result.mode) if each.name in self._points else "",
            )
            for each in self.result.by_place
        ]
        if isinstance(mode, Tandem) and mode.state.cards:
            lines += card_lines(mode, 0, mode.context.roster.entrants[0].name)
        box = Box(side.right - 460, side.y, 460, 84 + 30 * len(lines))
        canvas.box(box, SOLID, 14)
        canvas.text(fitted(self.verdict, 30, 412, True), box.x + 24, box.y + 40, 30, YELLOW, heavy=True)
        for at, line in enumerate(lines):
            draw_line(canvas, box, box.y + 86 + 30 * at, line)
        if self._celebrates:
            draw_confetti(canvas, self.shell.screen_age)
