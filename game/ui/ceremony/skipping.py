"""One press skips any ceremony."""

from game.language import _
from game.ui.gui import Gui
from game.ui.widgets.canvas import Box
from game.ui.widgets.prompts import draw_prompts

_ANSWERS = {"enter", "escape", "mouse1", "mouse3"}
"""Nobody presses these to drive."""


def asks_to_skip(gui: Gui, still_driving: bool = False) -> bool:
    """A key that is held does not count. If `still_driving`, nor does one that may be meant for a vehicle."""
    inputs, keys = gui.inputs, set(gui.inputs.keyboard.pressed)
    if "screenshot" in inputs.pressed:
        return False
    if still_driving:
        return bool(keys & _ANSWERS)
    return bool(keys or inputs.pressed or inputs.moves or any(pad.new_buttons for pad in inputs.live_pads))


def draw_skip_prompt(gui: Gui, is_over: bool = False) -> None:
    canvas = gui.canvas
    box = Box(canvas.width - 230, canvas.height - 52, 220, 40)
    draw_prompts(canvas, [(gui.inputs.menu_label("accept"), _("Continue") if is_over else _("Skip"))], box)
