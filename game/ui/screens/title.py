"""The title screen."""

from functools import partial

from game.language import _
from game.profile.records import Records
from game.profile.school_progress import is_new_player
from game.ui.gui import Gui
from game.ui.navigation import MenuName, Navigation
from game.ui.screens.tour.briefing import describe
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.menu import MARGIN, MenuScreen, Row


class Title(MenuScreen):
    width, top, row_height, text_size = 340, 188, 32.5, 20

    def __init__(self, gui: Gui, navigation: Navigation, records: Records) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, tour = navigation, gui.load_tour()
        self._is_new, self._next = is_new_player(records) and not tour.has_begun, tour.next_event()

    def back(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def _first_rows(self) -> list[Row]:
        if self._is_new:
            about = "One short drive teaches the drift, the boost and a change of seats."
            return [Row("First drive", self._navigation.start_first_drive, about=about)]
        if event := self._next:
            start = partial(self._navigation.open_event, event)
            return [Row("Continue", start, event.cup.title, describe(event))]
        return []

    def rows(self) -> list[Row]:
        def menu(label: str, name: MenuName, about: str = "") -> Row:
            return Row(label, partial(self._navigation.open_menu, name), about=about)

        island = _("Roam free, with forty things to find. You go on from where you left off.")
        return [
            *self._first_rows(),
            menu("The Tour", "tour", "Climb through the cups, and win the rivals' vehicles."),
            Row("Events", self._navigation.choose_event, about="Any mode, on any track, in any vehicle."),
            menu("Garage", "garage", "Choose a vehicle, paint it, tune it, and hear it."),
            menu("Daily road", "daily", "A new road every day, the same for everyone."),
            menu("Together", "together", "With friends, on a split screen or over a network."),
            Row(_("The Island"), self._navigation.roam, about=island),
            menu("School", "school", "A short lesson for each move."),
            menu("Track editor", "editor", "Draw a road and drive it, or import a real circuit."),
            menu("Medals", "medals"),
            menu("Replays", "replays"),
            menu("Settings", "settings"),
            Row("Quit", self.gui.screens.quit),
        ]

    def interact(self, dt: float) -> None:
        super().interact(dt)
        canvas = self.gui.canvas
        canvas.text("SIDESTEP", MARGIN + 14, 108, 68, ACCENT, heavy=True)
        canvas.text("SIDESTEP", MARGIN + 10, 104, 68, heavy=True)
        canvas.text("Drift it. Walk it. Glide it.", MARGIN + 16, 160, 19, MUTED)
