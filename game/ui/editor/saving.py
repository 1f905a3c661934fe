"""Saving and leaving, with the questions that they may need."""

from collections.abc import Callable

from game.config.catalogue import unused_id
from game.files.errors import InputError
from game.files.storage import file_name, stamp
from game.track.editing.work import ChangedOutsideError
from game.ui.editor.editing import Editing
from game.ui.screens.naming import Naming
from game.ui.shell import Shell
from game.ui.style import words
from game.ui.widgets.menu import MenuScreen, Row

Then = Callable[[], object]


class Question(MenuScreen):
    """Each answer closes it first."""

    width = 480

    def __init__(self, shell: Shell, heading: str, answers: list[Row], row_height: float = 44) -> None:
        self.row_height = row_height
        super().__init__(shell)
        self.heading, self._answers = heading, answers

    def rows(self) -> list[Row]:
        return [*(self._closing(row) for row in self._answers), self.back_row()]

    def _closing(self, row: Row) -> Row:
        def act() -> None:
            self.shell.pop()
            if row.act:
                row.act()

        return Row(row.label, act, row.value, row.about)


class Saver:
    def __init__(self, shell: Shell, editing: Editing) -> None:
        self._shell, self._editing, self._work = shell, editing, editing.work
        self._stamp: object = None

    def save(self, then: Then = lambda: None) -> None:
        if not self._work.file.is_saved:
            self.save_as(then)
            return
        try:
            self._work.save()
        except ChangedOutsideError:
            self._ask_which_version(then)
        except InputError as error:
            self._shell.tell(str(error))
        else:
            self._was_saved(then)

    def save_as(self, then: Then = lambda: None) -> None:
        def accept(name: str) -> None:
            self._work.save_as(name)
            self._was_saved(then)

        name = self._work.layout.spec.name or words(self._work.file.path.stem.replace("-", " "))
        wanted = file_name(name) or "track"
        free = unused_id("track", wanted)
        offer = name if free == wanted else f"{name[:35]} {free.rpartition('-')[2]}"
        self._shell.push(Naming(self._shell, "Name the track", offer, accept))

    def _was_saved(self, then: Then) -> None:
        editing = self._editing
        self.store_medals()
        usable = (
            "It is under Events now." if editing.layout.plan else "It cannot be driven until it is mended."
        )
        editing.tell(f"Saved as {self._work.file.path.name}. {usable}")
        then()

    def store_medals(self) -> None:
        if (checking := self._editing.checking) and not checking.doing:
            self._editing.attempt(lambda: checking.store_medals(self._work.plan_as_saved()))

    def _ask_which_version(self, then: Then) -> None:
        name = self._work.file.path.name
        answers = [
            Row(
                "Save mine as a new track",
                lambda: self.save_as(then),
                about=f"Another program has changed {name}. This keeps both versions.",
            ),
            Row(
                "Open the file's version",
                lambda: self._shell.attempt(self._work.take_the_files_version),
                about="Undo then brings yours back.",
            ),
        ]
        self._shell.push(Question(self._shell, "The file has changed", answers))

    def leave(self, then: Then) -> None:
        if not self._work.has_changes:
            then()
            return

        def discard() -> None:
            self._work.drop_the_copy()
            then()

        def leave_for_later() -> None:
            if self._shell.attempt(self._work.keep_a_copy):
                then()

        answers = [
            Row("Save, and leave", lambda: self.save(then)),
            Row("Leave it for later", leave_for_later, about="The editor offers it again, under Unsaved."),
            Row("Discard the changes", discard),
        ]
        self._shell.push(Question(self._shell, "Not saved yet", answers))

    def watch_the_file(self) -> None:
        """With nothing unsaved, a change from outside is taken at once."""
        work, before = self._work, self._stamp
        self._stamp = stamp(work.file.path)
        if self._stamp == before or not (work.file.is_saved and work.file.has_changed_outside()):
            return
        if work.has_changes:
            self._editing.tell(
                f"{work.file.path.name} was changed outside the editor. Saving will ask what to do."
            )
        elif self._shell.attempt(work.take_the_files_version):
            self._editing.tell(f"Reloaded {work.file.path.name}.")
