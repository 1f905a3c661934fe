"""Cells in rows, of which keyboard, mouse or pad choose one. The screen draws them."""

from collections.abc import Sequence

from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, FAINT, MUTED
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.menu import MARGIN, shade_the_side


class Grid:
    def __init__(self, gui: Gui, row: int = 0, column: int = 0) -> None:
        self._gui, self.row, self.column = gui, row, column
        self.places: Sequence[Sequence[Box]] = ()

    def run(self, places: Sequence[Sequence[Box]]) -> bool:
        """Returns whether the chosen cell was pressed."""
        gui, self.places = self._gui, places
        self.row = min(self.row, len(places) - 1)
        self.column = min(self.column, len(places[self.row]) - 1)
        for move in gui.inputs.moves:
            self._move(move)
        clicked, pressed = "mouse1" in gui.inputs.keyboard.pressed, "accept" in gui.inputs.moves
        for row, cells in enumerate(places):
            for column, cell in enumerate(cells):
                if cell.holds(gui.pointer) and (clicked or gui.pointer_moved):
                    self.row, self.column, pressed = row, column, pressed or clicked
        if pressed:
            gui.sounds.cue("menu_select")
        return pressed

    def _move(self, move: str) -> None:
        cells = self.places[self.row]
        if move in ("left", "right"):
            self.column = (self.column + (1 if move == "right" else -1)) % len(cells)
        elif move in ("up", "down"):
            x = cells[self.column].x + cells[self.column].width / 2
            self.row = (self.row + (1 if move == "down" else -1)) % len(self.places)
            distances = [abs(cell.centre_x - x) for cell in self.places[self.row]]
            self.column = distances.index(min(distances))
        else:
            return
        self._gui.sounds.cue("menu_move")


class GridScreen(Screen):
    """A heading and a grid across the whole screen, with a line on the chosen cell under it."""

    heading, pauses = "", False

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.grid = Grid(gui)

    def fill(self) -> str:
        """Runs the grid and draws its cells. Returns that line."""
        raise NotImplementedError

    def interact(self, dt: float) -> None:
        gui, canvas = self.gui, self.gui.canvas
        shade_the_side(canvas, canvas.width + canvas.bleed)
        canvas.text(self.heading, MARGIN, 76, 44, heavy=True)
        back = Box(canvas.width - MARGIN - 130, 56, 130, 38)
        canvas.box(back, ACCENT if back.holds(gui.pointer) else FAINT, 9)
        canvas.text(f"{gui.inputs.menu_label('back')}: back", back.x + 65, back.y + 19, 17, align=CENTRE)
        foot = Box(MARGIN, canvas.height - 84, canvas.width - 2 * MARGIN, 70)
        canvas.paragraph(self.fill(), foot, 17, MUTED)
        clicked = "mouse1" in gui.inputs.keyboard.pressed and back.holds(gui.pointer)
        if (clicked or "back" in gui.inputs.moves) and self.is_on_top:
            gui.sounds.cue("menu_back")
            gui.screens.pop()
