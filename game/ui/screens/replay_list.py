"""The stored replays."""

from functools import partial
from pathlib import Path

from game.race.modes import MODES
from game.replay.replay_store import read_name, stored_replays
from game.ui.navigation import Navigation
from game.ui.shell import Shell
from game.ui.style import words
from game.ui.widgets.menu import MenuScreen, Row


class ReplayList(MenuScreen):
    heading, width, row_height, text_size = "Replays", 640, 38, 18

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation = navigation
        self._rows = [self._row(path) for path in stored_replays()]

    def _row(self, path: Path) -> Row:
        """From the name alone: opening them all would take too long."""
        label, when = path.stem, ""
        if found := read_name(path):
            when, track, mode, vehicle = found
            label = f"{words(track)} · {MODES[mode].name} · {words(vehicle)}"
        kept = path.parent.name != "recent"
        return Row(
            f"Kept: {label}" if kept else label, partial(self._navigation.watch, path), when, str(path)
        )

    def rows(self) -> list[Row]:
        return [*(self._rows or [Row("No runs yet")]), self.back_row()]
