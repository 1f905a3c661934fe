"""The pause menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.config.bindings import ACTIONS
from game.config.kinds import Kind
from game.ui.hud.dials import prompts
from game.ui.hud.key_card import driving_keys
from game.ui.navigation import Navigation
from game.ui.screens.settings import SettingsScreen
from game.ui.shell import Shell
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.menu import MenuScreen, Row


@dataclass(frozen=True)
class RunActions:
    """What the pause menu and the results can do with the run under them."""

    restart: Callable[[], None]
    open_garage: Callable[[], None]
    watch_replay: Callable[[], None]
    keep_replay: Callable[[], None] | None

    def replay_rows(self) -> list[Row]:
        about = "With slow motion, trackside cameras and a free camera for photos."
        rows = [Row("Watch the replay", self.watch_replay, about=about)]
        if self.keep_replay:
            rows.append(Row("Keep the replay", self.keep_replay, about="The last 20 runs are kept anyway."))
        return rows


class Pause(MenuScreen):
    heading, width = "Paused", 340

    def __init__(
        self, shell: Shell, navigation: Navigation, actions: RunActions, kind: Kind, more: Sequence[Row]
    ) -> None:
        super().__init__(shell)
        self._navigation, self._actions, self._kind, self._more = navigation, actions, kind, more

    def rows(self) -> list[Row]:
        shell = self.shell
        return [
            Row("Resume", self.back),
            Row("Restart", self._actions.restart, shell.inputs.label("restart")),
            *self._more,
            Row("Garage", self._garage, about="Retune this vehicle while you drive it."),
            *self._actions.replay_rows(),
            Row("Settings", lambda: shell.push(SettingsScreen(shell))),
            Row("Main menu", self._navigation.home),
            Row("Quit", shell.quit),
        ]

    def key_list(self) -> list[tuple[str, str]]:
        """Every action, the driving ones in the words of the present vehicle."""
        inputs, driving = self.shell.inputs, driving_keys(self._kind, True)
        named = {action for line in driving for action in line.actions}
        others = [(inputs.label(action), words) for action, words in ACTIONS.items() if action not in named]
        return [*((inputs.labels(*line.actions), line.words) for line in driving), *others]

    def decorate(self, side: Box, dt: float) -> None:
        prompts(self.shell.canvas, self.key_list(), side.right, side.y, RIGHT)

    def _garage(self) -> None:
        self.shell.pop()
        self._actions.open_garage()

    def interact(self, dt: float) -> None:
        super().interact(dt)
        if "pause" in self.shell.inputs.pressed and self.shell.screens[-1] is self:
            self.back()
