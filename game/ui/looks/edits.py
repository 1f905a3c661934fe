"""A look as it is being changed, with undo and redo."""

from collections import deque
from collections.abc import Hashable

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.looks.store import LookStore

_MOST_STEPS = 500
_SAVES_AFTER = 0.6
"""Seconds of rest. The wait for the disk then falls on a picture that stands still."""


class LookEdits:
    def __init__(self, store: LookStore, vehicle: Blueprint) -> None:
        self._store, self.vehicle, self.look = store, vehicle, store.get(vehicle)
        self.past: deque[Look] = deque(maxlen=_MOST_STEPS)
        self.future: deque[Look] = deque()
        self._gesture: Hashable = None
        self._unsaved_for: float | None = None

    def change(self, look: Look, gesture: Hashable = None) -> None:
        """Changes in a row with the same `gesture`, such as those of one drag, are undone together."""
        if look != self.look:
            if gesture is None or gesture != self._gesture:
                self.past.append(self.look)
            self.future.clear()
            self.look, self._gesture, self._unsaved_for = look, gesture, 0.0

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: deque[Look], target: deque[Look]) -> None:
        if source:
            target.append(self.look)
            self.look, self._gesture, self._unsaved_for = source.pop(), None, 0.0

    def rest(self, dt: float) -> None:
        """Call it in each frame in which nothing is held."""
        if self._unsaved_for is not None:
            self._unsaved_for += dt
            if self._unsaved_for >= _SAVES_AFTER:
                self.save()

    def save(self) -> None:
        if self._unsaved_for is not None:
            self._unsaved_for = self._gesture = None
            self._store.put(self.vehicle, self.look)

    def follow_the_store(self) -> None:
        """Takes on a look that was changed elsewhere, as a step that can be undone."""
        if self._unsaved_for is None:
            self.change(self._store.get(self.vehicle))
            self._unsaved_for = None
