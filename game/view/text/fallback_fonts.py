"""Draws the letters that the game's typeface lacks with the player's fonts, its own others, or the system's.

HarfBuzz shapes them, because in many scripts a letter's form and place depend on its neighbours.
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import uharfbuzz as harfbuzz
from numpy.typing import NDArray

from game.files.errors import encodable
from game.files.paths import further_fonts, player_folder
from game.files.storage import find_files
from game.language import current_language
from game.view.text.atlas import Glyph, atlas
from game.view.text.distance_field import Outline, distance_field

_PLAIN_WEIGHT, _HEAVY_WEIGHT = 470, 800  # as the game's two styles look
_SLANT = 0.2  # of the heavy style
_LARGEST = 8.0  # ems; a glyph beyond this is a font's mistake
_SANS = re.compile("sans|gothic|goth|hei|segoe|nirmala|malgun|msyh|pingfang|helvetica|arial", re.I)
_UNLIKE = re.compile("mono|serif|math|unifont", re.I)


def _folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        windows = os.environ.get("WINDIR", "C:/Windows")
        return [Path(windows, "Fonts"), home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = Path("/usr/share/fonts"), Path("/usr/local/share/fonts")
    return [*shared, home / ".local/share/fonts", home / ".fonts"]


def _weighted(paths: Iterable[Path], weight: int) -> Iterator[tuple[Path, Any]]:
    for path in paths:
        if (face := _face(path)) is not None:
            font = harfbuzz.Font(face)
            font.set_variations({"wght": weight})
            yield path, font


@cache
def _fonts_in(folders: tuple[Path, ...], weight: int) -> list[Any]:
    """First those that look most like the game's."""
    paths = (path for folder in folders for path in find_files(folder, "**/*.[tToO][tT][fFcC]"))
    found = sorted(_weighted(paths, weight), key=lambda each: _unlikeness(each[0].stem, each[1], weight))
    return [font for _path, font in found]


@cache
def _shipped_fonts(weight: int) -> list[Any]:
    fonts = [font for _path, font in _weighted(further_fonts(), weight)]
    return sorted(fonts, key=lambda font: _is_italic(font) != (weight == _HEAVY_WEIGHT))


def _fonts(heavy: bool) -> Iterator[Any]:
    """The system's are looked through only when the others lack a letter."""
    weight = _HEAVY_WEIGHT if heavy else _PLAIN_WEIGHT
    yield from _fonts_in((player_folder() / "fonts",), weight)
    yield from _shipped_fonts(weight)
    yield from _fonts_in(tuple(_folders()), weight)


def _is_italic(font: Any) -> bool:
    return bool(font.get_style_value(harfbuzz.StyleTag.SLANT_ANGLE))


def _unlikeness(name: str, font: Any, weight: int) -> tuple[float, ...]:
    style, tags = font.get_style_value, harfbuzz.StyleTag
    upright = style(tags.SLANT_ANGLE) == 0 and style(tags.WIDTH) == 100
    return not upright, bool(_UNLIKE.search(name)), not _SANS.search(name), abs(style(tags.WEIGHT) - weight)


@cache
def _face(path: Path) -> Any:
    """None for a file that is no font, or a font of coloured pictures. HarfBuzz reads only what it needs."""
    # LastResort, of macOS, has a box for every letter.
    if path.stem == "LastResort" or encodable(str(path)) != str(path):
        return None
    try:
        face = harfbuzz.Face(harfbuzz.Blob.from_file_path(str(path)))
    except harfbuzz.HarfBuzzError:
        return None
    tables = set(face.table_tags)
    return face if tables & {"glyf", "CFF ", "CFF2"} and not tables & {"sbix", "CBDT"} else None


@cache
def _field(font: Any, index: int, heavy: bool) -> tuple[NDArray[np.uint8], tuple[float, ...]] | None:
    """None for a space."""
    font.draw_glyph_with_pen(index, outline := Outline())
    edges = outline.edges() / font.face.upem
    edges[..., 0] += edges[..., 1] * (_SLANT if heavy and not _is_italic(font) else 0.0)
    return distance_field(edges) if len(edges) and np.abs(edges).max() <= _LARGEST else None


@cache
def _picture(font: Any, index: int, heavy: bool) -> Glyph | None:
    """None if there is no room for it."""
    if not (made := _field(font, index, heavy)):
        return Glyph(0.0)
    place = atlas().add(made[0])
    return Glyph(0.0, made[1], place) if place else None


@lru_cache(2048)
def _laid_out(word: str, heavy: bool, locale: str) -> tuple[Any, list[tuple[int, Any]]] | None:
    """The font, and each glyph's index and position. The locale picks Japanese or Chinese forms."""
    codes = [ord(letter) for letter in word if letter.isprintable()]
    font = next((each for each in _fonts(heavy) if all(map(each.get_nominal_glyph, codes))), None)
    if font is None:
        return None
    buffer = harfbuzz.Buffer()
    buffer.add_str(word)
    buffer.language = locale.replace("_", "-")
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer)
    indices = (info.codepoint for info in buffer.glyph_infos)
    return font, list(zip(indices, buffer.glyph_positions, strict=True))


def prepare(letter: str) -> None:
    """Does the slow part of drawing it ahead of time, and takes no room in the atlas."""
    if found := _laid_out(letter, False, current_language().locale):
        for index, _position in found[1]:
            _field(found[0], index, False)


def shaped(word: str, heavy: bool, with_pictures: bool = True) -> tuple[Glyph, ...] | None:
    """A word of one script, from left to right. None if no one font has all its letters."""
    if not (found := _laid_out(word, heavy, current_language().locale)):
        return None
    font, em, glyphs = found[0], found[0].face.upem, []
    for index, position in found[1]:
        if not (picture := _picture(font, index, heavy) if with_pictures else Glyph(0.0)):
            return None
        shift = (position.x_offset / em, position.y_offset / em) * 2
        box = tuple(side + by for side, by in zip(picture.box, shift, strict=False))
        glyphs.append(Glyph(position.x_advance / em, box, picture.uv))
    return tuple(glyphs)
