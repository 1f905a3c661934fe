"""One press skips any ceremony."""

from game.language import _
from game.ui.gui import Gui
from game.ui.widgets.canvas import Box
from game.ui.widgets.prompts import draw_prompts

_ANSWERS = {"enter", "escape", "mouse1", "mouse3"}
"""Nobody presses these to drive."""


def asks_to_skip(gui: Gui, still_driving: bool = False) -> bool:
    """Not by a key that is held, nor by the press that began the ceremony.

    If `still_driving`, nor by one that may be meant for a vehicle.
    """
    inputs, keys = gui.inputs, set(gui.inputs.keyboard.pressed)
    if "screenshot" in inputs.pressed or inputs.is_answered:
        return False
    if still_driving:
        return bool(keys & _ANSWERS)
    return bool(keys or inputs.pressed or inputs.moves or any(pad.new_buttons for pad in inputs.live_pads))


def draw_skip_prompt(gui: Gui, is_over: bool = False) -> None:
    canvas = gui.canvas
    box = Box(canvas.width - 230, canvas.height - 52, 220, 40)
    draw_prompts(canvas, [(gui.inputs.click_label(), _("Continue") if is_over else _("Skip"))], box)
