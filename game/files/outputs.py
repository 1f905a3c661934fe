"""Keeps a command from writing over a file that it reads, or two of its outputs into one file.

A vehicle names a model, a dyno file and a sound, and a track names vehicles, so only the readers know all
that a command reads. Each of them notes it here.
"""

import contextlib
import os
import stat
import sys
from collections.abc import Mapping
from pathlib import Path

from game.files.errors import InputError

_inputs: set[Path] = set()


def note_input(path: Path) -> None:
    _inputs.add(path)


def forget_inputs() -> None:
    _inputs.clear()


def check_outputs(outputs: Mapping[str, Path]) -> None:
    """Takes each by the option that names it. Call it before a long run, so that the run is not lost."""
    taken = dict.fromkeys(map(_identity, _inputs), "an input")
    for option, path in outputs.items():
        identity = _identity(path)
        if identity and identity in taken:
            cause = f"is {taken[identity]} as well, and {option} would write over it. Choose another name."
            raise InputError(path, cause)
        taken[identity] = f"the file of {option}"
    for path in outputs.values():
        _check_writable(path)


def _identity(path: Path) -> object:
    """The same for every name of one file. None for a device such as the null one, which all may share."""
    try:
        real = os.path.realpath(path)
    except ValueError:
        return None
    for name in (path, Path(real)):
        with contextlib.suppress(OSError):
            status = name.stat()
            return None if stat.S_ISCHR(status.st_mode) else (status.st_dev, status.st_ino or real)
    # Windows and macOS take no notice of case.
    return real if sys.platform == "linux" else real.casefold()


def _check_writable(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        folder = path.is_dir()
    except OSError as error:
        raise InputError(path, f"cannot be written: {error.strerror}.") from None
    if folder:
        raise InputError(path, "cannot be written: it is a folder.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(path, "cannot be written: Permission denied.")
