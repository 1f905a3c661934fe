"""The typeface as distance fields. Text is laid out here, glyph by glyph, so it never holds markup."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from panda3d.core import DynamicTextFont, LVecBase4, SamplerState, TextFont, Texture

from game.files.paths import FONTS, panda_path

_PIXELS = 44
FIELD_WIDTH = 8 / _PIXELS
"""Of the distance field from 0 to 1, in ems."""


class Glyph(NamedTuple):
    advance: float
    box: tuple[float, ...]
    """Left, bottom, right and top in ems; empty for a space."""
    uv: tuple[float, ...]


class Font:
    def __init__(self, style: str) -> None:
        self._font = DynamicTextFont(panda_path(FONTS / f"RedHatDisplay-{style}.ttf"))
        self._font.pixels_per_unit, self._font.render_mode = _PIXELS, TextFont.RM_distance_field
        self._font.set_page_size(1024, 1024)
        self._font.minfilter = self._font.magfilter = SamplerState.FT_linear
        self._glyphs: dict[str, Glyph] = {}
        # Panda3D frees the place of a glyph that nobody holds.
        self._held = [self._font.get_glyph(ord("?"))]
        self.texture: Texture = self._font.get_page(0)

    def glyph(self, letter: str) -> Glyph:
        if letter not in self._glyphs:
            printable = not unicodedata.category(letter).startswith(("C", "Z"))
            found = self._font.get_glyph(ord(letter if printable else " "))
            box, uv = LVecBase4(), LVecBase4()
            drawn = bool(found and printable and found.get_quad(box, uv))
            if printable and (not drawn or not found.get_character() or self._font.get_num_pages() > 1):
                self._glyphs[letter] = self.glyph("?") if letter != "?" else Glyph(0.5, (), ())
            else:
                self._held.append(found)
                self._glyphs[letter] = Glyph(found.advance, tuple(box) * drawn, tuple(uv))
        return self._glyphs[letter]


@cache
def font(heavy: bool) -> Font:
    return Font("BlackItalic" if heavy else "SemiBold")


@lru_cache(4096)
def text_width(text: str, size: float, heavy: bool = False) -> float:
    return size * sum(font(heavy).glyph(letter).advance for letter in text)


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
        for letter in word:
            lines += [""] * (text_width(lines[-1] + letter, size) > width)
            lines[-1] += letter
    return tuple(lines)
