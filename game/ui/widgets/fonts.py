"""Measures, cuts and wraps text."""

from functools import lru_cache

from game.view.text.glyphs import clusters_of, glyphs


@lru_cache(4096)
def text_width(text: str, size: float, heavy: bool = False) -> float:
    return size * sum(glyph.advance for glyph in glyphs(text, heavy))


@lru_cache(1024)
def fitted(text: str, size: float, width: float, heavy: bool = False) -> str:
    """Cut short, with an ellipsis, if it is too wide."""
    if text_width(text, size, heavy) <= width:
        return text
    text = text[: int(width / size * 5)]
    while text and text_width(text + "…", size, heavy) > width:
        text = text[:-1]
    return text + "…"


@lru_cache(256)
def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    """A word that is too long for a line, such as a path, is broken."""
    lines = [""]
    for word in text[:1500].split():
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines += [""] * bool(lines[-1])
        for letter in clusters_of(word):
            lines += [""] * (text_width(lines[-1] + letter, size) > width)
            lines[-1] += letter
    return tuple(lines)
