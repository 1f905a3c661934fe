"""What the keys or buttons in hand do, as a line of caps and words."""

from collections.abc import Sequence

from game.ui.style import INK, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import text_width

Prompt = tuple[str, str]
"""A key and what it does. One with no key is left out."""
_SIZE, _GAP = 14, 16
LINE = 30


def _cap(key: str) -> float:
    return max(text_width(key, _SIZE - 1) + 12, 22)


def _lines(prompts: Sequence[Prompt], room: float) -> list[list[tuple[str, str, float]]]:
    lines: list[list[tuple[str, str, float]]] = []
    for key, words in (each for each in prompts if each[0]):
        width = _cap(key) + 6 + text_width(words, _SIZE) + _GAP
        if not lines or sum(each[2] for each in lines[-1]) + width + 4 > room:
            lines.append([])
        lines[-1].append((key, words, width))
    return lines


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], box: Box) -> None:
    """Centred, and on as many lines as it takes, upward from the bottom of the box."""
    lines = _lines(prompts, box.width)
    if len(lines) > 1:
        # So that the last line is not a lone word.
        narrower = (_lines(prompts, box.width * tenths / 10) for tenths in range(5, 11))
        lines = next(each for each in narrower if len(each) <= len(lines))
    for number, line in enumerate(lines):
        whole, y = sum(each[2] for each in line) - _GAP, box.bottom - (len(lines) - number - 0.5) * LINE
        x = box.centre_x - whole / 2
        canvas.box(Box(x - 5, y - 14, whole + 15, 28), SOLID, 9)
        for key, words, width in line:
            canvas.box(Box(x, y - 10, _cap(key), 20), PAPER, 5)
            canvas.text(key, x + _cap(key) / 2, y, _SIZE - 1, INK, CENTRE)
            canvas.text(words, x + _cap(key) + 6, y, _SIZE)
            x += width
