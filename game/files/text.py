"""Reads text as editors and spreadsheets really save it."""

import io
import os
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer

from game.files.errors import InputError, UnreadableError
from game.files.outputs import note_input

MEGABYTE = 1 << 20
_ENCODINGS = {"utf_8": 0, "utf_32": 0, "utf_16": 1, "cp1252": 2, "utf_16_le": 3, "utf_16_be": 3}
"""Each with its rank. A file of a few words fits several, and then the lowest rank wins."""
_NOT_TEXT = "is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as plain text or CSV (UTF-8)."


def read_text(path: Path, max_bytes: int = MEGABYTE) -> str:
    """The file's text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    return "".join(read_pieces(path, max_bytes))


def read_pieces(path: Path, max_bytes: int) -> Iterator[str]:
    """What `read_text` gives, about a megabyte at a time, so that a large file is held only as bytes."""
    yield from decoded_pieces(path, read_bytes(path, max_bytes))


def decoded_pieces(origin: object, content: bytes) -> Iterator[str]:
    with io.TextIOWrapper(io.BytesIO(content), _encoding(origin, content)) as file:
        while piece := file.read(MEGABYTE):
            if "\0" in piece:
                raise InputError(origin, _NOT_TEXT)
            # Joined files have a byte-order mark in the middle, and DOS tools append 0x1A as an end mark.
            yield piece.replace("\ufeff", "").replace("\x1a", "")


def _encoding(origin: object, content: bytes) -> str:
    # The default threshold refuses numbers and symbols as too unlike prose; this one refuses control codes.
    # A declared encoding is not believed, because editors leave an XML declaration as it was.
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=list(_ENCODINGS), threshold=2.0, preemptive_behaviour=False
    )
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not fitting:
        raise InputError(origin, _NOT_TEXT)
    # UTF-16 in the wrong byte order turns plain letters into rare ones, which are longer in UTF-8.
    return min(
        fitting, key=lambda name: (_ENCODINGS[name], len(content[:400].decode(name, "ignore").encode()))
    )


def read_bytes(path: Path, max_bytes: int) -> bytes:
    note_input(path)
    too_large = InputError(path, f"is larger than the limit of {max_bytes / MEGABYTE:g} MB.")
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > max_bytes:
                raise too_large
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableError(path, error) from None
    except ValueError:
        raise InputError(ascii(str(path)), "is not a possible file name.") from None
    # A pipe has no size to ask for beforehand.
    if len(content) > max_bytes:
        raise too_large
    return content
