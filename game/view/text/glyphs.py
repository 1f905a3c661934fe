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


class Font:
    """One style of the game's own typeface, which has only Latin letters."""

    def __init__(self, style: str) -> None:
        self._font = DynamicTextFont(panda_path(FONTS / f"RedHatDisplay-{style}.ttf"))
        self._font.pixels_per_unit, self._font.render_mode = PIXELS_PER_EM, TextFont.RM_distance_field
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
            return Glyph(self._font.get_glyph(ord(" ")).advance)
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
    return Font("BlackItalic" if heavy else "SemiBold")


def glyphs(text: str, heavy: bool = False) -> list[Glyph]:
    """From left to right. What the game's typeface lacks comes from other fonts."""
    own = font(heavy)
    if text.isascii():
        return [own.glyph(letter) for letter in text]
    clusters = clusters_of(unicodedata.normalize("NFC", text))
    runs = [list(run) for _, run in itertools.groupby(clusters, lambda cluster: _script(cluster, own))]
    return [glyph for run in _in_visual_order(runs) for glyph in _glyphs_of_run(run, heavy)]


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


def _in_visual_order(runs: list[list[str]]) -> list[list[str]]:
    """Arabic and Hebrew words that have only spaces and punctuation between them go from right to left."""
    ordered: list[list[str]] = []
    start = None
    for run in runs:
        if unicodedata.bidirectional(run[0][0]) not in ("R", "AL"):
            start = None if any(cluster[0].isalnum() for cluster in run) else start
            ordered.append(run)
        elif start is None:
            start, end = len(ordered), len(ordered) + 1
            ordered.append(run)
        else:
            between = [each[::-1] for each in ordered[end:][::-1]]
            ordered[start:] = [run, *between, *ordered[start:end]]
            end = len(ordered)
    return ordered


def _glyphs_of_run(clusters: list[str], heavy: bool) -> list[Glyph]:
    own = font(heavy)
    if _script(clusters[0], own) is None:
        return [own.glyph(letter) for letter in clusters]
    # Imported only now, because most players never need it.
    from game.view.text.fallback_fonts import shaped

    if whole := shaped("".join(clusters), heavy):
        return list(whole)
    return [glyph for each in clusters for glyph in shaped(each, heavy) or [own.glyph(each[0])]]
