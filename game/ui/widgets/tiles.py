"""A menu whose rows are tiles with pictures."""

from collections.abc import Callable, Sequence

from game.ui.gui import Gui
from game.ui.style import ACCENT, INK, MUTED, PAPER, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.focus import cells
from game.ui.widgets.fonts import text_width
from game.ui.widgets.grid import Grid
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu import Menu
from game.ui.widgets.menu_screen import MenuScreen, shade_the_side
from game.ui.widgets.rows import Row, press

CARD: Colour = (0.17, 0.16, 0.29, 1.0)
BAR = 48
"""The height of a tile that has no picture."""
_DUSK, _DAWN = (0.2, 0.17, 0.4, 1.0), (0.52, 0.27, 0.42, 1.0)
_GAP, _RIM, _UNLIT, _GROWTH = 12, 3, 0.88, 4.0


class Tiles(Menu):
    def __init__(self, gui: Gui, lay_out: Callable[[Box], Sequence[Sequence[Box]]]) -> None:
        """`lay_out` gives the tiles' places, a line at a time. One with no height is out of view."""
        super().__init__(gui)
        self._grid, self._lay_out, self._growth = Grid(gui), lay_out, 0.0

    def run(self, rows: Sequence[Row], box: Box, dt: float) -> Row:
        lines = self._lay_out(box)
        gui, grid = self._gui, self._grid
        spots = [(line, column) for line, boxes in enumerate(lines) for column in range(len(boxes))]
        grid.row, grid.column = before = spots[min(self.index, len(spots) - 1)]
        pressed = grid.run(lines)
        self.index = spots.index((grid.row, grid.column))
        self.places = {at: lines[line][column] for at, (line, column) in enumerate(spots)}
        self._growth = gui.eased(self._growth * (spots[self.index] == before), _GROWTH, dt)
        for at, place in self.places.items():
            if place.height:
                draw_tile(gui, rows[at], place.inset(-self._growth * (at == self.index)), at == self.index)
        row = rows[self.index]
        if pressed:
            press(gui, row)
        return row


def draw_tile(gui: Gui, row: Row, box: Box, is_chosen: bool) -> None:
    """Its picture is over its words, or in a wide tile beside them. A low one has only an icon."""
    canvas, scale = gui.canvas, gui.text_scale
    colour = INK if is_chosen else PAPER if row.act else MUTED
    second, size = INK if is_chosen else MUTED, round(19 * scale)
    canvas.box(box, ACCENT if is_chosen else CARD, 12)
    if box.height < 1.6 * BAR:
        left = box.x + 16 + 32 * bool(row.icon)
        if row.icon:
            draw_icon(canvas, row.icon, box.x + 26, box.centre_y, 20, colour)
        room = box.right - left - 14
        value = min(text_width(row.value, size - 2), 0.45 * room)
        canvas.text(row.label, left, box.centre_y, size, colour, room=room - value - 10 * bool(value))
        canvas.text(row.value, box.right - 14, box.centre_y, size - 2, second, RIGHT, room=0.45 * room)
    elif box.width > 2.4 * box.height:
        picture = box.inset(_RIM)._replace(width=0.48 * box.width)
        _draw_picture(gui, row, picture, is_chosen)
        words = Box(picture.right + 16, box.y + 0.42 * box.height, box.right - picture.right - 28, 0)
        heading = round(28 * scale)
        heading = heading if text_width(row.label, heading, True) < 1.3 * words.width else 28
        y = words.y - 0.5 * heading if row.value else box.centre_y
        canvas.text(row.label, words.x, y, heading, colour, heavy=True, room=words.width)
        below = words._replace(y=words.y + 8, height=box.bottom - words.y - 16)
        canvas.paragraph(row.value, below, round(16 * scale), second)
    else:
        caption = 1.9 * size + 1.1 * size * bool(row.value)
        picture = box.inset(_RIM)._replace(height=box.height - caption - _RIM)
        _draw_picture(gui, row, picture, is_chosen)
        left, room = box.x + 13, box.width - 24
        canvas.text(row.label, left, picture.bottom + 0.95 * size, size, colour, heavy=True, room=room)
        canvas.text(row.value, left, box.bottom - 0.85 * size, size - 4, second, room=room)


def _draw_picture(gui: Gui, row: Row, box: Box, is_chosen: bool) -> None:
    canvas, light = gui.canvas, 1.0 if is_chosen else _UNLIT
    if row.picture:
        canvas.picture(box, row.picture, (light, light, light, 1), fills=True)
        return
    canvas.add(shapes.gradient(*box, _DUSK, _DAWN, True, 10))
    if row.art:
        row.art(box)
    elif row.icon:
        draw_icon(canvas, row.icon, box.centre_x, box.centre_y, min(0.55 * box.height, 56), PAPER)


class TileScreen(MenuScreen):
    """A heading and tiles down the left side, which leave the world behind them in view."""

    width, top = 460.0, 124.0
    layout: Sequence[tuple[int, float]] = ()
    """For each line, how many tiles it has and how high they are. Pictures shrink if there is no room."""

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui, pauses=False)
        self.menu = Tiles(gui, self._lay_out)

    def shade(self) -> float:
        return shade_the_side(self.gui.canvas, self.width, faded(INK, 0.86))

    def _lay_out(self, box: Box) -> list[list[Box]]:
        bars = sum(height for _count, height in self.layout if height <= BAR)
        pictures = sum(height for _count, height in self.layout) - bars
        share = min((box.height - bars - _GAP * len(self.layout)) / pictures, 1.0)
        lines, y = [], box.y
        for count, height in self.layout:
            line = box._replace(y=y, height=height if height <= BAR else round(height * share))
            lines.append(cells(line, count, gap=_GAP))
            y = line.bottom + _GAP
        return lines
