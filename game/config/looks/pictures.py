"""The player's own pictures. In a look, each is a small PNG in base64."""

import base64
from functools import lru_cache
from pathlib import Path

import numpy as np

from game.files.errors import InputError
from game.files.png import decode_png, encode_png
from game.files.text import MEGABYTE, read_bytes

MAX_SIDE, MAX_BYTES = 256, 24 * 2**10
"""Of a picture in a look."""
MAX_FILE_SIDE, MAX_FILE_BYTES = 4096, 16 * MEGABYTE
"""Of the PNG that it is made from."""
_LONGEST_TEXT = MAX_BYTES * 4 // 3


def checked_picture(text: str) -> str:
    """Without the spaces and line breaks that mail and editors put into it."""
    text = "".join(text.split())
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"is larger than the limit of {MAX_BYTES // 2**10} kB.")
    if text:
        pixels_of(text)
    return text


@lru_cache(maxsize=32)
def pixels_of(picture: str) -> np.ndarray:
    """Rows of red, green, blue and alpha bytes, from the top down."""
    try:
        content = base64.b64decode(picture, validate=True)
    except ValueError:
        raise ValueError("should be a PNG in base64. A look names no files.") from None
    return decode_png(content, MAX_SIDE)


def read_picture(path: Path) -> str:
    """What a layer holds of a PNG: without its clear border, and made small enough."""
    try:
        pixels = decode_png(read_bytes(path, MAX_FILE_BYTES), MAX_FILE_SIDE)
    except ValueError as error:
        raise InputError(path, str(error)) from None
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        raise InputError(path, "is wholly transparent.")
    pixels, side = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], MAX_SIDE
    while True:
        pixels = _shrunk(pixels, side)
        # A photograph has to lose some shades before it loses its size.
        for step in (1, 5, 17):
            shades = (np.round(pixels / step) * step).astype(np.uint8)
            if len(content := encode_png((pixels.shape[1], pixels.shape[0]), [shades], 9)) <= MAX_BYTES:
                return base64.b64encode(content).decode()
        side = max(pixels.shape[:2]) * 3 // 4


def _shrunk(pixels: np.ndarray, side: int) -> np.ndarray:
    """Each new pixel is the mean of those that it covers. Clear ones lend it no colour."""
    height, width = pixels.shape[:2]
    scale = min(side / max(height, width), 1)
    rows, columns = (
        np.linspace(0, each, max(round(each * scale), 1) + 1).astype(int) for each in (height, width)
    )
    sums = np.zeros((len(rows) - 1, len(columns) - 1, 4))
    for at, band in enumerate(np.split(pixels, rows[1:-1])):
        weighted = band * (band[..., 3:] / 255)
        weighted[..., 3] = band[..., 3]
        sums[at] = np.add.reduceat(weighted.mean(axis=0), columns[:-1]) / np.diff(columns)[:, None]
    sums[..., :3] *= 255 / np.maximum(sums[..., 3:], 1e-6)
    return np.asarray(sums.round().clip(0, 255), np.uint8)
