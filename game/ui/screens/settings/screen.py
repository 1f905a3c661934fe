"""Settings: tabs across the top, and under them rows that each say what they do."""

from collections.abc import Sequence
from typing import Any

from game.config.settings_stack import SettingsStack
from game.language import _
from game.ui.gui import Gui
from game.ui.screens.settings.pages import Pages
from game.ui.style import ACCENT, INK, MUTED, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.footer import FOOTER, run_footer
from game.ui.widgets.menu import Menu, draw_scroll_bar, scrolled_to
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.rows import Row
from game.ui.widgets.tabs import Tabs
from game.view.render.display import Display

_SAVE_AFTER = 0.3
_WIDTH, _TABS_AT, _ROWS_AT = 820, 92, 150


class _DescribedMenu(Menu):
    """Each row has a second line. The first row stands for the tabs, which draw themselves."""

    def run(self, rows: Sequence[Row], box: Box, dt: float) -> Row:
        gui, canvas, size = self._gui, self._gui.canvas, round(15 * self._gui.text_scale)
        height = round(70 * gui.text_scale)
        shown = int(box.height // height)
        self.index = min(self.index, len(rows) - 1)
        self._navigate(rows)
        self._first = max(min(scrolled_to(self.index, self._first, shown), len(rows) - shown), 1)
        places = self.places = {
            at: Box(box.x, box.y + (at - self._first) * height, box.width, height - 6)
            for at in range(self._first, len(rows))[:shown]
        }
        self._point(rows, {0: Box(0, 0, 0, 0), **places})
        for place in places.values():
            canvas.box(place, TILE, 10)
        if chosen := places.get(self.index):
            self._glow = chosen.y if self._glow is None else gui.eased(self._glow, chosen.y, dt)
            canvas.box(chosen._replace(y=self._glow), ACCENT, 10)
        else:
            self._glow = None
        for at, place in places.items():
            is_lit = self._glow is not None and abs(place.y - self._glow) < height / 2
            self._draw(canvas, rows[at], place._replace(height=0.68 * place.height), is_lit)
            colour, y = faded(INK, 0.9) if is_lit else MUTED, place.y + 0.73 * place.height
            canvas.text(rows[at].about, place.x + 16, y, size, colour, room=place.width - 32)
        bar = Box(box.right + 6, box.y, 4, shown * height - 6)
        draw_scroll_bar(canvas, bar, self._first - 1, shown, len(rows) - 1)
        return rows[self.index]


class SettingsScreen(MenuScreen):
    def __init__(self, gui: Gui, stack: SettingsStack, display: Display, pauses: bool) -> None:
        super().__init__(gui, pauses)
        self.menu, self.tabs, self.tab = _DescribedMenu(gui), Tabs(gui), 0
        self._stack, self._pages = stack, Pages(gui, stack, display, self._change, pauses)
        self._unsaved, self._still_for = dict[str, Any](), 0.0

    def _change(self, key: str, value: Any) -> None:
        self._stack.change(key, value)
        self._unsaved[key], self._still_for = value, 0.0

    def close(self) -> None:
        if self._unsaved:
            self.gui.toasts.show(*self._stack.save(self._unsaved))
            self._unsaved = {}

    def rows(self) -> list[Row]:
        name, _icon, rows = self._pages.tabs()[self.tab]
        return [Row(name, self._enter), *rows()]

    def _enter(self) -> None:
        self.menu.index = 1

    def interact(self, dt: float) -> None:
        gui, canvas, menu = self.gui, self.gui.canvas, self.menu
        self._still_for += dt
        if self._still_for > _SAVE_AFTER:
            self.close()
        self.width = width = min(_WIDTH * gui.text_scale, canvas.width - 2 * MARGIN)
        self.hides_up_to = self.shade()
        canvas.text(_("Settings"), MARGIN, 54, 40, heavy=True, room=width)
        names, icons, _rows = zip(*self._pages.tabs(), strict=True)
        tab = self.tabs.run(names, self.tab, Box(MARGIN, _TABS_AT, width, 44), dt, icons, menu.index == 0)
        if tab != self.tab:
            self.tab, menu.index = tab, min(menu.index, 1)
        foot = Box(MARGIN + 8, canvas.height - FOOTER - 6, width, FOOTER)
        self._chosen_row = menu.run(self.rows(), Box(MARGIN, _ROWS_AT, width, foot.y - _ROWS_AT), dt)
        prompts = self.prompts() if menu.index else [(gui.inputs.arrows_label("across"), _("Change tab"))]
        if self.is_on_top and run_footer(gui, foot, prompts):
            self.back()
