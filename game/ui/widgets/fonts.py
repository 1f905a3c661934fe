"""Measures, cuts and wraps text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.language.messages import ENGLISH, current_language
from game.view.text.glyphs import clusters_of, glyphs

LINE_HEIGHT = 1.35
_SMALLEST_SHARE, _SMALLEST_SIZE = 0.66, 10.0
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")


@lru_cache(4096)
def text_width(text: str, size: float, heavy: bool = False) -> float:
    return size * sum(glyph.advance for glyph in glyphs(text, heavy, with_pictures=False))


@lru_cache(1024)
def fitted(text: str, size: float, width: float, heavy: bool = False) -> str:
    """Cut short, with an ellipsis, if it is too wide."""
    if text_width(text, size, heavy) <= width:
        return text
    text = text[: int(width / size * 5)]
    while text and text_width(text + "…", size, heavy) > width:
        text = text[:-1]
    return text + "…"


def _smallest(size: float) -> float:
    return min(max(size * _SMALLEST_SHARE, _SMALLEST_SIZE), size)


@lru_cache(1024)
def squeezed(text: str, size: float, width: float, heavy: bool = False) -> tuple[str, float]:
    """The text and its size: smaller if it is too wide, and cut short only if it then still is."""
    if (needed := text_width(text, size, heavy)) <= max(width, 0):
        return text, size
    size = max(int(4 * size * width / (needed + 0.01)) / 4, _smallest(size))
    return fitted(text, size, width, heavy), size


@lru_cache(256)
def squeezed_lines(text: str, size: float, width: float, height: float) -> tuple[tuple[str, ...], float]:
    """As `squeezed`, for a paragraph in a box."""
    smallest = _smallest(size)
    while len(lines := wrapped(text, size, width)) > (most := max(int(height / (LINE_HEIGHT * size)), 0)):
        if size <= smallest:
            last = (fitted(f"{line}…", size, width) for line in lines[most - 1 : most] if most)
            return (*lines[: max(most - 1, 0)], *last), size
        size = max(size - 1, smallest)
    return lines, size


def unbroken(text: str) -> Sequence[str]:
    """The pieces between which a line may end, each with the space after it."""
    if current_language() is ENGLISH and max(text, default="") < "\u2e80":
        return re.findall("[^ ]+ ?", text)
    return _unbroken_by_unicode(text)


@lru_cache(512)
def _unbroken_by_unicode(text: str) -> tuple[str, ...]:
    """A sentence takes milliseconds, and is tried at several sizes."""
    # Imported only now, because it would slow every launch.
    from uniseg.linebreak import line_break_units

    # Unicode's rules would break km/h.
    pieces = line_break_units(text.replace("/", "\ue000"))
    return tuple(piece.replace("\ue000", "/") for piece in pieces)


@lru_cache(512)
def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    """A word that is too long for a line, such as a path, is broken."""
    lines, used = [""], 0.0
    for word in unbroken(_SPACES.sub(" ", text[:1500]).strip()):
        is_too_long = text_width(word.rstrip(" "), size) > width
        for at, piece in enumerate(clusters_of(word) if is_too_long else [word]):
            is_over = used + text_width(piece.rstrip(" "), size) > width + 1e-6
            if lines[-1] and piece != " " and (is_over or (is_too_long and at == 0)):
                lines.append("")
                used = 0.0
            lines[-1] += piece
            used += text_width(piece, size)
    return tuple(line.rstrip(" ") for line in lines)
