"""The end of the first drive."""

from game.profile.tour.progress import Tour
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import PAPER
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.celebration import draw_confetti, draw_trophy_medal
from game.ui.widgets.menu import MenuScreen, Row


class FirstMedal(MenuScreen):
    heading, width = "Well driven", 340

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._next = navigation, Tour(gui.toasts.pending).next_event()

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        rows, event = [Row("Main menu", self.back)], self._next
        if event:
            about = f"{event.cup.name}: {event.name}."
            rows.insert(
                0, Row("On to the Tour", lambda: self._navigation.start_tour_event(event), about=about)
            )
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        canvas, x = self.gui.canvas, side.x + side.width / 2
        draw_trophy_medal(canvas, x, 270, "bronze", 96, self.gui.screens.age)
        canvas.text("Your first medal", x, 470, 44, PAPER, CENTRE, True, 0.7)
        draw_confetti(canvas, self.gui.screens.age)
