"""The title screen."""

from game.ui.choice import Choice
from game.ui.navigation import Navigation
from game.ui.screens.daily import DailyScreen
from game.ui.screens.medals import MedalsScreen
from game.ui.screens.replay_list import ReplayList
from game.ui.screens.school import SchoolMenu
from game.ui.screens.settings import SettingsScreen
from game.ui.shell import Shell
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.menu import MARGIN, MenuScreen, Row


class Title(MenuScreen):
    width, top, row_height, text_size = 340, 236, 46, 23

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation = navigation

    def back(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def rows(self) -> list[Row]:
        shell, navigation = self.shell, self._navigation
        return [
            Row(
                "Drive",
                lambda: navigation.start_event(Choice("free", "playground")),
                about="Roam the playground, and change seats.",
            ),
            Row(
                "School",
                lambda: shell.push(SchoolMenu(shell, navigation)),
                about="Short lessons. Start here to learn the drift.",
            ),
            Row(
                "Events",
                navigation.choose_event,
                about="Drift, time trial, race, relay or free roam, on any track.",
            ),
            Row(
                "Daily road",
                lambda: shell.push(DailyScreen(shell, navigation)),
                about="A new road every day, the same for everyone.",
            ),
            Row("Medals", lambda: shell.push(MedalsScreen(shell))),
            Row("Replays", lambda: shell.push(ReplayList(shell, navigation))),
            Row("Settings", lambda: shell.push(SettingsScreen(shell, pauses=False))),
            Row("Quit", shell.quit),
        ]

    def interact(self, dt: float) -> None:
        self._navigation.preview(None)
        super().interact(dt)
        canvas = self.shell.canvas
        canvas.text("SIDESTEP", MARGIN + 14, 124, 68, ACCENT, heavy=True)
        canvas.text("SIDESTEP", MARGIN + 10, 120, 68, heavy=True)
        canvas.text("Drift it. Walk it. Glide it.", MARGIN + 16, 176, 19, MUTED)
