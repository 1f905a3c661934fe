"""Imports a circuit: choose its file, and then which of its lines, its shape and its scale."""

from functools import partial
from pathlib import Path

import platformdirs

from game.files.errors import printable
from game.files.storage import find_files
from game.importers.centre_line_import import read_centre_line
from game.language import _, amount, pgettext, translatable
from game.language.remarks import Remark, shown
from game.track.editing.draft import open_track
from game.track.importing.importer import SUFFIXES, guessed, import_circuit
from game.track.importing.tracing import Shape
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.naming import Naming
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row, chooser

_MOST_ROWS = 500
_SHAPES: dict[Shape, str] = {"loop": translatable("Loop"), "open": translatable("Point to point")}
_SCALES = (1.0, 2.0, 5.0, 8.0, 10.0, 12.0, 16.0, 18.0, 20.0, 24.0, 28.0, 32.0, 43.0, 64.0)


class FileMenu(MenuScreen):
    width, row_height, text_size = 620, 36, 18

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self.heading = navigation, _("Import a circuit")
        downloads = platformdirs.user_downloads_path()
        self._open(downloads if downloads.is_dir() else Path.home())

    def _open(self, folder: Path) -> None:
        where, folders = _("In {folder}").format(folder=printable(str(folder))), find_files(folder, "*/")
        files = [each for each in find_files(folder, "*") if each.suffix.lower() in SUFFIXES]
        entries = [
            *(Row(printable(each.name), partial(self._choose, each), about=where) for each in files),
            *(
                Row(printable(each.name), partial(self._open, each), about=where, icon="folder")
                for each in folders
            ),
        ]
        ask = partial(
            Naming,
            self.gui,
            _("A file or a folder"),
            str(folder),
            self._go_to,
            400,
            pgettext("a file", "Open"),
        )
        self._rows = [
            *entries[:_MOST_ROWS],
            Row(_("Up one folder"), partial(self._open, folder.parent), about=where),
            self.row_to(_("Type a path"), ask, about=where),
        ]
        self.menu.index = 0

    def _go_to(self, text: str) -> None:
        path = Path(text.strip("\"'")).expanduser()
        self.gui.screens.pop()
        if path.is_dir():
            self._open(path)
        else:
            self._choose(path)

    def _choose(self, file: Path) -> None:
        self.gui.toasts.attempt(lambda: self.gui.screens.push(ImportMenu(self.gui, self._navigation, file)))

    def rows(self) -> list[Row]:
        return self._rows


class ImportMenu(MenuScreen):
    width = 620

    def __init__(self, gui: Gui, navigation: Navigation, file: Path) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._file, self.heading = navigation, file, printable(file.name)
        self._read(None)

    def _read(self, part: int | None) -> None:
        self.gui.show_progress(self.heading, 0.1)
        self._line = read_centre_line(self._file, part)
        self._guessed, self._suggested = guessed(self._line)
        self._shape: Shape = self._guessed or "loop"
        self._scale = self._suggested or 1.0

    def rows(self) -> list[Row]:
        parts, scales = self._line.parts, sorted({*_SCALES, self._suggested or 1.0})
        rows = [Row(_("Import"), self._import, about=_("It opens in the editor."))]
        if len(parts) > 1:
            names = {number: printable(name) for number, name in enumerate(parts, 1)}
            about = _("The file holds several lines.")
            rows.append(
                chooser(
                    pgettext("in a map's file", "Line"),
                    list(names),
                    self._line.part,
                    self._read,
                    names.__getitem__,
                    about,
                )
            )
        reshape, about = partial(setattr, self, "_shape"), _("A loop joins the line's ends.")
        rows.append(
            chooser(
                pgettext("of a circuit", "Shape"),
                list(_SHAPES),
                self._shape,
                reshape,
                lambda each: _(_SHAPES[each]),
                about,
            )
        )
        rescale = partial(setattr, self, "_scale")
        about = (
            _("It looks like a model's circuit.") if self._suggested else _("Above 1 for a model's circuit.")
        )
        return [
            *rows,
            chooser(_("Scale"), scales, self._scale, rescale, lambda scale: amount(scale, "×"), about),
        ]

    def _import(self) -> None:
        self.gui.show_progress(self.heading, 0.3)
        shape = None if self._shape == (self._guessed or "loop") else self._shape
        imported = import_circuit(self._file, scale=self._scale, part=self._line.part, shape=shape)
        self._navigation.edit(open_track(str(imported.path)))
        # The others speak of choices that this menu has offered.
        notices = (shown(each) for each in imported.notices if isinstance(each, Remark))
        self.gui.toasts.show(*notices, important=False)
