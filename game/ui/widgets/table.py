"""A line of a table of results."""

from typing import NamedTuple

from game.ui.style import PAPER, Colour
from game.ui.widgets.awards import draw_medal, draw_tick
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon


class TableLine(NamedTuple):
    label: str
    value: str = ""
    place: int | None = None
    medal: str | None = None
    colour: Colour = PAPER
    middle: str = ""
    """A second column, left of the value."""
    ticked: bool | None = None
    icon: str = ""


def draw_line(canvas: Canvas, box: Box, y: float, line: TableLine) -> None:
    if line.medal:
        draw_medal(canvas, box.x + 36, y, line.medal, 11)
    elif line.place:
        canvas.text(str(line.place), box.x + 28, y, 18, line.colour, heavy=True)
    elif line.ticked is not None:
        draw_tick(canvas, box.x + 34, y, line.ticked)
    elif line.icon:
        draw_icon(canvas, line.icon, box.x + 35, y, 16, line.colour)
    indent = 60 if line.medal or line.place or line.icon or line.ticked is not None else 24
    last = max(text_width(line.value, 18) + 16, 110)
    figures = text_width(line.middle, 18) + last if line.middle else text_width(line.value, 18)
    room = box.width - indent - 36 - figures
    canvas.text(line.label, box.x + indent, y, 18, line.colour, room=room)
    canvas.text(line.middle, box.right - 24 - last, y, 18, line.colour, RIGHT, even=True)
    canvas.text(line.value, box.right - 24, y, 18, line.colour, RIGHT, even=True)
