"""Names files, and writes them without ever leaving half of one."""

import itertools
import os
import re
from datetime import datetime
from pathlib import Path

from game.files.errors import InputError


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


def dated_path(folder: Path, label: str, suffix: str) -> Path:
    """One that is not taken."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_name(label)}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not stamp(path))
