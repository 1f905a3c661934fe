"""Reads a PNG that anyone may have made, and encodes one a band of rows at a time.

To encode, Panda3D needs the whole picture at six bytes a pixel, which for a photo from a 4K screen is 800 MB.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np
from panda3d.core import ATS_none, PNMImage, StringStream, Texture

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DIFFERENCE_TO_THE_LEFT = 1  # the filter that a row starts with
_COLOUR_TYPES = {3: 2, 4: 6}  # by the number of channels
_NEEDED = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_BITE = 512  # bytes, which unpack to at most half a megabyte
_DAMAGED = "is a damaged PNG."


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I4s", len(content), kind) + content + struct.pack(">I", zlib.crc32(kind + content))


def encode_png(size: tuple[int, int], bands: Iterable[np.ndarray], effort: int = 3) -> bytes:
    """`bands` are rows of red, green, blue and perhaps alpha bytes, from the top down."""
    packer, bands = zlib.compressobj(effort), iter(bands)
    first = next(bands)
    header = struct.pack(">2I5B", *size, 8, _COLOUR_TYPES[first.shape[2]], 0, 0, 0)
    chunks = [_SIGNATURE, _chunk(b"IHDR", header)]
    for band in chain([first], bands):
        rows = np.diff(band, axis=1, prepend=np.uint8(0)).reshape(len(band), -1)
        filtered = np.insert(rows, 0, _DIFFERENCE_TO_THE_LEFT, axis=1)
        chunks.append(_chunk(b"IDAT", packer.compress(filtered.tobytes())))
    return b"".join([*chunks, _chunk(b"IDAT", packer.flush()), _chunk(b"IEND", b"")])


def decode_png(content: bytes, longest_side: int) -> np.ndarray:
    """Rows of red, green, blue and alpha bytes, from the top down. A ValueError says what is wrong."""
    if not content.startswith(_SIGNATURE) or content[12:16] != b"IHDR" or len(content) < 33:
        raise ValueError("is not a PNG. Save the picture as one.")
    width, height = struct.unpack_from(">2I", content, 16)
    if max(width, height) > longest_side:
        raise ValueError(f"has {width} by {height} pixels, and the limit is {longest_side} each way.")
    chunks, image, texture = list(_needed_chunks(content)), PNMImage(), Texture()
    # A pixel has at most eight bytes, and interlacing gives a row up to four filter bytes.
    if _unpacks_to_more_than(chunks, (8 * width + 4) * height):
        raise ValueError(_DAMAGED)
    if not image.read(StringStream(_SIGNATURE + b"".join(chunks)), "picture.png"):
        raise ValueError(_DAMAGED)
    if not image.has_alpha():
        image.add_alpha()
        image.alpha_fill(1)
    image.make_rgb()
    texture.auto_texture_scale = ATS_none
    texture.load(image)
    # Of a channel with 16 bits, the last byte is the high one.
    step = texture.get_component_width()
    pixels = np.frombuffer(texture.get_ram_image_as("RGBA").get_data(), np.uint8)[step - 1 :: step]
    return pixels.reshape(height, width, 4)[::-1]


def _unpacks_to_more_than(chunks: list[bytes], limit: int) -> bool:
    """Panda3D would unpack it all, which from 24 kB takes a tenth of a second."""
    unpacker, packed = zlib.decompressobj(), b"".join(each[8:-4] for each in chunks if each[4:8] == b"IDAT")
    try:
        for at in range(0, len(packed), _BITE):
            limit -= len(unpacker.decompress(packed[at : at + _BITE]))
            if limit < 0 or unpacker.eof:
                break
    except zlib.error:
        raise ValueError(_DAMAGED) from None
    return limit < 0


def _needed_chunks(content: bytes) -> Iterator[bytes]:
    """Text and colour profiles are left out: they too are packed, and may unpack to any size."""
    at, kind = len(_SIGNATURE), b""
    while kind != b"IEND":
        end, kind = at + 12 + int.from_bytes(content[at : at + 4], "big"), content[at + 4 : at + 8]
        if end > len(content) or (
            kind in _NEEDED and content[at:end] != _chunk(kind, content[at + 8 : end - 4])
        ):
            raise ValueError(_DAMAGED)
        if kind in _NEEDED:
            yield content[at:end]
        at = end
