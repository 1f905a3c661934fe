"""What the editor's parts share. It outlives a test drive."""

import time
from collections.abc import Callable

import numpy as np

from game.files.document import KeyPath
from game.files.errors import InputError
from game.language import _
from game.language.remarks import Remark, shown
from game.track.editing import points
from game.track.editing.draft import TrackDraft
from game.track.editing.layout import DraftLayout
from game.track.editing.things import anchor_of
from game.track.editing.values import Data, value_at, with_value
from game.track.problems import Problem
from game.ui.editor.handles import handles_of
from game.ui.editor.track_check import TrackCheck
from game.ui.editor.viewport import Viewport

_SHOWN_FOR = 5.0  # s
_FAR_OUT = (
    "hills",
    "lakes",
    "craters",
    "lava_flows",
    "paddies",
    "patches",
    "areas",
    "landmarks",
    "districts",
)


class EditorState:
    def __init__(self, draft: TrackDraft) -> None:
        self.draft, self.viewport = draft, Viewport()
        self._selected: KeyPath = ()
        self._checking: TrackCheck | None = None
        self._message, self._shown_until = "", 0.0
        self.build_error: Problem | None = None
        """A problem that came to light only when the track was built."""
        self.shows_keys = False
        """Whether a row's help names its key in the file."""
        if draft.has_changes:
            self.show_message(_("Your unsaved work is back. Undo leads to what was saved."))

    @property
    def layout(self) -> DraftLayout:
        return self.draft.layout

    @property
    def selected(self) -> KeyPath:
        """Empty for the track as a whole, and once undo has taken the thing away."""
        return self._selected if value_at(self.draft.data, self._selected) is not None else ()

    @selected.setter
    def selected(self, path: KeyPath) -> None:
        self._selected = path

    @property
    def checking(self) -> TrackCheck | None:
        """None once the track has changed."""
        return self._checking if self._checking and self._checking.is_for(self.draft.data) else None

    @checking.setter
    def checking(self, checking: TrackCheck) -> None:
        self._checking = checking

    @property
    def problems(self) -> list[Problem]:
        failures = self.checking.failures if self.checking else []
        return [*filter(None, [self.build_error]), *failures, *self.layout.problems]

    def show_message(self, message: str) -> None:
        self._message, self._shown_until = message, time.monotonic() + _SHOWN_FOR + len(message) / 30

    @property
    def message(self) -> str:
        """Empty once there has been time to read it."""
        return self._message if time.monotonic() < self._shown_until else ""

    def attempt(self, action: Callable[[], object]) -> bool:
        """A change that would make the track invalid is refused, and the reason is shown."""
        try:
            action()
        except InputError as error:
            self.show_message(
                shown(error.cause) if error.key or isinstance(error.cause, Remark) else str(error)
            )
            return False
        return True

    def change(self, data: Data, gesture: object = None) -> bool:
        return self.attempt(lambda: self.draft.change(data, gesture))

    def delete_selected(self) -> None:
        if not (path := self.selected):
            self.show_message(_("Select something to delete."))
        elif self.change(
            points.removed(self.layout, *points.point_at(path))
            if points.is_point(path)
            else with_value(self.draft.data, path, None)
        ):
            self.selected = ()

    def show_all(self) -> None:
        """The middle of a hill or a sea may lie far out, so those count only when they are all there is."""
        handles = handles_of(self.layout)
        near = [path[0] not in _FAR_OUT for path in handles.paths]
        self.viewport.fit(handles.places[near] if any(near) else handles.places)

    def go_to(self, problem: Problem) -> None:
        owners = (problem.key[:depth] for depth in range(len(problem.key), 0, -1))
        self.selected = next((at for at in owners if anchor_of(value_at(self.draft.data, at))), self.selected)
        if problem.place:
            self.viewport.centre = np.array(problem.place)
