"""The player's vehicles as pictures. The one that they choose comes to them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import VEHICLE_KINDS
from game.language import _
from game.ui.challenges.words import KINDS, colour_of
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, INK, MUTED, PAPER, YELLOW, Colour, faded
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.grid import Grid
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.prompts import draw_prompts
from game.ui.workshop.thumbnails import last_picture

_TILE, _GAP, _SIDE, _ARROW = Box(0, 0, 140, 104), 8, 136, 26


class Offer(NamedTuple):
    vehicle: Blueprint
    colour: Colour
    refusal: Callable[[], str]
    """Why it cannot come here. Empty if it can."""
    call: Callable[[], None]


class CallMenu(Screen):
    """A row for each kind, which scrolls."""

    busy = True

    def __init__(self, gui: Gui, offers: Sequence[Offer], first: str, note: str, pauses: bool) -> None:
        """The vehicle with the id `first` is picked to begin with."""
        super().__init__(gui)
        rows = ([each for each in offers if each.vehicle.spec.kind == kind] for kind in VEHICLE_KINDS)
        self._rows, self._note, self.pauses = list(filter(None, rows)), note, pauses
        spots = (
            (y, x)
            for y, row in enumerate(self._rows)
            for x, each in enumerate(row)
            if each.vehicle.id == first
        )
        self.grid, self._firsts = Grid(gui, *next(spots, (0, 0))), [0] * len(self._rows)
        self._refusals: dict[str, str] = {}

    @property
    def chosen(self) -> Offer:
        return self._rows[self.grid.row][self.grid.column]

    def interact(self, dt: float) -> None:
        canvas, step = self.gui.canvas, _TILE.width + _GAP
        most = int((canvas.width - _SIDE - 100) // step)
        shown = min(max(3, *map(len, self._rows)), most)
        width, height = _SIDE + shown * step + _ARROW + 10, 104 + len(self._rows) * (_TILE.height + _GAP)
        panel = Box(round((canvas.width - width) / 2), canvas.height - height - 56, width, height)
        canvas.box(panel, faded(INK, 0.96), 18)
        canvas.text(_("Call a vehicle"), panel.x + 24, panel.y + 34, 26, heavy=True)
        self._scroll(shown)
        # A cell that has scrolled out of view lies far outside the picture, where the mouse never is.
        cells = [
            [
                _TILE.moved(
                    panel.x + _SIDE + (x - first) * step, panel.y + 64 + y * (_TILE.height + _GAP)
                ).moved(1e4 * ((x >= first + shown) - (x < first)), 0)
                for x in range(len(row))
            ]
            for y, (row, first) in enumerate(zip(self._rows, self._firsts, strict=True))
        ]
        is_pressed = self.grid.run(cells)
        for y, boxes in enumerate(cells):
            self._draw_row(y, boxes, panel, shown)
        self._finish(panel, is_pressed)

    def _scroll(self, shown: int) -> None:
        grid = self.grid
        grid.column = min(max(grid.column + self.gui.scroll, 0), len(self._rows[grid.row]) - 1)
        self._firsts[grid.row] = max(min(self._firsts[grid.row], grid.column), grid.column - shown + 1)

    def _draw_row(self, y: int, boxes: Sequence[Box], panel: Box, shown: int) -> None:
        gui, canvas, row, first = self.gui, self.gui.canvas, self._rows[y], self._firsts[y]
        kind, middle = row[0].vehicle.spec.kind, boxes[0].centre_y
        canvas.paragraph(
            _(KINDS[kind]), Box(panel.x + 24, middle - 12, _SIDE - 24 - _ARROW + 6, 48), 16, colour_of(kind)
        )
        for offer, box in list(zip(row, boxes, strict=True))[first : first + shown]:
            is_chosen, top = offer is self.chosen, box._replace(height=box.height - 24).inset(3)
            canvas.box(box, ACCENT if is_chosen else (1, 1, 1, 0.08), 11)
            if picture := last_picture(offer.vehicle.id):
                canvas.picture(top, picture, PAPER if is_chosen else MUTED, 8)
            canvas.disc(box.x + 14, box.bottom - 13, 7, INK)
            canvas.disc(box.x + 14, box.bottom - 13, 5.5, offer.colour)
            name = fitted(offer.vehicle.spec.name, 15, box.width - 34)
            canvas.text(name, box.x + 27, box.bottom - 13, 15, INK if is_chosen else PAPER)
        for beyond, x, sign in (
            (first - 1, panel.x + _SIDE - _ARROW, "back"),
            (first + shown, panel.right - _ARROW - 14, "next"),
        ):
            if 0 <= beyond < len(row):
                arrow = Box(x, middle - 40, _ARROW - 2, 80)
                draw_icon(
                    canvas, sign, arrow.centre_x, middle, 26, ACCENT if arrow.holds(gui.pointer) else PAPER
                )
                if arrow.holds(gui.pointer) and "mouse1" in gui.inputs.keyboard.pressed:
                    self.grid.row, self.grid.column = y, beyond

    def _finish(self, panel: Box, is_pressed: bool) -> None:
        gui, canvas, inputs, offer = self.gui, self.gui.canvas, self.gui.inputs, self.chosen
        if offer.vehicle.id not in self._refusals or is_pressed:
            self._refusals[offer.vehicle.id] = offer.refusal()
        refusal = self._refusals[offer.vehicle.id]
        words, colour = (refusal, YELLOW) if refusal else (self._note, MUTED)
        canvas.text(words, panel.x + 24, panel.bottom - 22, 16, colour, room=panel.width - 48)
        canvas.text(_("Not here") if refusal else "", panel.right - 24, panel.y + 35, 17, YELLOW, RIGHT)
        prompts = [
            ("" if refusal else inputs.menu_label("accept"), _("Call it")),
            (inputs.menu_label("back"), _("Close")),
        ]
        draw_prompts(canvas, prompts, Box(0, 0, canvas.width, canvas.height - 14))
        is_outside = "mouse1" in inputs.keyboard.pressed and not panel.holds(gui.pointer)
        if is_pressed and not refusal:
            gui.screens.close_menus()
            offer.call()
        elif "back" in inputs.moves or is_outside or ("call" in inputs.pressed and gui.screens.age):
            gui.sounds.cue("menu_back")
            gui.screens.pop()
