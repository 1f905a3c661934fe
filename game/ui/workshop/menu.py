"""A menu down the left side of the workshop, and the rows that several such menus have."""

from game.config.blueprint import Blueprint
from game.ui.gui import Gui
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import MenuScreen, Row
from game.ui.workshop.screen import WorkshopScreen
from game.view.workshop.workshop import Workshop


class WorkshopMenu(WorkshopScreen, MenuScreen):
    width, row_height, text_size = 330.0, 38.0, 19.0

    def __init__(self, gui: Gui, workshop: Workshop) -> None:
        super().__init__(gui, workshop)
        self.pauses = False

    def decorate(self, side: Box, dt: float) -> None:
        self.frame_in(side)
        self.steer_camera(side, dt)


def look_rows(gui: Gui, workshop: Workshop, vehicle: Blueprint) -> list[Row]:
    return []
