"""What the editor's parts share. It outlives a test drive."""

import time
from collections.abc import Callable

import numpy as np

from game.files.document import KeyPath
from game.files.errors import InputError
from game.track.editing import points
from game.track.editing.layout import Layout, place_of
from game.track.editing.values import Data, value_at, with_value
from game.track.editing.work import Work
from game.track.problems import Problem
from game.ui.editor.checking import Checking
from game.ui.editor.handles import handles_of
from game.ui.editor.viewport import Viewport

_TOLD_FOR = 5.0  # s


class Editing:
    def __init__(self, work: Work) -> None:
        self.work, self.viewport = work, Viewport()
        self._selected: KeyPath = ()
        self._checking: Checking | None = None
        self._message, self._told_until = "", 0.0
        self.build_error: Problem | None = None
        """What only building the track has shown."""
        if work.has_changes:
            self.tell("Your unsaved work is back. Undo leads to what was saved.")

    @property
    def layout(self) -> Layout:
        return self.work.layout

    @property
    def selected(self) -> KeyPath:
        """Empty for the track as a whole, and once undo has taken the thing away."""
        return self._selected if value_at(self.work.data, self._selected) is not None else ()

    @selected.setter
    def selected(self, path: KeyPath) -> None:
        self._selected = path

    @property
    def checking(self) -> Checking | None:
        """None once the track has changed."""
        return self._checking if self._checking and self._checking.is_for(self.work.data) else None

    @checking.setter
    def checking(self, checking: Checking) -> None:
        self._checking = checking

    @property
    def problems(self) -> list[Problem]:
        failures = self.checking.failures if self.checking else []
        return [*filter(None, [self.build_error]), *failures, *self.layout.problems]

    def tell(self, message: str) -> None:
        self._message, self._told_until = message, time.monotonic() + _TOLD_FOR + len(message) / 30

    @property
    def message(self) -> str:
        """Empty once there has been time to read it."""
        return self._message if time.monotonic() < self._told_until else ""

    def attempt(self, action: Callable[[], object]) -> bool:
        """What no track may have is refused, with the reason."""
        try:
            action()
        except InputError as error:
            self.tell(error.cause if error.key else str(error))
            return False
        return True

    def change(self, data: Data, gesture: object = None) -> bool:
        return self.attempt(lambda: self.work.change(data, gesture))

    def delete_selected(self) -> None:
        if not (path := self.selected):
            self.tell("Select something to delete.")
        elif self.change(
            points.removed(self.layout, path[0], int(path[2]))
            if points.is_point(path)
            else with_value(self.work.data, path, None)
        ):
            self.selected = ()

    def show_all(self) -> None:
        """The middle of a hill or a sea may lie far out, so those count only when they are all there is."""
        handles = handles_of(self.layout)
        near = [path[0] not in ("hills", "lakes") for path in handles.paths]
        self.viewport.fit(handles.places[near] if any(near) else handles.places)

    def go_to(self, problem: Problem) -> None:
        if place_of(self.work.data, problem.key) and value_at(self.work.data, (*problem.key, "at")):
            self.selected = problem.key
        if problem.place:
            self.viewport.centre = np.array(problem.place)
