"""Draws keys and buttons as glyphs: a solid shape, with its letters or its mark cut out.

A shape is the distance to its edge from each pixel, in ems and negative inside. So the minimum of two
joins them. The origin is the middle of a capital letter, and y is upward.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.config.symbols import Symbol
from game.view.text.atlas import FIELD_WIDTH, PIXELS_PER_EM, Glyph, atlas

Field = NDArray[np.float64]
Point = tuple[float, float]
_HALF, _MIDDLE, _MARGIN, _SPACING = 0.62, 0.35, 0.12, 0.07
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_PARTS = {"across": ("left", "right"), "upright": ("up", "down"), "all": tuple(_WAYS)}
_LETTERS = 0.8
"""Their size on a cap."""


class _Sheet:
    def __init__(self, half_width: float) -> None:
        self.half = half_width
        across, up = (math.ceil((half + _MARGIN) * PIXELS_PER_EM) for half in (half_width, _HALF))
        self.reach = across / PIXELS_PER_EM, up / PIXELS_PER_EM
        self.x, self.y = np.meshgrid(*((np.arange(-n, n) + 0.5) / PIXELS_PER_EM for n in (across, up)))
        self.nothing: Field = np.ones_like(self.x)

    def box(self, half_x: float, half_y: float, radius: float | Field, at: Point = (0, 0)) -> Field:
        x, y = abs(self.x - at[0]) - half_x + radius, abs(self.y - at[1]) - half_y + radius
        outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
        return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - radius)

    def disc(self, radius: float, at: Point = (0, 0)) -> Field:
        return self.box(radius, radius, radius, at)

    def line(self, *points: Point, width: float = 0.12) -> Field:
        nearest = self.nothing
        for (x0, y0), (x1, y1) in itertools.pairwise(points):
            x, y, run, rise = self.x - x0, self.y - y0, x1 - x0, y1 - y0
            along = np.clip((x * run + y * rise) / (run**2 + rise**2), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - along * run, y - along * rise))
        return nearest - width / 2

    def chevron(self, way: str, tip: float, size: float) -> Field:
        (x, y), back = _WAYS[way], tip - size
        ends = [(x * back + side * y * size, y * back + side * x * size) for side in (-1, 1)]
        return self.line(ends[0], (x * tip, y * tip), ends[1])

    def letters(self, glyphs: Sequence[Glyph], size: float) -> Field:
        """Read back from the atlas, so that they may be of any script."""
        image: Any = atlas().texture.get_ram_image()
        pixels = np.frombuffer(image, np.uint8).reshape(atlas().texture.get_y_size(), -1)
        found, start = self.nothing, -sum(glyph.advance for glyph in glyphs) / 2
        for glyph in glyphs:
            if glyph.box:
                (left, bottom, right, top), (u0, v0, u1, v1) = glyph.box, glyph.uv
                u = (self.x / size - start - left) / (right - left)
                v = (self.y / size + _MIDDLE - bottom) / (top - bottom)
                depth = _sampled(pixels, u0 + u.clip(0, 1) * (u1 - u0), v0 + v.clip(0, 1) * (v1 - v0))
                is_within = (abs(u - 0.5) < 0.5) & (abs(v - 0.5) < 0.5)
                found = np.minimum(found, np.where(is_within, (0.5 - depth) * FIELD_WIDTH * size, 1))
            start += glyph.advance
        # Letters that are cut out look thinner than they are.
        return found - 0.012


def _sampled(pixels: NDArray[np.uint8], u: Field, v: Field) -> Field:
    height, width = pixels.shape
    x, y = (u - 0.5).clip(0, width - 1.001), (v - 0.5).clip(0, height - 1.001)
    column, row = x.astype(int), y.astype(int)
    low, high = (pixels[at, column] * (1 - x % 1) + pixels[at, column + 1] * (x % 1) for at in (row, row + 1))
    return np.asarray((low * (1 - y % 1) + high * (y % 1)) / 255)


def _joined(*fields: Field) -> Field:
    return reduce(np.minimum, fields)


def _cut(shape: Field, *holes: Field) -> Field:
    return np.maximum(shape, -_joined(*holes))


def _outline(shape: Field, width: float = 0.1) -> Field:
    return _cut(shape, shape + width)


def _ways(mark: str) -> tuple[str, ...]:
    return (mark,) if mark in _WAYS else _PARTS.get(mark, ())


def _mark(sheet: _Sheet, mark: str) -> Field:
    if mark in _WAYS:
        x, y = _WAYS[mark]
        return _joined(sheet.chevron(mark, 0.3, 0.24), sheet.line((-0.3 * x, -0.3 * y), (0.3 * x, 0.3 * y)))
    match mark:
        case "cross":
            return _joined(*(sheet.line((-0.25, -y), (0.25, y)) for y in (0.25, -0.25)))
        case "circle":
            return _outline(sheet.disc(0.36), 0.12)
        case "square":
            return _outline(sheet.box(0.31, 0.31, 0.03), 0.12)
        case "triangle":
            return sheet.line((0, 0.33), (0.3, -0.2), (-0.3, -0.2), (0, 0.33), width=0.11)
        case "lines":
            return _joined(*(sheet.line((-0.26, y), (0.26, y), width=0.11) for y in (-0.23, 0, 0.23)))
        case "windows":
            front, rear = (sheet.box(0.24, 0.2, 0.03, (0.1 * way, -0.1 * way)) for way in (1, -1))
            return _joined(_cut(_outline(rear), front - 0.06), front)
        case "plus" | "minus":
            upright = sheet.line((0, -0.28), (0, 0.28)) if mark == "plus" else sheet.nothing
            return _joined(sheet.line((-0.28, 0), (0.28, 0)), upright)
    return sheet.nothing


def _stick(sheet: _Sheet, mark: str, letters: Callable[[float], Field]) -> Field:
    if mark == "press":
        stem = _joined(
            sheet.line((0, -0.1), (0, -0.5), width=0.24), sheet.line((-0.45, -0.55), (0.45, -0.55))
        )
        return _cut(_joined(sheet.box(0.58, 0.42, 0.3, (0, 0.2)), stem), np.roll(letters(0.72), 9, 0))
    if mark in ("up", "down", "upright"):
        top, bottom = (sheet.chevron(way, 0.57, 0.15) for way in ("up", "down"))
        arrows = [each for each, way in ((top, "up"), (bottom, "down")) if way in _ways(mark)]
        beside = [np.roll(each, round(0.52 * PIXELS_PER_EM), 1) for each in arrows]
        return _joined(_cut(sheet.disc(0.48), letters(0.72)), *beside)
    ring = [sheet.chevron(way, 0.86, 0.2) for way in _ways(mark)] or [_outline(sheet.disc(_HALF), 0.07)]
    return _joined(_cut(sheet.disc(0.48), letters(0.72)), *ring)


def _dpad(sheet: _Sheet, mark: str) -> Field:
    cross = _joined(sheet.box(_HALF, 0.24, 0.08), sheet.box(0.24, _HALF, 0.08))
    arms = [sheet.box(0.22, 0.22, 0.06, (0.38 * _WAYS[way][0], 0.38 * _WAYS[way][1])) for way in _ways(mark)]
    return _joined(_outline(cross, 0.06), *arms)


def _mouse(sheet: _Sheet, mark: str) -> Field:
    body = sheet.box(0.46, _HALF, 0.42)
    if mark == "wheel":
        return _joined(_outline(body), sheet.line((0, 0.02), (0, 0.28), width=0.24))
    seams = sheet.line((-0.4, 0), (0.4, 0), width=0.07), sheet.line((0, 0), (0, 0.56), width=0.07)
    buttons = [np.maximum(body, np.maximum(-_WAYS[way][0] * sheet.x, -sheet.y)) for way in _ways(mark)]
    return _joined(_outline(body), *seams, *buttons)


def _wheel(sheet: _Sheet, mark: str) -> Field:
    spokes = sheet.line((-0.5, 0), (0.5, 0)), sheet.line((0, 0), (0, -0.5)), sheet.disc(0.17)
    arrows = (sheet.chevron(way, 0.9, 0.18) for way in _ways(mark))
    return _joined(_outline(sheet.disc(0.58), 0.14), *spokes, *arrows)


def _pedal(sheet: _Sheet, mark: str) -> Field:
    """The accelerator is tall, and the brake is wide."""
    if mark == "up":
        return _cut(sheet.box(0.34, _HALF, 0.12), *(sheet.line((x, -0.38), (x, 0.38)) for x in (-0.13, 0.13)))
    grooves = (sheet.line((-0.34, y), (0.34, y)) for y in (-0.34, -0.08))
    stalk = sheet.line((0, 0), (0, 0.54), width=0.16)
    return _cut(_joined(sheet.box(0.56, 0.39, 0.12, (0, -0.21)), stalk), *grooves)


def _half_width(symbol: Symbol, text_width: float) -> float:
    if symbol.shape in ("stick", "wheel") and _ways(symbol.mark):
        return 0.96
    least = {"mouse": 0.48, "shoulder": 0.85}.get(symbol.shape, _HALF)
    return max(least, text_width * _LETTERS / 2 + 0.26) if len(symbol.text) > 1 else least


def symbol_glyph(symbol: Symbol, text: Sequence[Glyph]) -> Glyph | None:
    """`text` is the glyphs of what is printed on it."""
    sheet = _Sheet(_half_width(symbol, sum(glyph.advance for glyph in text)))
    drawings = {"dpad": _dpad, "mouse": _mouse, "wheel": _wheel, "pedal": _pedal}
    if symbol.shape == "stick":
        field = _stick(sheet, symbol.mark, lambda size: sheet.letters(text, size))
    elif symbol.shape in drawings:
        field = drawings[symbol.shape](sheet, symbol.mark)
    else:
        height, top, bottom = {
            "key": (_HALF, 0.24, 0.24),
            "round": (_HALF, _HALF, _HALF),
            "pill": (0.52, 0.52, 0.52),
            "shoulder": (0.5, 0.42, 0.1),
            "trigger": (_HALF, 0.1, 0.55),
        }[symbol.shape]
        body = sheet.box(sheet.half, height, np.where(sheet.y > 0, top, bottom))
        field = _cut(body, sheet.letters(text, _LETTERS), _mark(sheet, symbol.mark))
    place = atlas().add((np.clip(0.5 - field / FIELD_WIDTH, 0, 1) * 255).round().astype(np.uint8))
    middle, (across, up) = sheet.half + _SPACING, sheet.reach
    box = middle - across, _MIDDLE - up, middle + across, _MIDDLE + up
    return Glyph(2 * middle, box, place) if place else None
