"""A menu down the left side of the workshop, and the rows that several such menus have."""

from game.config.blueprint import Blueprint
from game.language import _
from game.ui.gui import Gui
from game.ui.looks.shop import PaintShop
from game.ui.style import INK, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.rows import Row
from game.ui.workshop.screen import WorkshopScreen
from game.view.workshop.workshop import Workshop

_FADE = 56


def shade_softly(canvas: Canvas, edge: float) -> float:
    """From the left, fading into the room. Returns where the room is clear enough for the vehicle."""
    dark, dim = faded(INK, 0.94), faded(INK, 0.85)
    canvas.add(shapes.shade(-canvas.bleed, 0, edge + canvas.bleed, canvas.height, dark, dim))
    canvas.add(shapes.shade(edge, 0, _FADE, canvas.height, dim, faded(INK, 0)))
    return edge + _FADE / 2


class WorkshopMenu(WorkshopScreen, MenuScreen):
    width, row_height, text_size = 330.0, 38.0, 19.0

    def __init__(self, gui: Gui, workshop: Workshop) -> None:
        super().__init__(gui, workshop)
        self.pauses = False
        self.width = round(self.width + 250 * (gui.text_scale - 1))

    def shade(self) -> float:
        return shade_softly(self.gui.canvas, MARGIN + self.width + 8)

    def decorate(self, side: Box, dt: float) -> None:
        self.frame_in(side)
        self.steer_camera(side, dt)


def look_rows(gui: Gui, workshop: Workshop, vehicle: Blueprint) -> list[Row]:
    def row(tab: str, about: str) -> Row:
        return Row(_(tab), lambda: gui.screens.push(PaintShop(gui, workshop, vehicle, tab)), about=about)

    has_wheels = vehicle.spec.traits.has_wheels
    return [
        row(
            "Paint",
            _("Colour, finish, wheels, parts and plate.") if has_wheels else _("Colour, finish and plate."),
        ),
        row("Livery", _("Stripes, shapes, text and your own pictures.")),
    ]
