"""A screen that covers the world, with a heading, a way back, and a line on what has the focus."""

from game.ui.gui import Gui, Screen
from game.ui.style import INK, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Focus
from game.ui.widgets.footer import run_wide_footer, select_prompt
from game.ui.widgets.prompts import Prompt

EDGE, TOP = 36, 104
_DUSK: Colour = (0.15, 0.13, 0.26, 1.0)
_WIDEST = 1320


def draw_page_ground(canvas: Canvas) -> None:
    canvas.add_under(shapes.gradient(*canvas.box_of(canvas.pane).inset(-2), INK, _DUSK, True, 0))


class PageScreen(Screen):
    heading, pauses, covers = "", False, True

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.focus = Focus(gui)

    def fill(self, box: Box, dt: float) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.gui.screens.pop()

    def prompts(self) -> list[Prompt]:
        return [select_prompt(self.gui)]

    def run_foot(self, box: Box) -> bool:
        """Under the page's box. Returns whether to go back."""
        foot = Box(box.x, box.bottom + 12, box.width, 46)
        return run_wide_footer(self.gui, foot, self.focus.about, self.prompts())

    def draw_ground(self) -> None:
        draw_page_ground(self.gui.canvas)

    def interact(self, dt: float) -> None:
        gui, canvas, focus = self.gui, self.gui.canvas, self.focus
        width = min(canvas.width - 2 * EDGE, _WIDEST)
        box = Box((canvas.width - width) / 2, TOP, width, canvas.height - TOP - 64)
        self.draw_ground()
        focus.begin()
        canvas.text(self.heading, box.x, 58, 40, heavy=True, room=width - 170)
        gui.toasts.attempt(lambda: self.fill(box, dt))
        if self.is_on_top and self.run_foot(box):
            self.back()
