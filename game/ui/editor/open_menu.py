"""What to edit: unsaved work, a new track, or one that is there."""

from collections.abc import Callable
from functools import partial

from game.config.catalogue import catalogue
from game.files.errors import printable
from game.track.editing import draft
from game.track.editing.draft import TrackDraft
from game.ui.editor.import_menu import FileMenu
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.widgets.menu import MenuScreen, Row


class OpenMenu(MenuScreen):
    heading, width, row_height, text_size = "Track editor", 480, 38, 19

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation = navigation
        own, unsaved = draft.own_tracks(), draft.unsaved_drafts(gui.toasts.pending)
        self._rows = [
            *(
                self._row(
                    each.name, partial(draft.resumed, copy, each), "Unsaved", "Go on where you stopped."
                )
                for copy, each in unsaved.items()
            ),
            self._row("Draw a new track", draft.blank_track, about="Draw a line, and it becomes a road."),
            self._row("Start from a generated road", draft.generated_track, about="Another one each time."),
            Row(
                "Import a circuit",
                lambda: gui.screens.push(FileMenu(gui, navigation)),
                about="From a GPX, TCX, KML, KMZ, GeoJSON or CSV file.",
            ),
            *(
                self._row(printable(name), partial(draft.open_track, name), "Yours", printable(str(path)))
                for name, path in own.items()
            ),
            *(
                self._row(
                    name, partial(draft.open_track, name), "Copy", "The game's own track stays as it is."
                )
                for name in catalogue("track")
                if name not in own
            ),
            self.back_row(),
        ]

    def _row(self, label: str, make: Callable[[], TrackDraft], value: str = "", about: str = "") -> Row:
        return Row(
            label, lambda: self.gui.toasts.attempt(lambda: self._navigation.edit(make())), value, about
        )

    def rows(self) -> list[Row]:
        return self._rows
