"""On the bare bones of a program: a header, its code, and a last segment that holds the signature."""

import struct

import pytest

from tools.mac_signature import CPUS, find_slice, is_sound, mend_signatures, signed


def segment(name, offset, size):
    return struct.pack("<II16s4Q4I", 0x19, 72, name, offset, size, offset, size, 1, 1, 0, 0)


def thin():
    commands = segment(b"__TEXT", 0, 0x4000) + segment(b"__LINKEDIT", 0x4000, 0)
    commands += struct.pack("<4I", 0x1D, 16, 0x4000, 0)
    header = struct.pack("<8I", 0xFEEDFACF, CPUS["arm64"], 0, 2, 3, len(commands), 0, 0)
    return signed((header + commands).ljust(0x4000, b"c"), "arm64", "stub")


def universal():
    table = struct.pack(">7I", 0xCAFEBABE, 1, CPUS["arm64"], 0, 0x4000, len(thin()), 14)
    return table.ljust(0x4000, b"\0") + thin()


@pytest.mark.parametrize("make", [thin, universal])
def test_a_frozen_program_is_signed_again_over_all_of_it_and_nothing_moves(make, tmp_path):
    stub, game = make(), b"the game" * 999
    frozen = stub.replace(b"cccc", b"edit", 1) + game
    assert is_sound(stub, "arm64") and not is_sound(frozen, "arm64")
    (tmp_path / "Sidestep").write_bytes(frozen)
    mend_signatures(tmp_path, "arm64")
    mended = (tmp_path / "Sidestep").read_bytes()
    part = find_slice(mended, "arm64")
    assert is_sound(mended, "arm64") and mended.index(game) == len(stub)
    assert part.start + part.size == len(mended)
    assert not is_sound(mended.replace(b"game", b"lame", 1), "arm64")
