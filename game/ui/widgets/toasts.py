"""Notices, shown for as long as they take to read."""

import sys
from collections.abc import Callable

from game.files.errors import InputError
from game.language import pgettext
from game.language.console import english_of
from game.language.remarks import Remark, shown
from game.ui.style import ACCENT, INK, PAPER, faded
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width, wrapped

_SIZE, _WIDTH, _AT_ONCE = 16, 520, 3


class Toasts:
    def __init__(self) -> None:
        self._left: dict[str, float] = {}
        self.pending: list[str] = []
        """For code that reports its problems by adding to a list. They are shown in the next frame."""

    def __bool__(self) -> bool:
        return bool(self._left)

    def show(self, *notices: str, important: bool = True) -> None:
        """An important one is printed on the console too, in English."""
        for notice in notices:
            self._left[notice] = min(2 + len(notice) / 18, 14)
            if important:
                print(english_of(notice), file=sys.stderr)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Bad input in a running game is a notice, and play goes on. Returns whether it went well."""
        try:
            action()
        except InputError as error:
            print(english_of(str(error)), file=sys.stderr)
            # Translators: The problem may be in English. Put a few words before it: "That did not work:".
            framed = pgettext("a notice of what went wrong", "{problem}").format(problem=error)
            self.show(shown(error.cause) if isinstance(error.cause, Remark) else framed, important=False)
            return False
        return True

    def draw(self, canvas: Canvas, dt: float) -> None:
        y = 96.0
        for notice in list(self._left)[:_AT_ONCE]:
            lines, alpha = wrapped(notice, _SIZE, _WIDTH)[:6], self._left[notice] / 0.3
            width = max(text_width(line, _SIZE) for line in lines) + 44
            box = Box(canvas.width - width - 24, y, width, len(lines) * 22 + 20)
            canvas.box(box, faded(INK, 0.94 * min(alpha, 1)))
            canvas.box(Box(box.x + 11, y + 12, 4, box.height - 24), faded(ACCENT, alpha))
            for number, line in enumerate(lines):
                canvas.text(line, box.x + 26, y + 21 + 22 * number, _SIZE, faded(PAPER, alpha))
            y = box.bottom + 8
            self._left[notice] -= dt
            if self._left[notice] <= 0:
                del self._left[notice]
