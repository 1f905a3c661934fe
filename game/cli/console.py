"""Standard output and error, and a message box for the program that has neither."""

import ctypes
import io
import os
import subprocess
import sys

_ERROR_ICON = 0x10
_ALERT = 'on run argv\ndisplay alert "Sidestep" message (item 1 of argv) as critical\nend run'


class Console:
    def __init__(self) -> None:
        self._unseen = sys.stderr is None or _opened_from_finder()
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is None:
                # A Windows program that has no console has no streams either.
                setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
            elif isinstance(stream, io.TextIOWrapper):
                # Into a file or a pipe, Windows would use a code page that holds one alphabet.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    def report_failure(self, words: str) -> None:
        print(words, file=sys.stderr)
        if self._unseen:
            _show_message_box(words)


def _opened_from_finder() -> bool:
    """Then the parent is launchd, and what is printed goes nowhere."""
    return sys.platform == "darwin" and hasattr(sys, "frozen") and os.getppid() == 1


def _show_message_box(words: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, words, "Sidestep", _ERROR_ICON)
    elif sys.platform == "darwin":
        subprocess.run(["/usr/bin/osascript", "-e", _ALERT, "--", words], check=False)
