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
    """The file's modification time and size, to notice a change by. None if there is no such file."""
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
    """An unused path whose name starts with the date and time."""
    return unused_path(folder, f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_name(label)}", suffix)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """Adds -2, -3 and so on to a name that is taken."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{each}{suffix}" for each in stems)
    return next(path for path in paths if not stamp(path))
