"""What a lesson asks for, its advice, and how far the move has come."""

from game.config.bindings import ACTIONS
from game.input.inputs import Inputs
from game.language import _
from game.race.school import Lesson
from game.ui.hud.lettering import gauge, write, write_centred
from game.ui.style import GOOD, INK, PAPER, YELLOW, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_WIDTH, _SHADE = 640, 190


def with_keys(inputs: Inputs, text: str) -> str:
    """A lesson's sentence, translated, with the keys of the device in hand."""
    return _(text).format_map({action: inputs.label(action) for action in ACTIONS if action in text})


def draw_lesson(canvas: Canvas, inputs: Inputs, lesson: Lesson) -> None:
    # These sentences are read with care, so the sky behind them is calmed.
    sky = canvas.box_of(canvas.pane).inset(-2)._replace(height=_SHADE)
    canvas.add_under(shapes.gradient(*sky, faded(INK, 0.3), faded(INK, 0), True, 0))
    middle, box = canvas.width / 2, Box((canvas.width - _WIDTH) / 2, 66, _WIDTH, 84)
    write(canvas, _(lesson.title), middle, 30, 24, PAPER, CENTRE, _WIDTH)
    gauge(canvas, Box(middle - 90, 51, 180, 4), lesson.progress, GOOD)
    y = write_centred(canvas, with_keys(inputs, lesson.goal), box, 19)
    if lesson.advice:
        write_centred(canvas, with_keys(inputs, lesson.advice), box._replace(y=y + 8), 19, YELLOW)
