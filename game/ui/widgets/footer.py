"""The line at the foot of every menu: what the keys or buttons in hand do, and the way back."""

from collections.abc import Sequence

from game.language import _, pgettext
from game.ui.gui import Gui
from game.ui.style import ACCENT, FAINT, MUTED, PAPER
from game.ui.widgets.canvas import LEFT, RIGHT, Box
from game.ui.widgets.fonts import text_width
from game.ui.widgets.prompts import Prompt, draw_key, key_width

FOOTER = 34
_SIZE, _BESIDE, _GAP = 15, 7, 20


def select_prompt(gui: Gui) -> Prompt:
    return gui.inputs.click_label(), _("Select")


def run_footer(
    gui: Gui, box: Box, prompts: Sequence[Prompt] = (), back: str | None = None, align: float = LEFT
) -> bool:
    """Returns whether the screen is to go back. `back` are other words for that."""
    canvas, inputs, y = gui.canvas, gui.inputs, box.centre_y
    shown = [*(each for each in prompts if each[0]), (inputs.menu_label("back"), back or back_label())]
    caps = sum(key_width(key) + (_BESIDE + _GAP if words else 3) for key, words in shown) - _GAP
    wanted = sum(text_width(words, 1) for _key, words in shown)
    size = max(min(round(_SIZE * gui.text_scale), int((box.width - caps) / wanted)), 10)
    x = box.x + align * (box.width - caps - wanted * size)
    for at, (key, words) in enumerate(shown, 1):
        width = key_width(key) + _BESIDE + text_width(words, size)
        gui.back_button = Box(x - 8, box.y, width + 18, box.height)
        is_pointed_at = at == len(shown) and gui.back_button.holds(gui.pointer)
        if is_pointed_at:
            canvas.box(gui.back_button.inset(1), FAINT, 9)
        draw_key(canvas, key, x, y)
        canvas.text(words, x + key_width(key) + _BESIDE, y, size, ACCENT if is_pointed_at else PAPER)
        x += width + _GAP if words else key_width(key) + 3
    if goes_back := "back" in inputs.moves or (is_pointed_at and "mouse1" in inputs.keyboard.pressed):
        gui.sounds.cue("menu_back")
    return goes_back


def run_wide_footer(gui: Gui, box: Box, about: str, prompts: Sequence[Prompt] = ()) -> bool:
    """Under a page that fills the screen: a line on what has the focus, and the prompts right of it."""
    room = min((130 + 130 * len(prompts)) * gui.text_scale, box.width / 2)
    gui.canvas.paragraph(about, box._replace(width=box.width - room - 16), round(16 * gui.text_scale), MUTED)
    return run_footer(gui, Box(box.right - room, box.bottom - FOOTER, room, FOOTER), prompts, align=RIGHT)


def back_label() -> str:
    return pgettext("to the screen before", "Back")
