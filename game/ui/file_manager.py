"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from game.files.errors import InputError, printable
from game.language import translatable
from game.language.remarks import Remark


def open_folder(folder: Path) -> None:
    """It is made if it is not there yet."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            process = subprocess.Popen([opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
            # Some openers last as long as their window.
            threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        sentence = translatable("{folder} could not be opened from here. Find it in your file manager.")
        raise InputError(
            folder, Remark("could not be opened.", sentence, folder=printable(str(folder)))
        ) from None
