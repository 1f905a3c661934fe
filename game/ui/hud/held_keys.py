"""Shows which keys the game is holding for the player."""

from collections.abc import Sequence

from game.config.bindings import ACTIONS
from game.input.inputs import Inputs
from game.language import _
from game.ui.style import INK, PAPER, faded
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon

_SIZE, _BESIDE = 15, 40


def draw_held_keys(canvas: Canvas, inputs: Inputs, actions: Sequence[str], x: float, bottom: float) -> float:
    """One above the other. Returns where they end."""
    for action in actions:
        label = f"{inputs.label(action)} {_(ACTIONS[action])}"
        box = Box(x, bottom - 26, text_width(label, _SIZE) + _BESIDE, 26)
        canvas.box(box, faded(PAPER, 0.85), 13)
        draw_icon(canvas, "lock", box.x + 16, box.centre_y, 14, INK)
        canvas.text(label, box.x + 28, box.centre_y, _SIZE, INK)
        bottom = box.y - 4
    return bottom
