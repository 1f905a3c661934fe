"""Ad hoc signatures for Mach-O files, made and checked with no Mac.

Apple Silicon runs only code whose every page matches the hashes in its signature. Freezing patches the signed
program and appends the game to it, and rewrites the paths in some libraries.
"""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CPUS = {"arm64": 0x0100000C, "x86_64": 0x01000007}
_FAT, _THIN = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
_SEGMENT, _SIGNATURE = 0x19, 0x1D  # load commands
_SUPERBLOB, _DIRECTORY = 0xFADE0CC0, 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256"}
_PAGE_BITS, _PAGE = 12, 4096
_AD_HOC = 0x20002  # and "as a linker signs", which claims nothing about a bundle's other files
_EXECUTABLE = 2
_HEADER = struct.Struct(">9I4B4I4Q")  # a code directory of version 2.4


class Slice(NamedTuple):
    """The code for one processor. A universal file has several."""

    start: int
    size: int
    size_field: int | None
    """Where a universal file's table holds that size."""


def find_slice(data: bytes, cpu: str) -> Slice | None:
    if data.startswith(_THIN) and struct.unpack_from("<I", data, 4)[0] == CPUS[cpu]:
        return Slice(0, len(data), None)
    if data.startswith(_FAT):
        for entry in range(8, 8 + 20 * struct.unpack_from(">I", data, 4)[0], 20):
            kind, _, start, size = struct.unpack_from(">4I", data, entry)
            if kind == CPUS[cpu]:
                return Slice(start, size, entry + 12)
    return None


def _commands(code: bytes) -> Iterator[tuple[bytes | int, int]]:
    """Each load command's kind, or a segment's name, with its place."""
    place = 32
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        kind, size, name = struct.unpack_from("<II16s", code, place)
        yield name.rstrip(b"\0") if kind == _SEGMENT else kind, place
        place += size


def _page_hashes(code: bytes, page: int = _PAGE, method: str = "sha256") -> bytes:
    return b"".join(hashlib.new(method, code[at : at + page]).digest() for at in range(0, len(code), page))


def is_sound(data: bytes, cpu: str) -> bool:
    """Whether the signature covers all that comes before it, and every hash is right. Intel needs none."""
    part = find_slice(data, cpu)
    code = data[part.start : part.start + part.size]
    if (command := dict(_commands(code)).get(_SIGNATURE)) is None:
        return cpu != "arm64"
    start, verdicts = struct.unpack_from("<I", code, command + 8)[0], []
    for entry in range(struct.unpack_from(">I", code, start + 8)[0]):
        blob = start + struct.unpack_from(">I", code, start + 16 + 8 * entry)[0]
        if struct.unpack_from(">I", code, blob)[0] == _DIRECTORY:
            first, _, _, count, limit, size, method, _, bits = struct.unpack_from(">5I4B", code, blob + 16)
            stored = code[blob + first : blob + first + count * size]
            verdicts.append(
                limit == start and stored == _page_hashes(code[:limit], 1 << bits, _HASHES[method])
            )
    return bool(verdicts) and all(verdicts)


def signed(data: bytes, cpu: str, name: str) -> bytes:
    """Nothing moves, because a frozen program knows its place in the file. The new signature goes last."""
    part = find_slice(data, cpu)
    others = (find_slice(data, other) for other in CPUS)
    if any(other and other.start > part.start for other in others):
        raise ValueError(f"{name}: its {cpu} code is not the last in the file, and so cannot grow")
    head, code = bytearray(data[: part.start]), bytearray(data[part.start :])
    code += bytes(-len(code) % 16)
    commands, identifier, pages = dict(_commands(bytes(code))), name.encode() + b"\0", -(-len(code) // _PAGE)
    first_hash = _HEADER.size + len(identifier)
    length = first_hash + 32 * pages
    wrapper = struct.pack(">5I", _SUPERBLOB, 20 + length, 1, 0, 20)
    room = len(wrapper) + length + -(len(wrapper) + length) % 16
    # The last segment grows to hold both what was appended and the signature.
    struct.pack_into("<II", code, commands[_SIGNATURE] + 8, len(code), room)
    offset = struct.unpack_from("<Q", code, commands[b"__LINKEDIT"] + 40)[0]
    size = len(code) + room - offset
    struct.pack_into("<3Q", code, commands[b"__LINKEDIT"] + 32, size + -size % 0x4000, offset, size)
    if part.size_field:
        struct.pack_into(">I", head, part.size_field, len(code) + room)
    text = struct.unpack_from("<2Q", code, commands[b"__TEXT"] + 40)
    is_program = struct.unpack_from("<I", code, 12)[0] == _EXECUTABLE
    header = _HEADER.pack(
        *(_DIRECTORY, length, 0x20400, _AD_HOC, first_hash, _HEADER.size, 0, pages, len(code)),
        *(32, 2, 0, _PAGE_BITS),  # SHA-256
        *(0, 0, 0, 0, 0),
        *(*text, is_program),
    )
    return bytes(head + code + (wrapper + header + identifier + _page_hashes(code)).ljust(room, b"\0"))


def mend_signatures(folder: Path, cpu: str) -> None:
    """Signs every file whose signature is broken, and checks it again."""
    code = [
        path for path in sorted(folder.rglob("*")) if path.is_file() and find_slice(path.read_bytes(), cpu)
    ]
    broken = [path for path in code if not is_sound(path.read_bytes(), cpu)]
    for path in broken:
        path.write_bytes(signed(path.read_bytes(), cpu, path.name))
        if not is_sound(path.read_bytes(), cpu):
            raise ValueError(f"{path}: its new signature does not match it")
    print(f"The hashes of {len(code)} {cpu} files hold. Signed anew:", *(path.name for path in broken))
