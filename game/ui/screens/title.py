"""The title screen."""

from functools import partial

from game.profile.school_progress import is_new_player
from game.profile.tour.progress import Tour
from game.ui.choice import Choice
from game.ui.editor.open_menu import OpenMenu
from game.ui.navigation import Navigation
from game.ui.screens.daily import DailyScreen
from game.ui.screens.medals import MedalsScreen
from game.ui.screens.replay_list import ReplayList
from game.ui.screens.school import SchoolMenu
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.together.menu import TogetherMenu
from game.ui.screens.tour.cup import TourMenu, describe
from game.ui.shell import Shell
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.menu import MARGIN, MenuScreen, Row


class Title(MenuScreen):
    width, top, row_height, text_size = 340, 192, 35, 20

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation, tour = navigation, Tour(shell.stack.notices)
        self._is_new, self._next = is_new_player(shell.records) and not tour.has_begun, tour.next_event()

    def back(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def _first_rows(self) -> list[Row]:
        if self._is_new:
            about = "One short drive teaches the drift, the boost and a change of seats."
            return [Row("First drive", self._navigation.start_first_drive, about=about)]
        if event := self._next:
            start = partial(self._navigation.start_tour_event, event)
            return [Row("Continue", start, event.cup.name, f"{event.name}. {describe(event)}")]
        return []

    def rows(self) -> list[Row]:
        shell, navigation = self.shell, self._navigation
        return [
            *self._first_rows(),
            Row(
                "The Tour",
                lambda: shell.push(TourMenu(shell, navigation)),
                about="Six cups, against twelve rivals.",
            ),
            Row("Events", navigation.choose_event, about="Any mode, on any track, in any vehicle."),
            Row(
                "Daily road",
                lambda: shell.push(DailyScreen(shell, navigation)),
                about="A new road every day, the same for everyone.",
            ),
            Row(
                "Together",
                lambda: shell.push(TogetherMenu(shell, navigation)),
                about="With friends, on a split screen or over a network.",
            ),
            Row(
                "Playground",
                lambda: navigation.start_event(Choice("free", "playground")),
                about="Roam, change seats, and find things to do.",
            ),
            Row(
                "School",
                lambda: shell.push(SchoolMenu(shell, navigation)),
                about="A short lesson for each move.",
            ),
            Row(
                "Track editor",
                lambda: shell.push(OpenMenu(shell, navigation)),
                about="Draw a road and drive it, or import a real circuit.",
            ),
            Row("Medals", lambda: shell.push(MedalsScreen(shell, navigation))),
            Row("Replays", lambda: shell.push(ReplayList(shell, navigation))),
            Row("Settings", lambda: shell.push(SettingsScreen(shell, pauses=False))),
            Row("Quit", shell.quit),
        ]

    def interact(self, dt: float) -> None:
        self._navigation.preview(None)
        super().interact(dt)
        canvas = self.shell.canvas
        canvas.text("SIDESTEP", MARGIN + 14, 108, 68, ACCENT, heavy=True)
        canvas.text("SIDESTEP", MARGIN + 10, 104, 68, heavy=True)
        canvas.text("Drift it. Walk it. Glide it.", MARGIN + 16, 160, 19, MUTED)
