"""What the keys or buttons in hand do, as a line of caps and words."""

from collections.abc import Sequence

from game.config.symbols import key_cap, symbol_of
from game.ui.style import PAPER, SOLID, Colour
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width

Prompt = tuple[str, str]
"""A key and what it does. One with no key is left out."""
_SIZE, _KEY_SIZE, _GAP = 14, 17, 16
LINE = 30


def _capped(key: str) -> str:
    """Plain words are put on a key's cap."""
    return key if not key or any(map(symbol_of, key)) else key_cap(key)


def key_width(key: str, size: float = _KEY_SIZE) -> float:
    return text_width(_capped(key), size)


def draw_key(
    canvas: Canvas, key: str, x: float, y: float, size: float = _KEY_SIZE, colour: Colour = PAPER
) -> None:
    """`x` is its left."""
    canvas.text(_capped(key), x, y, size, colour)


def _lines(prompts: Sequence[Prompt], room: float) -> list[list[tuple[str, str, float]]]:
    lines: list[list[tuple[str, str, float]]] = []
    for key, words in (each for each in prompts if each[0]):
        width = key_width(key) + 5 + text_width(words, _SIZE) + _GAP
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
        canvas.box(Box(x - 4, y - 14, whole + 14, 28), SOLID, 9)
        for key, words, width in line:
            draw_key(canvas, key, x, y)
            canvas.text(words, x + key_width(key) + 5, y, _SIZE)
            x += width
