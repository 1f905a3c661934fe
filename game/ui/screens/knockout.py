"""The results of a battle in a knock-out, and the draw for the next round."""

from game.race.entrants import Entrant
from game.race.knockout import ROUNDS, Knockout
from game.ui.gui import Gui
from game.ui.jobs import BackgroundJob
from game.ui.navigation import Navigation
from game.ui.screens.results import FinishedRun, Results
from game.ui.style import ACCENT, FAINT, MUTED, PAPER, SOLID, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Row


class KnockoutResults(Results):
    def __init__(self, gui: Gui, navigation: Navigation, run: FinishedRun, knockout: Knockout) -> None:
        super().__init__(gui, navigation, run)
        self.heading, self._knockout = knockout.name, knockout
        self._others = BackgroundJob(knockout.other_winners(run.simulation.world))
        self._winners: list[Entrant] | None = None

    def rows(self) -> list[Row]:
        rows, done = super().rows(), len(self._knockout.rounds)
        if not self._has_won() or self._contest.void or done == len(ROUNDS):
            return rows
        if (winners := self._winners) is None:
            return [Row("The others are battling…"), *rows]
        return [Row(ROUNDS[done], lambda: self._go_on(winners), winners[0].name), *rows]

    def _go_on(self, other_winners: list[Entrant]) -> None:
        self._knockout.advance(other_winners)
        self._run.restart()

    def cause_to_celebrate(self) -> str:
        cause = super().cause_to_celebrate()
        return "Champion!" if cause and self._knockout.name == ROUNDS[-1] else cause

    def decorate(self, side: Box, dt: float) -> None:
        self._winners = self._others.work()
        rounds = list(self._knockout.rounds)
        if self._winners is not None:
            rounds.append([rounds[-1][self._run.simulation.standings()[0]], *self._winners])
        self._draw_the_draw(Box(side.x, side.bottom - 196, min(side.width - 456, 470), 216), rounds)
        super().decorate(side, dt)

    def _draw_the_draw(self, box: Box, rounds: list[list[Entrant]]) -> None:
        canvas, step = self.gui.canvas, (box.width - 24) / len(ROUNDS)
        canvas.box(box, SOLID, 14)
        for column, entrants in enumerate(rounds[: len(ROUNDS)]):
            height = (box.height - 20) / len(entrants)
            for at, entrant in enumerate(entrants):
                x, y = box.x + 16 + step * column, box.y + 10 + height * (at + 0.5)
                is_out = column + 1 < len(rounds) and entrant not in rounds[column + 1]
                colour = ACCENT if entrant.is_player else MUTED if is_out else PAPER
                canvas.text(
                    "You" if entrant.is_player else entrant.name,
                    x,
                    y,
                    15,
                    faded(colour, 0.5 if is_out else 1),
                )
                if at % 2:
                    canvas.line((x + step - 10, y - height), (x + step - 10, y), FAINT)
