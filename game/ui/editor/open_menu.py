"""What to edit: unsaved work, a new track, or one that is there."""

from collections.abc import Callable
from functools import partial

from game.config.catalogue import catalogue
from game.files.errors import printable
from game.track.editing import work
from game.track.editing.work import Work
from game.ui.editor.import_menu import FileMenu
from game.ui.navigation import Navigation
from game.ui.shell import Shell
from game.ui.widgets.menu import MenuScreen, Row


class OpenMenu(MenuScreen):
    heading, width, row_height, text_size = "Track editor", 480, 38, 19

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation = navigation
        own, unsaved = work.own_tracks(), work.unsaved_work(shell.stack.notices)
        self._rows = [
            *(
                self._row(each.name, partial(work.resumed, copy, each), "Unsaved", "Go on where you stopped.")
                for copy, each in unsaved.items()
            ),
            self._row("Draw a new track", work.blank_track, about="Draw a line, and it becomes a road."),
            self._row("Start from a generated road", work.generated_track, about="Another one each time."),
            Row(
                "Import a circuit",
                lambda: shell.push(FileMenu(shell, navigation)),
                about="From a GPX, TCX, KML, KMZ, GeoJSON or CSV file.",
            ),
            *(
                self._row(printable(name), partial(work.open_track, name), "Yours", printable(str(path)))
                for name, path in own.items()
            ),
            *(
                self._row(
                    name, partial(work.open_track, name), "Copy", "The game's own track stays as it is."
                )
                for name in catalogue("track")
                if name not in own
            ),
            self.back_row(),
        ]

    def _row(self, label: str, make: Callable[[], Work], value: str = "", about: str = "") -> Row:
        return Row(label, lambda: self.shell.attempt(lambda: self._navigation.edit(make())), value, about)

    def rows(self) -> list[Row]:
        return self._rows
