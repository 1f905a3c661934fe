"""The choice of what to add to a track."""

from collections.abc import Callable

from game.language import _, translatable
from game.track.editing import placeables
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import THING_NAMES, WAY_NAMES
from game.ui.editor.tools import DrawTool, PlaceTool, Tool
from game.ui.gui import Gui
from game.ui.style import ACCENT, INK, MUTED, PAPER, Colour
from game.ui.widgets.canvas import CENTRE, LEFT, Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.fonts import LINE_HEIGHT, squeezed_lines, text_width, unbroken, wrapped
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu_screen import MARGIN

_ROUTES = {
    "main": translatable("Draw it anew, in place of the one that is there."),
    "roads": translatable("It joins the roads that it ends on, or crosses at their height."),
    "route": translatable("Draw along the roads that its events should take, in place of the main one."),
    "rough": translatable("Draw a trail for walkers, and then put pieces on it."),
    "water": translatable("Draw a course for hover craft. The land makes way for its water."),
    "relay": translatable(
        "Draw a route that leaves the road, for a car, a walker and a hover craft in turn."
    ),
}
_OPEN_LAND = {
    "coasts": translatable("Draw round an island. All else is then sea."),
    "plateaus": translatable("Draw round land to raise or dig to one level: a mesa, a quarry or a marsh."),
    "cliffs": translatable("Draw round a sheer rock. It can have ledges for a walker."),
    "rivers": translatable("Draw a channel at the water's level."),
}
_GROUPS = {
    translatable("Land"): placeables.LAND,
    translatable("Road pieces"): placeables.ROAD_PIECES,
    translatable("Scenery"): placeables.SCENERY,
    translatable("Gives way"): placeables.BREAKABLES,
    translatable("Obstacles"): placeables.OBSTACLES,
    translatable("Events"): placeables.RACING,
    translatable("For walkers"): placeables.FOR_WALKERS,
    translatable("On water"): placeables.FOR_HOVER_CRAFT,
}
_TOP, _ROW, _LABEL = 122, 51, 122
_SMALLEST, _BROKEN_BELOW = 10, 14


def draw_label(gui: Gui, box: Box, name: str, colour: Colour, align: float = CENTRE) -> None:
    """A long name takes two lines, and is set so small that no word of it is broken."""
    whole, broken = (
        int(box.width / max(text_width(each.strip(), 1) for each in pieces))
        for pieces in (name.split(" "), unbroken(name))
    )
    # Japanese and Chinese have no spaces. They break between letters only if they would else be tiny.
    sizes = range(min(round(16 * gui.text_scale), max(whole, min(broken, _BROKEN_BELOW))), _SMALLEST, -1)
    fitting = (
        each for each in sizes if len(wrapped(name, each, box.width)) * LINE_HEIGHT * each <= box.height
    )
    lines, size = squeezed_lines(name, next(fitting, _SMALLEST), box.width, box.height)
    for at, line in enumerate(lines):
        y = box.centre_y + (at - (len(lines) - 1) / 2) * 1.15 * size
        gui.canvas.text(line, box.x + align * box.width, y, size, colour, align)


def draw_cell(gui: Gui, cell: Box, name: str, is_chosen: bool) -> None:
    gui.canvas.box(cell, ACCENT if is_chosen else TILE)
    draw_label(gui, cell._replace(x=cell.x + 3, width=cell.width - 6), name, INK if is_chosen else PAPER)


def _drawn(state: EditorState, abouts: dict[str, str]) -> list[tuple[str, str, Tool]]:
    return [((WAY_NAMES | THING_NAMES)[key], about, DrawTool(state, key)) for key, about in abouts.items()]


class AddMenu(GridScreen):
    def __init__(self, gui: Gui, state: EditorState, take: Callable[[Tool], object]) -> None:
        super().__init__(gui)
        self.heading, self.pauses, self._take = _("Add"), True, take
        self.groups = {translatable("Draw"): _drawn(state, _ROUTES)}
        """In English."""
        for label, group in _GROUPS.items():
            self.groups[label] = [(thing.name, thing.about, PlaceTool(state, thing)) for thing in group]
        district = placeables.DISTRICT
        self.groups[translatable("Open land")] = [
            *_drawn(state, _OPEN_LAND),
            (district.name, district.about, PlaceTool(state, district)),
        ]
        self.grid.row = 1

    def fill(self) -> str:
        canvas, groups = self.gui.canvas, list(self.groups.values())
        width = min((canvas.width - 2 * MARGIN - _LABEL) / max(map(len, groups)), 190)
        first = Box(MARGIN + _LABEL, _TOP, width - 6, _ROW - 6)
        cells = [
            [first.moved(width * column, _ROW * row) for column in range(len(group))]
            for row, group in enumerate(groups)
        ]
        pressed = self.grid.run(cells)
        for row, (label, group) in enumerate(self.groups.items()):
            draw_label(self.gui, cells[row][0]._replace(x=MARGIN, width=_LABEL - 8), _(label), MUTED, LEFT)
            for column, ((name, _about, _tool), cell) in enumerate(zip(group, cells[row], strict=True)):
                draw_cell(self.gui, cell, _(name), (row, column) == (self.grid.row, self.grid.column))
        _name, about, tool = groups[self.grid.row][self.grid.column]
        if pressed:
            self.gui.screens.pop()
            self._take(tool)
        return _(about)
