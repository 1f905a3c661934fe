"""The next rival to beat: a face, a name and a figure, with no panel behind them."""

from game.language import _
from game.profile.rivals.chase import Target
from game.ui.rivals.portraits import draw_face
from game.ui.style import ACCENT, GOOD, PAPER, gap_text, result_text
from game.ui.widgets.canvas import RIGHT, Box, Canvas

_RADIUS, _HALO = 23, 0.8
HEIGHT = 2 * _RADIUS


def draw_target(canvas: Canvas, top: Box, target: Target, mode: str) -> None:
    """Where the order stands in a race. Against the clock it gives the gap to their ghost."""
    x = top.right - 2 * _RADIUS - 10
    words = _("Stay ahead of {rival}") if target.is_beaten else _("Beat {rival}")
    canvas.text(words.format(rival=target.row.rival.name), x, top.y + 11, 17, PAPER, RIGHT, halo=_HALO)
    if target.gap is None:
        figure, colour = result_text(mode, target.row.figure or 0), PAPER
    else:
        figure, colour = gap_text(target.gap)[:-1], ACCENT if target.gap > 0 else GOOD
    canvas.text(figure, x, top.y + 34, 21, colour, RIGHT, True, _HALO, even=True)


def draw_targets_face(canvas: Canvas, top: Box, target: Target) -> None:
    """Apart from the rest, because a picture cannot be recorded and repeated."""
    draw_face(canvas, top.right - _RADIUS, top.y + _RADIUS, _RADIUS, target.row.rival)
