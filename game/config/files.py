"""Reads text as editors and spreadsheets really save it, and writes without ever leaving half a file."""

import codecs
import io
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from game.config.errors import InputError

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


def write_atomically(path: Path, content: str | bytes, durable: bool = True) -> None:
    """Replaces the file in one step, so a kill in mid-save leaves the old one.

    `durable` waits for the disk, which a cache need not.
    """
    if not path.name:
        raise InputError(path, "cannot be written: it is a folder.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}.") from None


def set_aside(path: Path) -> str:
    """Moves a damaged file out of the way, and returns a sentence that says where it is now."""
    names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in itertools.count())
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError as error:
        return f"It could not be set aside: {error.strerror}."
    return f"It was set aside as {aside.name}."


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes when the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def file_name(words: str) -> str:
    """A player's words as a file name that is safe on every platform. Empty if nothing is left of them."""
    name = re.sub(r"[^\w]+", "-", words.lower()).strip("-")[:40]
    return f"{name}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name
