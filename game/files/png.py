"""Encodes a PNG a band of rows at a time.

Panda3D needs the whole picture at six bytes a pixel, which for a photo from a 4K screen is 800 MB.
"""

import struct
import zlib
from collections.abc import Iterable

import numpy as np

_DIFFERENCE_TO_THE_LEFT = 1  # the filter that a row starts with
_EFFORT = 3


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I4s", len(content), kind) + content + struct.pack(">I", zlib.crc32(kind + content))


def encode_png(size: tuple[int, int], bands: Iterable[np.ndarray]) -> bytes:
    """`bands` are rows of red, green and blue bytes, from the top down."""
    packer = zlib.compressobj(_EFFORT)
    chunks = [b"\x89PNG\r\n\x1a\n", _chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 2, 0, 0, 0))]
    for band in bands:
        rows = np.diff(band, axis=1, prepend=np.uint8(0)).reshape(len(band), -1)
        filtered = np.insert(rows, 0, _DIFFERENCE_TO_THE_LEFT, axis=1)
        chunks.append(_chunk(b"IDAT", packer.compress(filtered.tobytes())))
    return b"".join([*chunks, _chunk(b"IDAT", packer.flush()), _chunk(b"IEND", b"")])
