"""The log of an unexpected error. It imports little, because what broke may be an import."""

import platform
import sys
import traceback

from game import VERSION
from game.files.errors import InputError, printable
from game.files.paths import player_folder
from game.files.storage import dated_path, write_atomically


def write_log(error: Exception, renderer: str = "") -> str:
    """Returns words that say what happened, and where the log is."""
    log = dated_path(player_folder() / "logs", "error", ".txt")
    machine = f"Sidestep {VERSION}, Python {platform.python_version()}, {sys.platform} {platform.machine()}"
    trace = "".join(traceback.format_exception(error))
    words = printable(f"Sidestep met an unexpected error ({type(error).__name__}: {error}).")
    try:
        write_atomically(log, f"{machine}\n{renderer}\n{trace}")
    except InputError as failure:
        return f"{words} {failure}\n{trace}"
    return f"{words} The log is {log}."
