"""A screen that covers the world, with a heading, a way back, and a line on what has the focus."""

from game.language import _
from game.ui.gui import Gui, Screen
from game.ui.style import INK, MUTED, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import Focus
from game.ui.widgets.fonts import fitted

EDGE, TOP = 36, 104
_DUSK: Colour = (0.15, 0.13, 0.26, 1.0)
_WIDEST = 1320


class PageScreen(Screen):
    heading, pauses, covers = "", False, True

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.focus = Focus(gui)

    def fill(self, box: Box, dt: float) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.gui.screens.pop()

    def draw_ground(self) -> None:
        canvas = self.gui.canvas
        canvas.add_under(shapes.gradient(*canvas.box_of(canvas.pane).inset(-2), INK, _DUSK, True, 0))

    def interact(self, dt: float) -> None:
        gui, canvas, focus = self.gui, self.gui.canvas, self.focus
        width = min(canvas.width - 2 * EDGE, _WIDEST)
        box = Box((canvas.width - width) / 2, TOP, width, canvas.height - TOP - 64)
        self.draw_ground()
        focus.begin()
        canvas.text(fitted(self.heading, 40, width - 170, True), box.x, 58, 40, heavy=True)
        gui.toasts.attempt(lambda: self.fill(box, dt))
        goes_back = focus.button("back", Box(box.right - 130, 39, 130, 38), _("Back"), "back")
        canvas.paragraph(focus.about, Box(box.x, box.bottom + 10, width, 46), 16, MUTED)
        if (goes_back or "back" in gui.inputs.moves) and self.is_on_top:
            gui.sounds.cue("menu_back")
            self.back()
