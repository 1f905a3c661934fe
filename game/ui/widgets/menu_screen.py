"""A screen with a menu down its left side, and the world beside it."""

from collections.abc import Callable

from game.language import _
from game.ui.gui import Gui, Screen
from game.ui.style import (
    MUTED,
    SOLID,
    Colour,
    faded,
)
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.footer import FOOTER, back_label, run_footer, select_prompt
from game.ui.widgets.menu import Menu
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Row

MARGIN = 48


class MenuScreen(Screen):
    """A heading and a menu down the left side, with a line on the chosen row under it."""

    heading = ""
    width = 440.0
    row_height, text_size = 44.0, 20.0
    top = 128.0

    def __init__(self, gui: Gui, pauses: bool = True) -> None:
        super().__init__(gui)
        self.pauses, self.menu = pauses, Menu(gui, self.row_height, self.text_size)
        self._chosen_row = Row("")

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.gui.screens.pop()

    def row_to(self, label: str, screen: Callable[[], Screen], value: str = "", about: str = "") -> Row:
        return Row(label, lambda: self.gui.screens.push(screen()), value, about)

    def back_row(self) -> Row:
        return Row(back_label(), self.back)

    def decorate(self, side: Box, dt: float) -> None:
        """Draws on what room is left, to the right of the menu."""

    def shade(self) -> float:
        """Darkens what lies under the menu, and returns where that ends."""
        return shade_the_side(self.gui.canvas, self.width)

    def back_words(self) -> str:
        """For the footer, where going back does something more."""
        return back_label()

    def prompts(self) -> list[Prompt]:
        """For the footer."""
        row, inputs = self._chosen_row, self.gui.inputs
        if row.step and row.is_on is None:
            return [(inputs.menu_label("left"), ""), (inputs.menu_label("right"), _("Change"))]
        return [select_prompt(self.gui)] if row.act else []

    def interact(self, dt: float) -> None:
        gui, canvas, edge = self.gui, self.gui.canvas, self.shade()
        canvas.text(self.heading, MARGIN + 14, 76, 44, heavy=True, room=self.width - 14)
        side = Box(edge + 24, MARGIN, canvas.width - edge - 24 - MARGIN, canvas.height - 2 * MARGIN)
        self.decorate(side, dt)
        foot = Box(MARGIN + 16, canvas.height - FOOTER - 6, self.width - 16, FOOTER)
        about = foot._replace(y=foot.y - round(62 * gui.text_scale), height=round(62 * gui.text_scale))
        self._chosen_row = self.menu.run(
            self.rows(), Box(MARGIN, self.top, self.width, about.y - 2 - self.top), dt
        )
        canvas.paragraph(self._chosen_row.about, about.moved(0, 3), round(15 * gui.text_scale), MUTED)
        if self.is_on_top and run_footer(gui, foot, self.prompts(), self.back_words()):
            self.back()


def shade_the_side(canvas: Canvas, width: float, colour: Colour = SOLID) -> float:
    """Returns where it ends."""
    edge = MARGIN + width + 28
    dim, clear = faded(colour, 0.9), faded(colour, 0)
    canvas.add(shapes.shade(-canvas.bleed, 0, edge + canvas.bleed - 12, canvas.height, colour, dim))
    canvas.add(shapes.shade(edge - 12, 0, 90, canvas.height, dim, clear))
    return edge
