"""Names and finds files, and writes them without ever leaving half of one."""

import contextlib
import glob
import itertools
import os
import re
import secrets
import shutil
import stat
import time
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from game.files.errors import InputError

_DRAFT = re.compile(r"\..+\.\d+\.tmp")
_ABANDONED_AFTER = 60.0  # seconds; a write takes far less, so another game's is never disturbed
_WAITS_FOR_READERS = (0.01, 0.03, 0.1, 0.3)  # seconds


def write_atomically(path: Path, content: str | bytes, durable: bool = True) -> None:
    """`durable` waits for the disk, which a cache need not."""
    with replacing(path, durable) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


@contextlib.contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[BinaryIO]:
    """What is written takes the file's place in one step at the end, so a kill or a full disk leaves the old.

    A symbolic link, a pipe or a device stays what it is. Another hard link keeps the old contents.
    """
    if not path.name:
        raise InputError(path, "cannot be written: it is a folder.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        real = Path(os.path.realpath(path))
        with _draft(real, durable) if real.is_file() or not path.exists() else path.open("wb") as file:
            yield file
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}.") from None


@contextlib.contextmanager
def _draft(path: Path, durable: bool) -> Iterator[BinaryIO]:
    # The name is cut, so that the draft of a very long one is still possible.
    start = f".{path.name[:50]}"
    clear_drafts(path.parent, f"{glob.escape(start)}.*")
    draft = path.with_name(f"{start}.{secrets.randbits(32)}.tmp")
    try:
        with draft.open("wb") as file:
            with contextlib.suppress(OSError):  # There may be no old file, or no modes on this disk.
                shutil.copymode(path, draft)
            yield file
            file.flush()
            if durable:
                os.fsync(file.fileno())
        # Windows will not replace a file that is open, but most readers soon let go.
        for wait in _WAITS_FOR_READERS:
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(wait)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def find_files(folder: Path, pattern: str) -> list[Path]:
    """Sorted, and without hidden files unless the pattern asks. What cannot be listed counts as empty.

    Pipes and devices are left out, since opening one may wait for ever.
    """
    # Path.glob raises an error for a folder that cannot be read.
    found = (folder / name for name in glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    return sorted(path for path in found if not is_special(path))


def is_special(path: Path) -> bool:
    """Whether it is there, and neither a regular file nor a folder."""
    try:
        return stat.S_IFMT(path.stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR)
    except OSError:
        return False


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
