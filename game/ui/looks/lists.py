"""Pages that list files or vehicles. The chosen row is tried on."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from panda3d.core import Texture

from game.config.looks.look import Look
from game.files.errors import InputError, printable
from game.files.storage import stamp
from game.language import _
from game.ui.looks.bench import Bench, Page
from game.ui.style import INK, MUTED, PAPER
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

T = TypeVar("T")
_ROW, _MOST_FILES, _LISTS_EVERY = 52, 500, 0.5  # units of the canvas; files; s


class Entry(NamedTuple):
    name: str
    about: str = ""
    look: Look | None = None
    """None for what cannot be worn."""
    picture: Texture | None = None


class ListPage(Page):
    listens = False
    empty = ""

    def __init__(self, bench: Bench, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(bench)
        self.menu, self._then = Menu(bench.gui, _ROW), then

    def entries(self) -> list[Callable[[], Entry]]:
        """Only those in view are called."""
        raise NotImplementedError

    def _wear(self, get: Callable[[], Entry]) -> None:
        if look := get().look:
            self.bench.edits.change(look)
            self.back()
            self._then()

    def run(self, box: Box, dt: float) -> None:
        canvas, entries = self.gui.canvas, self.entries()
        if not entries:
            canvas.paragraph(_(self.empty), box.inset(2), round(17 * self.gui.text_scale))
            self.focus.about = ""
            return
        self.menu.run([Row("", partial(self._wear, each)) for each in entries], box, dt)
        if self.bench.pages[-1][0] is not self:
            return
        for at, place in self.menu.places.items():
            entry, is_chosen = entries[at](), at == self.menu.index
            colour = INK if is_chosen else PAPER if entry.look else MUTED
            size = round(18 * self.gui.text_scale)
            canvas.text(entry.name, place.x + 84, place.centre_y, size, colour, room=place.width - 96)
            frame = Box(place.x + 6, place.y + 6, 68, _ROW - 12)
            if entry.picture:
                canvas.box(frame, (0.2, 0.2, 0.27, 1.0), 6)
                canvas.picture(fit(frame.inset(2), entry.picture), entry.picture, radius=0)
            elif entry.about and not entry.look:
                draw_icon(canvas, "stock", frame.centre_x, frame.centre_y, 22, colour)
            if is_chosen:
                self.bench.tried = entry.look
                self.focus.about, self.bench.notice = (entry.about, "") if entry.look else ("", entry.about)


def fit(box: Box, picture: Texture) -> Box:
    """The largest box of the picture's proportions in the middle of another."""
    scale = min(box.width / picture.get_x_size(), box.height / picture.get_y_size())
    width, height = scale * picture.get_x_size(), scale * picture.get_y_size()
    return Box(box.centre_x - width / 2, box.centre_y - height / 2, width, height)


class FolderPage(ListPage, Generic[T]):
    """It names its folder, and notices what is put there. Files are read on a thread: a large one is slow."""

    folder: Path

    def __init__(self, bench: Bench, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(bench, then)
        self._thread = ThreadPoolExecutor(1, "reading")
        self._files: list[tuple[Path, object]] = []
        self._read: dict[tuple[Path, object], Future[T]] = {}
        self._listed_ago = _LISTS_EVERY

    def files(self) -> list[Path]:
        raise NotImplementedError

    def read(self, path: Path) -> T:
        raise NotImplementedError

    def entry(self, path: Path, content: T) -> Entry:
        raise NotImplementedError

    def enter(self) -> None:
        # So that it is there to be found. If it cannot be made, it is only empty.
        with contextlib.suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def entries(self) -> list[Callable[[], Entry]]:
        return [partial(self._entry_of, each) for each in self._files]

    def _entry_of(self, file: tuple[Path, object]) -> Entry:
        path = file[0]
        if file not in self._read:
            self._read[file] = self._thread.submit(self.read, path)
        try:
            return self.entry(path, self._read[file].result(0))
        except TimeoutError:
            return Entry(printable(path.name))
        except InputError as error:
            return Entry(printable(path.name), str(error).replace(str(path), path.name))

    def run(self, box: Box, dt: float) -> None:
        self._listed_ago += dt
        if self._listed_ago >= _LISTS_EVERY:
            self._files, self._listed_ago = [(path, stamp(path)) for path in self.files()[:_MOST_FILES]], 0.0
        canvas, where = self.gui.canvas, _("In {folder}").format(folder=printable(str(self.folder)))
        room = box._replace(height=20 * min(len(wrapped(where, 14, box.width)), 6))
        top = canvas.paragraph(where, room.moved(2, 0), 14, MUTED) + 10
        super().run(Box(box.x, top, box.width, box.bottom - top), dt)
