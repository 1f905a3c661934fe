"""Text as glyphs. It is laid out here and not by Panda3D, so it never holds markup."""

import itertools
import unicodedata
from functools import cache

import numpy as np
from panda3d.core import DynamicTextFont, LVecBase4, TextFont

from game.config.symbols import symbol_of
from game.files.paths import FONTS, panda_path
from game.view.text.atlas import PIXELS_PER_EM, Glyph, atlas
from game.view.text.symbols import symbol_glyph

_JOINERS = "\u200c\u200d"
_LEFTWARD = "R", "AL"


class Font:
    """One style of the game's own typeface, which has only Latin letters."""

    def __init__(self, style: str, space: float = 0.0) -> None:
        self._font = DynamicTextFont(panda_path(FONTS / f"RedHatDisplay-{style}.ttf"))
        self._font.pixels_per_unit, self._font.render_mode = PIXELS_PER_EM, TextFont.RM_distance_field
        self._space = space or self._font.get_glyph(ord(" ")).advance
        self._glyphs: dict[str, Glyph | None] = {}
        self._unknown = self.find("?") or Glyph(0.5)

    def glyph(self, letter: str) -> Glyph:
        return self.find(letter) or self._unknown

    def find(self, letter: str) -> Glyph | None:
        if letter not in self._glyphs:
            self._glyphs[letter] = self._make(letter)
        return self._glyphs[letter]

    def _make(self, letter: str) -> Glyph | None:
        if symbol := symbol_of(letter):
            return symbol_glyph(symbol, glyphs(symbol.text))
        if unicodedata.category(letter).startswith(("C", "Z")):
            return Glyph(self._space)
        found, box, uv = self._font.get_glyph(ord(letter)), LVecBase4(), LVecBase4()
        if not (found and found.get_character() and found.get_quad(box, uv)):
            return None
        page = found.get_page()  # type: ignore[attr-defined]
        pixels = np.frombuffer(page.get_ram_image(), np.uint8).reshape(page.get_y_size(), page.get_x_size())
        left, bottom, right, top = (
            round(part * size) for part, size in zip(uv, pixels.shape[::-1] * 2, strict=True)
        )
        place = atlas().add(pixels[bottom:top, left:right])
        return Glyph(found.advance, tuple(box), place, letter.isdigit()) if place else None


@cache
def font(heavy: bool) -> Font:
    # With its own narrow space, outlined words would run together.
    return Font("BlackItalic", 0.27) if heavy else Font("SemiBold")


def glyphs(text: str, heavy: bool = False, with_pictures: bool = True) -> list[Glyph]:
    """From left to right. What the game's typeface lacks comes from other fonts.

    To measure text needs no pictures, which are slow to make.
    """
    own = font(heavy)
    if text.isascii():
        return [own.glyph(letter) for letter in text]
    clusters = clusters_of(_in_visual_order(unicodedata.normalize("NFC", text)))
    runs = itertools.groupby(clusters, lambda cluster: _script(cluster, own))
    return [glyph for _name, run in runs for glyph in _glyphs_of_run(list(run), heavy, with_pictures)]


def clusters_of(text: str) -> list[str]:
    """Each letter, with the marks that belong to it."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (unicodedata.category(letter).startswith("M") or letter in _JOINERS):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _script(cluster: str, own: Font) -> str | None:
    """None for what the game's typeface can draw. A letter's Unicode name starts with its script."""
    if len(cluster) == 1 and own.find(cluster):
        return None
    return unicodedata.name(cluster[0], "").partition(" ")[0]


def _in_visual_order(text: str) -> str:
    """But an Arabic or a Hebrew word stays as it is typed, because shaping turns it round."""
    if not any(unicodedata.bidirectional(letter) in _LEFTWARD for letter in text):
        return text
    from bidi import get_display

    # The algorithm works on one paragraph, so what would end one becomes a space.
    line = "".join(each if each.isprintable() or each in _JOINERS else " " for each in text)
    visual, ordered = str(get_display(line, base_dir="L")), ""
    for _in_word, letters in itertools.groupby(visual, _may_be_in_a_leftward_word):
        run = "".join(letters)
        ordered += run[::-1] if any(unicodedata.bidirectional(each) in _LEFTWARD for each in run) else run
    return ordered


def _may_be_in_a_leftward_word(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in (*_LEFTWARD, "NSM") or letter in _JOINERS


def _glyphs_of_run(clusters: list[str], heavy: bool, with_pictures: bool) -> list[Glyph]:
    own = font(heavy)
    if _script(clusters[0], own) is None:
        return [own.glyph(letter) for letter in clusters]
    # Imported only now, because most players never need it.
    from game.view.text.fallback_fonts import shaped

    if whole := shaped("".join(clusters), heavy, with_pictures):
        return list(whole)
    return [
        glyph for each in clusters for glyph in shaped(each, heavy, with_pictures) or [own.glyph(each[0])]
    ]
