"""The menu over a run with friends."""

from collections.abc import Callable

from game.ui.shell import Shell
from game.ui.style import ACCENT, SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import MenuScreen, Row


class RunMenu(MenuScreen):
    width, busy = 340, True

    def __init__(
        self, shell: Shell, heading: str, rows: list[Row], trouble: Callable[[], str], pauses: bool = True
    ) -> None:
        """`trouble` gives words to show beside it, for as long as there are any."""
        super().__init__(shell, pauses)
        self.heading, self._rows, self._trouble = heading, rows, trouble

    def rows(self) -> list[Row]:
        return [Row("Resume", self.back), *self._rows]

    def decorate(self, side: Box, dt: float) -> None:
        if words := self._trouble():
            box = Box(side.x, side.y + 60, min(side.width, 480), 110)
            self.shell.canvas.box(box, SOLID, 14)
            self.shell.canvas.paragraph(words, box.inset(14), 20, ACCENT)

    def interact(self, dt: float) -> None:
        super().interact(dt)
        if "pause" in self.shell.inputs.pressed and self.shell.screens[-1] is self:
            self.back()
