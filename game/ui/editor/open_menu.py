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
        self._rows: list[Row] = []
        for copy, each in unsaved.items():
            self._offer(each.name, partial(draft.resumed, copy, each), "Go on where you stopped.", "Unsaved")
        self._offer("Draw a new track", draft.blank_track, "Draw a line, and it becomes a road.")
        self._offer("Start from a generated road", draft.generated_track, "Another one each time.")
        formats = "From a GPX, TCX, KML, KMZ, GeoJSON or CSV file."
        self._rows.append(self.row_to("Import a circuit", partial(FileMenu, gui, navigation), about=formats))
        for name, path in own.items():
            self._offer(printable(name), partial(draft.open_track, name), printable(str(path)), "Yours")
        for name in catalogue("track"):
            if name not in own:
                self._offer(
                    name, partial(draft.open_track, name), "The game's own track stays as it is.", "Copy"
                )

    def _offer(self, label: str, make: Callable[[], TrackDraft], about: str, value: str = "") -> None:
        self._rows.append(Row(label, lambda: self._navigation.edit(make()), value, about))

    def rows(self) -> list[Row]:
        return [*self._rows, self.back_row()]
