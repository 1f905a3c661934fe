"""The list under the tuning panel's tabs."""

from collections.abc import Sequence

from game.ui.gui import Gui
from game.ui.style import ACCENT
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Menu, draw_scroll_bar, scrolled_to
from game.ui.widgets.rows import Row


class MenuUnderTabs(Menu):
    """Its first row stands for the tabs, which draw themselves, and do not scroll away."""

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui, 30, 16)

    def height_for(self, rows: Sequence[Row]) -> float:
        return self._row_height * (len(rows) - 1)

    def run(self, rows: Sequence[Row], box: Box, dt: float) -> Row:
        gui, line = self._gui, box._replace(height=self._row_height)
        shown, self.index = int(box.height // line.height), min(self.index, len(rows) - 1)
        self._navigate(rows)
        self._first = first = max(min(scrolled_to(self.index, self._first, shown), len(rows) - shown), 1)
        self.places = {
            at: line.moved(0, (at - first) * line.height) for at in range(first, len(rows))[:shown]
        }
        self._point(rows, {0: Box(0, 0, 0, 0), **self.places})
        if chosen := self.places.get(self.index):
            self._glow = chosen.y if self._glow is None else gui.eased(self._glow, chosen.y, dt)
            gui.canvas.box(Box(box.x, self._glow + 2, box.width, line.height - 4), ACCENT, 9)
        else:
            self._glow = None
        for at, place in self.places.items():
            is_lit = self._glow is not None and abs(place.y - self._glow) < line.height / 2
            self._draw(gui.canvas, rows[at], place, is_lit)
        bar = Box(box.right + 6, box.y, 4, shown * line.height)
        draw_scroll_bar(gui.canvas, bar, first - 1, shown, len(rows) - 1)
        return rows[self.index]
