"""Shapes as vertices for the canvas's shader. Most stay the same from frame to frame, and are cached."""

import math
import struct
from array import array
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ui.style import Colour
from game.view.text.atlas import FIELD_WIDTH, Glyph
from game.view.text.glyphs import glyphs

LAYOUT = np.dtype([("spot", np.float32, (4,)), ("shape", np.float32, (4,)), ("tint", np.float32, (4,))])
_ARC = -1.0
_FOUR = struct.Struct("4f").pack
_EIGHT = struct.Struct("8f").pack
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (-1, 1), (1, -1), (1, 1))
_DIGIT_WIDTH = 0.62


def _turned(x: float, y: float, half_x: float, half_y: float, angle: float, rest: bytes) -> bytes:
    """A quad with room for its soft edge, turned clockwise."""
    u, v, cos, sin = half_x + 1, half_y + 1, math.cos(angle), math.sin(angle)
    a, b, c, d = (
        _FOUR(x + s * cos - t * sin, y + s * sin + t * cos, s, t) + rest
        for s, t in ((-u, -v), (u, -v), (-u, v), (u, v))
    )
    return b"".join((a, b, c, c, b, d))


@lru_cache(1024)
def box(
    x: float, y: float, width: float, height: float, colour: Colour, radius: float, outline: float
) -> bytes:
    half_x, half_y = width / 2, height / 2
    rest = _EIGHT(half_x, half_y, min(radius, half_x, half_y), outline, *colour)
    return _turned(x + half_x, y + half_y, half_x, half_y, 0.0, rest)


@lru_cache(128)
def star(x: float, y: float, radius: float, colour: Colour, turn: float = 0.0) -> bytes:
    """Two squares, which make eight points. `turn` is in degrees."""
    half = radius / math.sqrt(2)
    rest = _EIGHT(half, half, 0.06 * half, 0, *colour)
    return b"".join(_turned(x, y, half, half, math.radians(turn + each), rest) for each in (0, 45))


def shade(x: float, y: float, width: float, height: float, left: Colour, right: Colour) -> bytes:
    return b"".join(
        _FOUR(x + width * (u > 0), y + height * (v > 0), 0, 0)
        + _EIGHT(9, 9, 0, 0, *(right if u > 0 else left))
        for u, v in _CORNERS
    )


@lru_cache(64)
def gradient(
    x: float, y: float, width: float, height: float, start: Colour, end: Colour, down: bool, radius: float
) -> bytes:
    """A rounded box whose colour changes from left to right, or from top to bottom."""
    rows = np.frombuffer(box(x, y, width, height, start, radius, 0), LAYOUT).copy()
    rows["tint"][rows["spot"][:, 3 if down else 2] > 0] = end
    return rows.tobytes()


@lru_cache(512)
def line(x0: float, y0: float, x1: float, y1: float, colour: Colour, width: float) -> bytes:
    half = math.hypot(x1 - x0, y1 - y0) / 2 + width / 2
    rest = _EIGHT(half, width / 2, width / 2, 0, *colour)
    return _turned((x0 + x1) / 2, (y0 + y1) / 2, half, width / 2, math.atan2(y1 - y0, x1 - x0), rest)


@lru_cache(600)
def arc(x: float, y: float, radius: float, start: float, end: float, colour: Colour, width: float) -> bytes:
    """Degrees clockwise from straight up."""
    half, middle = math.radians(abs(end - start) / 2), math.radians((start + end) / 2)
    rest, count = _EIGHT(radius, width / 2, 0, _ARC, *colour), math.ceil(half / 0.2) or 1
    corners = []
    # A ring of quads, so that the pixels inside it cost nothing.
    for step in range(count + 1):
        angle = half * (2 * step / count - 1)
        for reach in (radius - width / 2 - 1, (radius + width / 2 + 1) * 1.04):
            place = x + reach * math.sin(middle + angle), y - reach * math.cos(middle + angle)
            corners.append(_FOUR(*place, reach * math.sin(angle), -reach * math.cos(angle)) + rest)
    return b"".join(corners[2 * step + corner] for step in range(count) for corner in (0, 1, 2, 2, 1, 3))


def path(points: NDArray[np.float64], colour: Colour, width: float) -> bytes:
    steps, corners = np.diff(points, axis=0), np.array(_CORNERS)
    lengths = np.hypot(*steps.T)
    along = np.where(lengths[:, None] > 1e-9, steps / np.maximum(lengths, 1e-9)[:, None], (1, 0))
    halves = np.column_stack([lengths / 2 + width / 2, np.full(len(steps), width / 2)])
    local = (halves[:, None] + 1) * corners
    rows = np.empty((len(steps), 6, 12), np.float32)
    across = along[:, None, ::-1] * (-1, 1)
    rows[..., :2] = (
        (points[1:] - steps / 2)[:, None] + local[..., :1] * along[:, None] + local[..., 1:] * across
    )
    rows[..., 2:4], rows[..., 4:6], rows[..., 6:] = local, halves[:, None], (width / 2, 0, *colour)
    return rows.tobytes()


def moved(shapes: bytes, right: float, down: float) -> bytes:
    numbers = array("f", shapes)
    # Each vertex starts with its place, which as one complex number takes one addition.
    np.frombuffer(numbers, np.complex64)[:: LAYOUT.itemsize // 8] += complex(right, down)
    return numbers.tobytes()


@lru_cache(4096)
def _glyph(glyph: Glyph, x: float, base: float, size: float, rest: bytes) -> bytes:
    if not glyph.box:
        return b""
    (left, bottom, right, top), (u0, v0, u1, v1) = glyph.box, glyph.uv
    a, b, c, d = (
        _FOUR(x + across * size, base - up * size, u, v) + rest
        for up, v in ((top, v1), (bottom, v0))
        for across, u in ((left, u0), (right, u1))
    )
    return b"".join((a, b, c, c, b, d))


@lru_cache(1024)
def text(
    words: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    align: float,
    heavy: bool,
    halo: float,
    even: bool,
) -> bytes:
    """`y` is the middle of the capitals. `even` gives all digits one width, so a clock does not shake."""
    drawn = glyphs(words, heavy)
    advances = [size * (_DIGIT_WIDTH if even and glyph.is_digit else glyph.advance) for glyph in drawn]
    x -= align * sum(advances)
    rest, base, quads = _EIGHT(0, halo, FIELD_WIDTH * size, 0, *colour), y + 0.35 * size, []
    for glyph, advance in zip(drawn, advances, strict=True):
        slack = (advance - size * glyph.advance) / 2
        quads.append(_glyph(glyph, round(x + slack, 2), base, size, rest))
        x += advance
    return b"".join(quads)
