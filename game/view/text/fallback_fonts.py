"""Draws the letters that the game's typeface lacks with the player's and the system's fonts.

HarfBuzz shapes them, because in many scripts a letter's form and place depend on its neighbours.
"""

import os
import re
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import uharfbuzz as harfbuzz

from game.files.errors import encodable
from game.files.paths import player_folder
from game.files.storage import find_files
from game.view.text.atlas import Glyph, atlas
from game.view.text.distance_field import Outline, distance_field

_PLAIN_WEIGHT, _HEAVY_WEIGHT = 450, 800  # as the game's two styles look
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


@cache
def _fonts(own: Path, weight: int) -> list[Any]:
    """The player's own, and then those that look most like the game's."""
    found = []
    for folder in (own, *_folders()):
        for path in find_files(folder, "**/*.[tToO][tT][fFcC]"):
            if (face := _face(path)) is not None:
                font = harfbuzz.Font(face)
                font.set_variations({"wght": weight})
                found.append((folder != own, _unlikeness(path.stem, font, weight), font))
    return [font for *_, font in sorted(found, key=lambda each: each[:2])]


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
def _picture(font: Any, index: int, heavy: bool) -> Glyph | None:
    """None if there is no room for it."""
    font.draw_glyph_with_pen(index, outline := Outline())
    if not len(edges := outline.edges() / font.face.upem):
        return Glyph(0.0)
    edges[..., 0] += edges[..., 1] * (_SLANT if heavy else 0.0)
    if np.abs(edges).max() > _LARGEST:
        return None
    field, box = distance_field(edges)
    place = atlas().add(field)
    return Glyph(0.0, box, place) if place else None


@lru_cache(1024)
def shaped(word: str, heavy: bool) -> tuple[Glyph, ...] | None:
    """A word of one script, from left to right. None if no one font has all its letters."""
    codes = [ord(letter) for letter in word if letter.isprintable()]
    fonts = _fonts(player_folder() / "fonts", _HEAVY_WEIGHT if heavy else _PLAIN_WEIGHT)
    font = next((each for each in fonts if all(map(each.get_nominal_glyph, codes))), None)
    if font is None:
        return None
    buffer, em, glyphs = harfbuzz.Buffer(), font.face.upem, []
    buffer.add_str(word)
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer)
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if not (picture := _picture(font, info.codepoint, heavy)):
            return None
        shift = (position.x_offset / em, position.y_offset / em) * 2
        box = tuple(side + by for side, by in zip(picture.box, shift, strict=False))
        glyphs.append(Glyph(position.x_advance / em, box, picture.uv))
    return tuple(glyphs)
