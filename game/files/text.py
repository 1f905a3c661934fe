"""Reads text as editors and spreadsheets really save it."""

import codecs
import io
import os
from collections.abc import Iterator
from pathlib import Path

from game.files.errors import InputError

MEGABYTE = 1 << 20
_NOT_TEXT = "is not a text file. Save it as plain text or CSV (UTF-8)."


def read_text(path: Path, max_bytes: int = MEGABYTE) -> str:
    """The file's text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    return "".join(read_pieces(path, max_bytes))


def read_pieces(path: Path, max_bytes: int) -> Iterator[str]:
    """What `read_text` gives, about a megabyte at a time, for files too large to hold at once."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    for raw in _blocks(path, max_bytes):
        decoder = decoder or codecs.getincrementaldecoder(_encoding(raw))()
        last = len(raw) < MEGABYTE
        try:
            text = decoder.decode(raw, last)
        except UnicodeError:
            if not isinstance(decoder, codecs.getincrementaldecoder("utf-8")):  # type: ignore[arg-type]
                raise InputError(path, _NOT_TEXT) from None
            text = (decoder.getstate()[0] + raw).decode("cp1252", errors="replace")
            decoder.reset()
        if "\0" in text:
            raise InputError(path, _NOT_TEXT)
        # Joined files have a byte-order mark in the middle, and 0x1A is the end mark that DOS tools append.
        yield line_ends.decode(text, last).replace("\ufeff", "").replace("\x1a", "")


def _blocks(path: Path, max_bytes: int) -> Iterator[bytes]:
    """Full megabytes, and then one shorter block."""
    too_large = InputError(path, f"is larger than the limit of {max_bytes / MEGABYTE:g} MB.")
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > max_bytes:
                raise too_large
            # A pipe has no size to ask for.
            for done in range(0, max_bytes + 1, MEGABYTE):
                raw = file.read(MEGABYTE)
                if done + len(raw) > max_bytes:
                    raise too_large
                yield raw
                if len(raw) < MEGABYTE:
                    return
    except FileNotFoundError:
        raise InputError(path, "there is no such file.") from None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}.") from None
    except ValueError:
        raise InputError(ascii(str(path)), "is not a possible file name.") from None


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows itself by the zero in each Latin letter.
    head = start[:256]
    if head[1::2].count(0) > len(head) / 4:
        return "utf-16-le"
    return "utf-16-be" if head[0::2].count(0) > len(head) / 4 else "utf-8"
