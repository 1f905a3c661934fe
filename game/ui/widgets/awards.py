"""The marks for what was earned: a medal, and a goal's tick."""

from game.language import pgettext
from game.ui.style import (
    GOOD,
    INK,
    MEDAL_COLOURS,
    MUTED,
    PAPER,
    Colour,
    faded,
)
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_STONE: Colour = (0.46, 0.12, 0.72, 1.0)


def medal_initial(medal: str) -> str:
    letters = {
        # Translators: One letter each, for bronze, silver, gold and master. None should look like a digit.
        "bronze": pgettext("on a medal", "B"),
        "silver": pgettext("on a medal", "S"),
        "gold": pgettext("on a medal", "G"),
        "master": pgettext("on a medal", "M"),
    }
    return next(filter(str.isalpha, letters[medal]), "")


def draw_master(canvas: Canvas, x: float, y: float, radius: float, turn: float = 0.0) -> None:
    """A violet stone in a golden star, whose points reach beyond the other medals' discs."""
    canvas.add(shapes.star(x, y, 1.36 * radius + 2, INK, turn))
    canvas.add(shapes.star(x, y, 1.36 * radius, MEDAL_COLOURS["gold"], turn))
    canvas.disc(x, y, 0.88 * radius, _STONE)
    canvas.disc(x, y, 0.88 * radius, MEDAL_COLOURS["master"], 0.12 * radius)
    canvas.text(medal_initial("master"), x, y, round(1.1 * radius), PAPER, CENTRE, heavy=True)


def draw_medal(canvas: Canvas, x: float, y: float, medal: str, radius: float = 13) -> None:
    """With its initial, so that it is not told by colour alone."""
    if medal in MEDAL_COLOURS:
        canvas.disc(x, y, radius + 2, INK)
    if medal == "master":
        draw_master(canvas, x, y, radius)
    elif medal in MEDAL_COLOURS:
        canvas.disc(x, y, radius, MEDAL_COLOURS[medal])
        canvas.text(medal_initial(medal), x - 0.04 * radius, y, radius * 1.45, INK, CENTRE, heavy=True)
    else:
        canvas.disc(x, y, radius, faded(PAPER, 0.34), 2)


def draw_tick(canvas: Canvas, x: float, y: float, done: bool) -> None:
    """An empty box until it is done."""
    if done:
        canvas.line((x - 6, y), (x - 2, y + 5), GOOD, 3)
        canvas.line((x - 2, y + 5), (x + 7, y - 6), GOOD, 3)
    else:
        canvas.box(Box(x - 7, y - 7, 14, 14), MUTED, 3, 1.5)
