"""The menu over a run: a few choices, and the rarer ones a press further."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.language import _
from game.ui.gui import Gui
from game.ui.style import ACCENT, SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row

Rows = Callable[[], Sequence[Row]]


class Pause(MenuScreen):
    width, row_height, text_size = 380, 52, 22

    def __init__(
        self, gui: Gui, rows: Rows, note: Callable[[], str] | None = None, pauses: bool = True
    ) -> None:
        """The rows are made anew in each frame, since Settings may change the language."""
        super().__init__(gui, pauses)
        self._rows, self._note, self.busy = rows, note, note is not None

    def rows(self) -> list[Row]:
        rows = (replace(row, icon=row.icon or "next") for row in self._rows())
        return [Row(_("Resume"), self.back, icon="play"), *rows]

    def back_words(self) -> str:
        return _("Resume")

    def decorate(self, side: Box, dt: float) -> None:
        canvas = self.gui.canvas
        if self._note and (words := self._note()):
            box = Box(side.x, side.y + 60, min(side.width, 480), 110)
            canvas.box(box, SOLID, 14)
            canvas.paragraph(words, box.inset(14), 20, ACCENT)

    def interact(self, dt: float) -> None:
        self.heading = _("Paused") if self.pauses else _("Menu")
        super().interact(dt)
        if "pause" in self.gui.inputs.pressed and self.is_on_top:
            self.back()


class MoreOfPause(MenuScreen):
    width, row_height, text_size = Pause.width, Pause.row_height, Pause.text_size

    def __init__(self, gui: Gui, rows: Sequence[Row]) -> None:
        super().__init__(gui)
        self._rows, self.heading = rows, _("More")

    def rows(self) -> list[Row]:
        return [*self._rows, Row(_("Quit the game"), self.gui.screens.quit, icon="power")]


def more_row(gui: Gui, rows: Sequence[Row]) -> Row:
    about = "  ·  ".join(row.label for row in rows)
    return Row(_("More"), lambda: gui.screens.push(MoreOfPause(gui, rows)), about=about, icon="more")


def settings_row(open_settings: Callable[[], None]) -> Row:
    return Row(_("Settings"), open_settings, icon="gear")


def home_row(home: Callable[[], None]) -> Row:
    return Row(_("Main menu"), home, icon="home")
