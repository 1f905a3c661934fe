"""A whole look: saved as a file, loaded from one, taken from another vehicle, or taken off."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.looks.look_file import MAX_NAME, LookFile, look_files, looks_folder, read_look, save_look
from game.files.errors import printable
from game.language import _, translatable
from game.profile import inventory
from game.profile.tour.wardrobe import within_reach
from game.ui.looks.bench import FRONT_QUARTER, Bench, Page
from game.ui.looks.lists import Entry, FolderPage, ListPage
from game.ui.looks.typing_page import TypingPage
from game.ui.style import MUTED
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells

_REFITTED = translatable("Its layers are refitted to this vehicle.")


def _entry(bench: Bench, name: str, about: str, look: Look) -> Entry:
    worn = within_reach(look, bench.belongings)
    about += f" {_('What you have not won yet is left off.')}" * (worn != look)
    return Entry(name, about, worn, bench.samples.wearing(worn))


class LoadPage(FolderPage[tuple[LookFile, Look]]):
    title = translatable("Load a look")
    empty = translatable("There are no looks yet. Save one, or put a friend's file into this folder.")

    def enter(self) -> None:
        self.folder = looks_folder()
        super().enter()

    def files(self) -> list[Path]:
        return look_files()

    def read(self, path: Path) -> tuple[LookFile, Look]:
        file = read_look(path)
        return file, file.look_for(self.bench.vehicle)

    def entry(self, path: Path, content: tuple[LookFile, Look]) -> Entry:
        file, look = content
        is_foreign = file.made_for not in ("", self.bench.vehicle.id)
        about = f"{printable(path.name)}." + f" {_(_REFITTED)}" * is_foreign
        return _entry(self.bench, file.name, about, look)


class CopyPage(ListPage):
    title = translatable("Copy a look")
    empty = translatable("No other vehicle has a look of its own yet.")

    def enter(self) -> None:
        own, store = self.bench.vehicle, self.bench.workshop.looks
        others = (each for each in inventory.vehicles().values() if isinstance(each, Blueprint))
        self._looks = [
            (
                other.spec.name,
                LookFile(size=other.spec.size, look=look.or_painted(other.spec.paint)).look_for(own),
            )
            for other in others
            if other.id != own.id and (look := store.own(other)) and look != Look()
        ]

    def entries(self) -> list[Callable[[], Entry]]:
        about = _(_REFITTED)
        return [partial(_entry, self.bench, name, about, look) for name, look in self._looks]


class SharePage(Page):
    title = translatable("Share")

    def enter(self) -> None:
        self.bench.aim(FRONT_QUARTER)
        self.focus.go_to("save")

    def _ask_for_a_name(self) -> None:
        bench, offer = self.bench, self.bench.vehicle.spec.name[:MAX_NAME]
        page = TypingPage(
            bench,
            translatable("Name this look"),
            "",
            MAX_NAME,
            lambda _name: bench.look,
            offer=offer,
            then=self._save,
        )
        bench.open_page(page)

    def _save(self, name: str) -> None:
        bench = self.bench

        def save() -> None:
            path = save_look(bench.look, bench.vehicle, name or bench.vehicle.spec.name)
            self.gui.toasts.show(_("Saved {file}").format(file=printable(str(path))), important=False)

        self.gui.toasts.attempt(save)

    def run(self, box: Box, dt: float) -> None:
        bench, focus = self.bench, self.focus
        save, load, copy, stock = cells(box._replace(height=44), 1, 4, 8)
        if focus.button(
            "save", save, _("Save as a file"), "save", _("One small file, with its pictures in it.")
        ):
            self._ask_for_a_name()
        if focus.button("load", load, _("Load a look"), "load", _("It is tried on first.")):
            bench.open_page(LoadPage(bench))
        if focus.button("copy", copy, _("Copy from another vehicle"), "copy", _("It is tried on first.")):
            bench.open_page(CopyPage(bench))
        about = _("Takes everything off. Undo puts it back.")
        if focus.button("stock", stock, _("Back to stock"), "stock", about, enabled=bench.look != Look()):
            bench.edits.change(Look())
        where = _("Looks are saved to {folder}. Put a friend's there too.").format(
            folder=printable(str(looks_folder()))
        )
        self.gui.canvas.paragraph(
            where, Box(box.x + 2, stock.bottom + 18, box.width, 200), round(15 * self.gui.text_scale), MUTED
        )
