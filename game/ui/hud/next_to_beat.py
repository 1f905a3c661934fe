"""The next rival to beat: a face, a name and a figure."""

from game.language import _
from game.profile.rivals.chase import Target
from game.ui.rivals.portraits import draw_face
from game.ui.style import ACCENT, GOOD, PANEL, PAPER, gap_text, result_text
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width

_RADIUS = 23
HEIGHT = 2 * _RADIUS


def draw_target(canvas: Canvas, top: Box, target: Target, mode: str) -> None:
    """Where the order stands in a race. Against the clock it gives the gap to their ghost."""
    words = _("Stay ahead of {rival}") if target.is_beaten else _("Beat {rival}")
    words, x = words.format(rival=target.row.rival.name), top.right - HEIGHT - 8
    if target.gap is None:
        figure, colour = result_text(mode, target.row.figure or 0), PAPER
    else:
        figure, colour = gap_text(round(target.gap, 1))[:-1], ACCENT if target.gap > 0 else GOOD
    width = max(text_width(words, 15), 76) + HEIGHT + 26
    canvas.box(Box(top.right - width, top.y, width, HEIGHT), PANEL, _RADIUS)
    canvas.text(words, x, top.y + 13, 15, PAPER, RIGHT)
    canvas.text(figure, x, top.y + 32, 18, colour, RIGHT, heavy=True, even=True)


def draw_targets_face(canvas: Canvas, top: Box, target: Target) -> None:
    """Apart from the rest, because a picture cannot be recorded and repeated."""
    draw_face(canvas, top.right - _RADIUS, top.y + _RADIUS, _RADIUS, target.row.rival)
