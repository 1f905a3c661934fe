"""The panel in the corner of the results, with one table or two to turn between."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.gui import Gui
from game.ui.style import ACCENT, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, Box

WIDTH, LINE, _TABS = 400.0, 27.0, 38.0


class Page(NamedTuple):
    title: str
    lines: int
    draw: Callable[[Box], None]


class Pages:
    """It turns to the last page once by itself. Left, right and a click turn it too."""

    def __init__(self, gui: Gui) -> None:
        self._gui, self.index, self._was_turned = gui, 0, False
        self.age = 0.0
        """Seconds since this page came up."""

    def _turn(self, index: int) -> None:
        self.index, self._was_turned, self.age = index, True, 0.0
        self._gui.sounds.cue("menu_move")

    def draw(self, pages: Sequence[Page], corner: Box, turns_now: bool, dt: float) -> Box:
        """At the top right of `corner`."""
        gui, canvas, has_tabs = self._gui, self._gui.canvas, len(pages) > 1
        self.age += dt
        if has_tabs and turns_now and not self._was_turned:
            self._turn(len(pages) - 1)
        elif has_tabs and {"left", "right"} & {*gui.inputs.moves}:
            self._turn((self.index + 1) % len(pages))
        page, head = pages[min(self.index, len(pages) - 1)], _TABS * has_tabs
        box = Box(corner.right - WIDTH, corner.y, WIDTH, head + 20 + LINE * page.lines)
        canvas.box(box, SOLID, 14)
        for at, each in enumerate(pages if has_tabs else ()):
            tab = Box(box.x + 30 + at * (WIDTH - 60) / len(pages), box.y, (WIDTH - 60) / len(pages), _TABS)
            colour = PAPER if each is page else MUTED
            canvas.text(each.title, tab.centre_x, tab.centre_y + 2, 16, colour, CENTRE, room=tab.width - 12)
            if each is page:
                canvas.box(Box(tab.x + 6, tab.bottom - 3, tab.width - 12, 3), ACCENT, 1)
            elif tab.holds(gui.pointer) and "mouse1" in gui.inputs.keyboard.pressed:
                self._turn(at)
        for tip, way in ((box.x + 16, 1), (box.right - 16, -1)) if has_tabs else ():
            for rise in (-5, 5):
                canvas.line((tip, box.y + 21), (tip + 5 * way, box.y + 21 + rise), MUTED)
        page.draw(Box(box.x, box.y + head + 10, WIDTH, LINE * page.lines))
        return box
