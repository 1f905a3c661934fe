"""The next rival to beat: a face, a name and a figure."""

from game.language import _, number
from game.profile.rivals.chase import Target
from game.ui.hud.lettering import WARM, write
from game.ui.rivals.portraits import draw_face
from game.ui.style import GOOD, PAPER, result_text
from game.ui.widgets.canvas import RIGHT, Box, Canvas

_RADIUS = 21
HEIGHT = 2 * _RADIUS


def draw_target(canvas: Canvas, top: Box, target: Target, mode: str) -> None:
    """Where the order stands in a race. Against the clock it gives the gap to their ghost."""
    words = _("Stay ahead of {rival}") if target.is_beaten else _("Beat {rival}")
    words, x = words.format(rival=target.row.rival.name), top.right - HEIGHT - 9
    if target.gap is None:
        figure, colour = result_text(mode, target.row.figure or 0), PAPER
    else:
        figure, colour = number(target.gap, 1, signed=True), WARM if target.gap > 0 else GOOD
    write(canvas, words, x, top.y + 10, 15, PAPER, RIGHT, top.width)
    write(canvas, figure, x, top.y + 31, 20, colour, RIGHT, even=True)


def draw_targets_face(canvas: Canvas, top: Box, target: Target) -> None:
    """Apart from the rest, because a picture cannot be recorded and repeated."""
    draw_face(canvas, top.right - _RADIUS, top.y + _RADIUS, _RADIUS, target.row.rival)
