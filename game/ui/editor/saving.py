"""Saving and leaving, with the questions that they may need."""

from collections.abc import Callable

from game.config.catalogue import unused_id
from game.files.errors import InputError, printable
from game.files.storage import file_name, stamp
from game.language import _
from game.track.editing.draft import ChangedOutsideError
from game.ui.editor.state import EditorState
from game.ui.gui import Gui
from game.ui.screens.naming import Naming
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row

Then = Callable[[], object]


class Question(MenuScreen):
    """Each answer closes it first."""

    width = 480

    def __init__(self, gui: Gui, heading: str, answers: list[Row], row_height: float = 44) -> None:
        self.row_height = row_height
        super().__init__(gui)
        self.heading, self._answers = heading, answers

    def rows(self) -> list[Row]:
        return [self._closing(row) for row in self._answers]

    def _closing(self, row: Row) -> Row:
        def act() -> None:
            self.gui.screens.pop()
            if row.act:
                row.act()

        return Row(row.label, act, row.value, row.about)


class Saver:
    def __init__(self, gui: Gui, state: EditorState) -> None:
        self._gui, self._state, self._draft = gui, state, state.draft
        self._stamp: object = None

    def save(self, then: Then = lambda: None) -> None:
        if not self._draft.file.is_saved:
            self.save_as(then)
            return
        try:
            self._draft.save()
        except ChangedOutsideError:
            self._ask_which_version(then)
        except InputError as error:
            self._gui.toasts.show(str(error))
        else:
            self._was_saved(then)

    def save_as(self, then: Then = lambda: None) -> None:
        def accept(name: str) -> None:
            self._draft.save_as(name)
            self._was_saved(then)

        name = self._draft.name
        wanted = file_name(name) or "track"
        free = unused_id("track", wanted)
        offer = name if free == wanted else f"{name[:35]} {free.rpartition('-')[2]}"
        self._gui.screens.push(Naming(self._gui, _("Name the track"), offer, accept))

    def _was_saved(self, then: Then) -> None:
        state = self._state
        self.store_medals()
        if state.layout.plan:
            message = _("Saved as {file}. It is under Events now.")
        else:
            message = _("Saved as {file}. It cannot be driven until it is mended.")
        state.show_message(message.format(file=printable(self._draft.file.path.name)))
        then()

    def store_medals(self) -> None:
        if (checking := self._state.checking) and not checking.doing:
            self._state.attempt(lambda: checking.store_medals(self._draft.plan_as_saved()))

    def _ask_which_version(self, then: Then) -> None:
        why = _("Another program has changed the file. This keeps both versions.")
        keep_both = Row(_("Save mine as a new track"), lambda: self.save_as(then), about=why)
        reload = self._draft.take_the_files_version
        answers = [
            keep_both,
            Row(_("Open the file's version"), reload, about=_("Undo then brings yours back.")),
        ]
        self._gui.screens.push(Question(self._gui, _("The file has changed"), answers))

    def leave(self, then: Then) -> None:
        if not self._draft.has_changes:
            then()
            return

        def discard() -> None:
            self._draft.drop_the_copy()
            then()

        def leave_for_later() -> None:
            if self._gui.toasts.attempt(self._draft.keep_a_copy):
                then()

        answers = [
            Row(_("Save, and leave"), lambda: self.save(then)),
            Row(
                _("Leave it for later"),
                leave_for_later,
                about=_("The editor offers it again, under Unsaved."),
            ),
            Row(_("Discard the changes"), discard),
        ]
        self._gui.screens.push(Question(self._gui, _("Not saved yet"), answers))

    def watch_the_file(self) -> None:
        """With nothing unsaved, a change from outside is taken at once."""
        draft, before = self._draft, self._stamp
        self._stamp = stamp(draft.file.path)
        if self._stamp == before or not (draft.file.is_saved and draft.file.has_changed_outside()):
            return
        if draft.has_changes:
            self._state.show_message(_("Another program has changed the file. Saving will ask what to do."))
        elif self._gui.toasts.attempt(draft.take_the_files_version):
            self._state.show_message(_("Reloaded {file}.").format(file=printable(draft.file.path.name)))
