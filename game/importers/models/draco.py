"""Reads how large a Draco stream says it is. Its decoder would take that much memory before any check."""

import struct
from io import BytesIO

_MESH, _EDGEBREAKER, _HAS_METADATA = 1, 1, 0x8000


def draco_counts(content: bytes) -> tuple[int, int]:
    """Its vertices and its triangles. glTF allows only meshes, in version 2.2 of the stream."""
    stream = BytesIO(content)
    *kind, method, flags = struct.unpack("<5s4BH", stream.read(11))
    if kind != [b"DRACO", 2, 2, _MESH]:
        raise ValueError(kind)
    if flags & _HAS_METADATA:
        for _ in range(_number(stream)):
            _number(stream)  # The attribute that it is about.
            _skip_metadata(stream)
        _skip_metadata(stream)
    if method == _EDGEBREAKER:
        stream.read(1)  # How the mesh is traversed.
        return _number(stream), _number(stream)
    triangles = _number(stream)
    return _number(stream), triangles


def _number(stream: BytesIO) -> int:
    """Seven bits a byte, the lowest first. The eighth says that more follow."""
    number = 0
    for shift in range(0, 35, 7):
        (byte,) = stream.read(1)
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            return number
    raise OverflowError


def _skip_metadata(stream: BytesIO) -> None:
    """Named values, and then named sections of the same form."""
    for _ in range(_number(stream)):
        stream.read(stream.read(1)[0])
        stream.read(_number(stream))
    for _ in range(_number(stream)):
        stream.read(stream.read(1)[0])
        _skip_metadata(stream)
