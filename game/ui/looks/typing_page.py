"""A page for writing, beside the vehicle, which shows each letter at once."""

import contextlib
from collections.abc import Callable

from game.config.looks.layer import is_plain
from game.config.looks.look import Look
from game.language import _
from game.ui.looks.bench import Bench, Page
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.text_entry import ALL_KEYS, DONE, Keys, TextEntry


def plain(letter: str) -> str:
    return letter * is_plain(letter)


class TypingPage(Page):
    typing = True

    def __init__(
        self,
        bench: Bench,
        title: str,
        text: str,
        longest: int,
        make: Callable[[str], Look],
        keys: Keys = ALL_KEYS,
        tidy: Callable[[str], str] = plain,
        offer: str = "",
        then: Callable[[str], object] = lambda _text: None,
    ) -> None:
        """`make` gives the look with a text, or raises ValueError with what is wrong with it."""
        super().__init__(bench)
        self.title, self._make, self._then = title, make, then
        self._entry = TextEntry(self.focus, longest, text, offer, keys, tidy)

    def enter(self) -> None:
        self._entry.capitals = True
        self._entry.take_the_focus()

    def run(self, box: Box, dt: float) -> None:
        done, cancel = cells(Box(box.x, self._entry.run(box) + 14, box.width, 42), 2)
        with contextlib.suppress(ValueError):
            self.bench.tried = self._make(self._entry.text)
        is_done = self.focus.button(DONE, done, _("Done"), "tick")
        if self.focus.button("cancel", cancel, _("Cancel")):
            self.back()
        elif is_done or self._entry.is_finished:
            self._finish()

    def _finish(self) -> None:
        try:
            self.bench.edits.change(self._make(self._entry.text))
        except ValueError as error:
            self.gui.toasts.show(str(error), important=False)
        else:
            self.back()
            self._then(self._entry.text.strip())

    def prompts(self) -> list[Prompt]:
        return self._entry.prompts
