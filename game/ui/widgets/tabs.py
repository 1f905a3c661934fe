"""A row of tabs, turned by a click, by the keys that change gear, or by left and right."""

from collections.abc import Sequence
from itertools import accumulate

from game.ui.gui import Gui
from game.ui.style import ACCENT, INK, PAPER
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.prompts import draw_key, key_width

_SIZE, _ICON, _PADDING = 18, 26, 22


class Tabs:
    def __init__(self, gui: Gui, has_keys: bool = True) -> None:
        """While the player drives, the keys that change gear are not free for it."""
        self._gui, self._has_keys = gui, has_keys
        self._pill: tuple[float, float] | None = None
        """Its left edge and its width, on its way to the current tab."""
        self.places: list[Box] = []

    def run(
        self,
        labels: Sequence[str],
        at: int,
        box: Box,
        dt: float,
        icons: Sequence[str] = (),
        has_focus: bool = False,
    ) -> int:
        """Returns which tab is the current one now."""
        gui, canvas, size = self._gui, self._gui.canvas, round(_SIZE * self._gui.text_scale)
        bar, icon = self._draw_the_keys(box) if self._has_keys else box, _ICON * bool(icons)
        wanted = [text_width(label, size) + icon + _PADDING for label in labels]
        widths = [each * bar.width / sum(wanted) for each in wanted]
        lefts = accumulate(widths, initial=bar.x)
        self.places = [bar._replace(x=x, width=width) for x, width in zip(lefts, widths, strict=False)]
        at = self._turned(at, has_focus)
        place = self.places[at]
        x, width = self._pill or (place.x, place.width)
        self._pill = x, width = gui.eased(x, place.x, dt), gui.eased(width, place.width, dt)
        canvas.box(bar, TILE, 10)
        canvas.box(bar._replace(x=x, width=width), ACCENT if has_focus else PAPER, 10)
        for number, (label, tab) in enumerate(zip(labels, self.places, strict=True)):
            is_lit = x < tab.centre_x < x + width
            colour = INK if is_lit else ACCENT if tab.holds(gui.pointer) else PAPER
            room = tab.width - icon - 8
            canvas.text(label, tab.centre_x + icon / 2, tab.centre_y, size, colour, CENTRE, room=room)
            if icons:
                left = tab.centre_x - min(text_width(label, size), room) / 2 - 3
                draw_icon(canvas, icons[number], left, tab.centre_y, 18, colour)
        return at

    def _draw_the_keys(self, box: Box) -> Box:
        """At its ends. Returns what is left between them."""
        before, after = map(self._gui.inputs.label, ("shift_down", "shift_up"))
        left, right = key_width(before), key_width(after)
        draw_key(self._gui.canvas, before, box.x, box.centre_y)
        draw_key(self._gui.canvas, after, box.right - right, box.centre_y)
        return box._replace(x=box.x + left + 8, width=box.width - left - right - 16)

    def _turned(self, at: int, has_focus: bool) -> int:
        gui, inputs = self._gui, self._gui.inputs
        by = self._has_keys * (("shift_up" in inputs.pressed) - ("shift_down" in inputs.pressed))
        by += has_focus * (inputs.moves.count("right") - inputs.moves.count("left"))
        now = (at + by) % len(self.places)
        if "mouse1" in inputs.keyboard.pressed:
            now = next((number for number, tab in enumerate(self.places) if tab.holds(gui.pointer)), now)
        if now != at:
            gui.sounds.cue("menu_move")
        return now
