"""Reads text as editors and spreadsheets really save it, and writes without ever leaving half a file."""

import codecs
import os
from pathlib import Path

from game.config.errors import InputError

MEGABYTE = 1 << 20


def read_text(path: Path, max_bytes: int = MEGABYTE) -> str:
    """The file's text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise InputError(path, "there is no such file.") from None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}.") from None
    if len(raw) > max_bytes:
        raise InputError(path, f"is larger than the limit of {max_bytes / MEGABYTE:g} MB.")
    text = _decode(raw)
    if text is None or "\0" in text:
        raise InputError(path, "is not a text file. Save it as plain text (UTF-8).")
    # 0x1A is the end mark that DOS tools append.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str | None:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif raw[1:8:2] == b"\0\0\0\0":
        encodings = ["utf-16-le"]
    elif raw[0:8:2] == b"\0\0\0\0":
        encodings = ["utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252", "latin-1"]
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replaces the file in one step, so a kill in mid-save leaves the old one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}.") from None
