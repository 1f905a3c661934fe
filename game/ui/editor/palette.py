"""The choice of what to add to a track."""

from collections.abc import Callable

from game.track.editing import things
from game.ui.editor.editing import Editing
from game.ui.editor.tools import Draw, Place, Tool
from game.ui.shell import Shell
from game.ui.style import ACCENT, FAINT, INK, MUTED, PAPER
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu import MARGIN

_ROUTES = {
    "main": ("Road", "Draw it anew, in place of the one that is there."),
    "rough": ("Walker course", "Draw a trail for walkers, and then put pieces on it."),
    "water": ("Water course", "Draw a course for hover craft. The land makes way for its water."),
    "relay": ("Relay", "Draw a route that leaves the road, for a car, a walker and a hover craft in turn."),
}
_SHELVES = {
    "Land": things.LAND,
    "Events": things.RACING,
    "Obstacles": things.OBSTACLES,
    "For walkers": things.FOR_WALKERS,
    "On water": things.FOR_HOVER_CRAFT,
}
_TOP, _ROW, _LABEL = 140, 76, 130


class Palette(GridScreen):
    heading, pauses = "Add", True

    def __init__(self, shell: Shell, editing: Editing, take: Callable[[Tool], object]) -> None:
        super().__init__(shell)
        self._take = take
        self.shelves: dict[str, list[tuple[str, str, Tool]]] = {
            "Draw": [(name, about, Draw(editing, route)) for route, (name, about) in _ROUTES.items()]
        }
        for label, shelf in _SHELVES.items():
            self.shelves[label] = [(thing.name, thing.about, Place(editing, thing)) for thing in shelf]
        self.grid.row = 1

    def fill(self) -> str:
        canvas, shelves = self.shell.canvas, list(self.shelves.values())
        width = min((canvas.width - 2 * MARGIN - _LABEL) / max(map(len, shelves)), 190)
        cells = [
            [
                Box(MARGIN + _LABEL + width * column, _TOP + _ROW * row, width - 10, _ROW - 16)
                for column in range(len(shelf))
            ]
            for row, shelf in enumerate(shelves)
        ]
        pressed = self.grid.run(cells)
        for row, (label, shelf) in enumerate(self.shelves.items()):
            canvas.text(label, MARGIN, cells[row][0].y + 30, 18, MUTED)
            for column, ((name, _, _), cell) in enumerate(zip(shelf, cells[row], strict=True)):
                chosen = (row, column) == (self.grid.row, self.grid.column)
                canvas.box(cell, ACCENT if chosen else FAINT)
                middle, colour = cell.x + cell.width / 2, INK if chosen else PAPER
                canvas.text(fitted(name, 17, cell.width - 6), middle, cell.y + 30, 17, colour, CENTRE)
        _, about, tool = shelves[self.grid.row][self.grid.column]
        if pressed:
            self.shell.pop()
            self._take(tool)
        return about
