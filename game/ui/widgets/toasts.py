"""Notices, shown for as long as they take to read."""

from game.ui.style import ACCENT, INK, PAPER, faded
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width, wrapped

_SIZE, _WIDTH, _AT_ONCE = 16, 520, 3


class Toasts:
    def __init__(self) -> None:
        self._left: dict[str, float] = {}

    def __bool__(self) -> bool:
        return bool(self._left)

    def add(self, notice: str) -> None:
        self._left[notice] = min(2 + len(notice) / 18, 14)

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
