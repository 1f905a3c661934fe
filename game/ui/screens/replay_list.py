"""The stored replays, and friends' that were dropped in the player's folder."""

from functools import partial
from pathlib import Path

from game.files.errors import encodable
from game.race.modes import MODES
from game.replay.replay_store import dropped_replays, read_name, stored_replays
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import words
from game.ui.widgets.menu import MenuScreen, Row

_HOW_TO_SHARE = "To race a friend, put their replay in the ghosts folder of your player's folder."


class ReplayList(MenuScreen):
    heading, width, row_height, text_size = "Replays", 640, 38, 18

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation = navigation
        self.watch_files()

    def watch_files(self) -> None:
        self._rows = [*map(self._friend_row, dropped_replays()), *map(self._own_row, stored_replays())]

    def _friend_row(self, path: Path) -> Row:
        label, when = _described(path)
        race = partial(self._navigation.race_friend, path)
        return Row(f"Race: {label}", race, when, "Against its ghost, on the track that it carries.")

    def _own_row(self, path: Path) -> Row:
        (label, when), kept = _described(path), path.parent.name != "recent"
        about = "Watch it. " + ("It is kept for good." if kept else "Only the last 20 runs are kept.")
        return Row(f"Kept: {label}" if kept else label, partial(self._navigation.watch, path), when, about)

    def rows(self) -> list[Row]:
        rows = self._rows or [Row("No runs yet", about=_HOW_TO_SHARE)]
        return [*rows, Row("Back", self.back, about=_HOW_TO_SHARE)]


def _described(path: Path) -> tuple[str, str]:
    """What and when, from the name alone: opening them all would take too long."""
    if found := read_name(path):
        when, track, mode, vehicle = found
        return f"{words(track)} · {MODES[mode].name} · {words(vehicle)}", when
    return encodable(path.stem), ""
