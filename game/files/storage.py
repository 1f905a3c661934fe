"""Names and finds files, and writes them without ever leaving half of one."""

import contextlib
import glob
import itertools
import os
import re
import shutil
import stat
import time
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from game.files.errors import InputError

_DRAFT = re.compile(r"\..+\.\d+\.tmp")
_ABANDONED_AFTER = 60.0  # seconds; a write takes far less, so another game's is never disturbed
_WAITS_FOR_READERS = (0.01, 0.03, 0.1)  # seconds


def write_atomically(path: Path, content: str | bytes, durable: bool = True) -> None:
    """Replaces the file in one step, so a kill in mid-save leaves the old one.

    A link, a pipe or a device stays what it is, and is written through. `durable` waits for the disk, which
    a cache need not.
    """
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if not path.name:
        raise InputError(path, "cannot be written: it is a folder.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if _can_be_replaced(path):
            _replace(Path(os.path.realpath(path)), data, durable)
        else:
            path.write_bytes(data)
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}.") from None


def _can_be_replaced(path: Path) -> bool:
    try:
        status = path.stat()
    except FileNotFoundError:
        return True
    return stat.S_ISREG(status.st_mode) and status.st_nlink == 1


def _replace(path: Path, data: bytes, durable: bool) -> None:
    # The name is cut, so that the draft of a very long one is still possible.
    start = f".{path.name[:50]}"
    clear_drafts(path.parent, f"{glob.escape(start)}.*")
    draft = path.with_name(f"{start}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        # Windows will not replace a file that is open. Most readers soon let go; others let it be written.
        for wait in _WAITS_FOR_READERS:
            try:
                draft.replace(path)
                return
            except PermissionError:
                time.sleep(wait)
        shutil.copyfile(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def find_files(folder: Path, pattern: str) -> list[Path]:
    """Sorted, and without hidden files unless the pattern asks. What cannot be listed counts as empty."""
    # Path.glob raises an error for a folder that cannot be read.
    return sorted(folder / name for name in glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207


def clear_drafts(folder: Path, pattern: str) -> None:
    for path in find_files(folder, pattern):
        if _DRAFT.fullmatch(path.name):
            remove_if_abandoned(path)


def remove_if_abandoned(path: Path) -> None:
    with contextlib.suppress(OSError):
        if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
            path.unlink()


def set_aside(path: Path) -> str:
    """Moves a damaged file out of the way, and returns a sentence that says where it is now."""
    names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in itertools.count())
    aside = next(name for name in names if not stamp(name))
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
    name = re.sub("-+", "-", "".join(_letters_or_dashes(words.lower()))).strip("-")[:40]
    return f"{name}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name


def _letters_or_dashes(text: str) -> Iterator[str]:
    """Accents, vowel signs and joiners belong to the letter before them."""
    in_word = False
    for letter in text:
        attached = unicodedata.category(letter).startswith("M") or letter in "\u200c\u200d"
        in_word = letter.isalnum() or letter == "_" or (in_word and attached)
        yield letter if in_word else "-"


def dated_path(folder: Path, label: str, suffix: str) -> Path:
    """An unused path whose name starts with the date and time."""
    return unused_path(folder, f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_name(label)}", suffix)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """Adds -2, -3 and so on to a name that is taken."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{each}{suffix}" for each in stems)
    return next(path for path in paths if not stamp(path))
