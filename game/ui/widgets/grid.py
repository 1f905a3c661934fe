"""Cells in rows, of which keyboard, mouse or pad choose one. The screen draws them."""

import math
from collections.abc import Sequence

from game.ui.gui import Gui, Screen
from game.ui.widgets.canvas import Box
from game.ui.widgets.footer import run_wide_footer, select_prompt
from game.ui.widgets.menu_screen import MARGIN
from game.ui.widgets.page import draw_page_ground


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
                    if (row, column) != (self.row, self.column) and not clicked:
                        gui.sounds.cue("menu_move")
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
    widest = math.inf

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.grid = Grid(gui)

    @property
    def column(self) -> Box:
        """What the page keeps to, on a wide screen."""
        canvas = self.gui.canvas
        width = min(canvas.width - 2 * MARGIN, self.widest)
        return Box((canvas.width - width) / 2, 0, width, canvas.height)

    def fill(self) -> str:
        """Runs the grid and draws its cells. Returns that line."""
        raise NotImplementedError

    def interact(self, dt: float) -> None:
        gui, canvas = self.gui, self.gui.canvas
        draw_page_ground(canvas)
        canvas.text(self.heading, self.column.x, 58, 40, heavy=True, room=self.column.width)
        about, foot = self.fill(), self.column._replace(y=canvas.height - 70, height=64)
        if self.is_on_top and run_wide_footer(gui, foot, about, [select_prompt(gui)]):
            gui.screens.pop()
