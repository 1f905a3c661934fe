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


def draw_held_keys(canvas: Canvas, inputs: Inputs, actions: Sequence[str]) -> None:
    """In a row, along the bottom edge."""
    labels = [f"{inputs.label(action)} {_(ACTIONS[action])}" for action in actions]
    x = (canvas.width - sum(text_width(label, _SIZE) + _BESIDE + 6 for label in labels)) / 2
    for label in labels:
        box = Box(round(x), canvas.height - 32, text_width(label, _SIZE) + _BESIDE, 26)
        canvas.box(box, faded(PAPER, 0.85), 13)
        draw_icon(canvas, "lock", box.x + 16, box.centre_y, 14, INK)
        canvas.text(label, box.x + 28, box.centre_y, _SIZE, INK)
        x += box.width + 6
