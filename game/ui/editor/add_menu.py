"""The choice of what to add to a track."""

from collections.abc import Callable

from game.track.editing import placeables
from game.ui.editor.state import EditorState
from game.ui.editor.tools import DrawTool, PlaceTool, Tool
from game.ui.gui import Gui
from game.ui.style import ACCENT, FAINT, INK, MUTED, PAPER
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu import MARGIN

_ROUTES = {
    "main": ("Road", "Draw it anew, in place of the one that is there."),
    "roads": ("Further road", "It joins the roads that it ends on, or crosses at their height."),
    "route": ("Event's route", "Draw along the roads that its events should take, in place of the main one."),
    "rough": ("Walker course", "Draw a trail for walkers, and then put pieces on it."),
    "water": ("Water course", "Draw a course for hover craft. The land makes way for its water."),
    "relay": ("Relay", "Draw a route that leaves the road, for a car, a walker and a hover craft in turn."),
}
_OPEN_LAND = {
    "coasts": ("Coast", "Draw round an island. All else is then sea."),
    "plateaus": ("Plateau", "Draw round land to raise or dig to one level: a mesa, a quarry or a marsh."),
    "cliffs": ("Cliff", "Draw round a sheer rock. It can have ledges for a walker."),
    "rivers": ("River", "Draw a channel at the water's level."),
}
_GROUPS = {
    "Land": placeables.LAND,
    "Road pieces": placeables.ROAD_PIECES,
    "Scenery": placeables.SCENERY,
    "Gives way": placeables.BREAKABLES,
    "Obstacles": placeables.OBSTACLES,
    "Events": placeables.RACING,
    "For walkers": placeables.FOR_WALKERS,
    "On water": placeables.FOR_HOVER_CRAFT,
}
_TOP, _ROW, _LABEL = 122, 51, 122


def draw_cell(canvas: Canvas, cell: Box, name: str, is_chosen: bool) -> None:
    """A long name is set smaller before it is cut short."""
    room = cell.width - 8
    size = next((each for each in (17, 15) if text_width(name, each) <= room), 13)
    canvas.box(cell, ACCENT if is_chosen else FAINT)
    colour = INK if is_chosen else PAPER
    canvas.text(fitted(name, size, room), cell.centre_x, cell.centre_y, size, colour, CENTRE)


class AddMenu(GridScreen):
    heading, pauses = "Add", True

    def __init__(self, gui: Gui, state: EditorState, take: Callable[[Tool], object]) -> None:
        super().__init__(gui)
        self._take = take
        self.groups: dict[str, list[tuple[str, str, Tool]]] = {
            "Draw": [(name, about, DrawTool(state, route)) for route, (name, about) in _ROUTES.items()]
        }
        for label, group in _GROUPS.items():
            self.groups[label] = [(thing.name, thing.about, PlaceTool(state, thing)) for thing in group]
        district = placeables.DISTRICT
        self.groups["Open land"] = [
            *((name, about, DrawTool(state, key)) for key, (name, about) in _OPEN_LAND.items()),
            (district.name, district.about, PlaceTool(state, district)),
        ]
        self.grid.row = 1

    def fill(self) -> str:
        canvas, groups = self.gui.canvas, list(self.groups.values())
        width = min((canvas.width - 2 * MARGIN - _LABEL) / max(map(len, groups)), 190)
        first = Box(MARGIN + _LABEL, _TOP, width - 6, _ROW - 10)
        cells = [
            [first.moved(width * column, _ROW * row) for column in range(len(group))]
            for row, group in enumerate(groups)
        ]
        pressed = self.grid.run(cells)
        for row, (label, group) in enumerate(self.groups.items()):
            canvas.text(label, MARGIN, cells[row][0].centre_y, 18, MUTED)
            for column, ((name, _, _), cell) in enumerate(zip(group, cells[row], strict=True)):
                draw_cell(canvas, cell, name, (row, column) == (self.grid.row, self.grid.column))
        _, about, tool = groups[self.grid.row][self.grid.column]
        if pressed:
            self.gui.screens.pop()
            self._take(tool)
        return about
