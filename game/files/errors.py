"""The one error that bad input raises. The command line prints it and exits 2."""

import difflib
import re
from collections.abc import Iterable

_LONGEST_QUOTE = 60
_MOST_OPTIONS_LISTED = 24


class InputError(Exception):
    """Names the file, the place in it and the cause, in words meant for the player."""

    def __init__(self, origin: object, cause: str, line: int | None = None) -> None:
        place = f"{origin}, line {line}" if line else str(origin)
        super().__init__(printable(f"{place}: {cause}"))
        self.cause = cause
        self.key: tuple[str, ...] = ()
        """The path of the key that is to blame, where there is one."""


class UnreadableError(InputError):
    """The system will not open the file just now. It may be sound, and must be left alone."""

    def __init__(self, path: object, error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        super().__init__(path, "there is no such file." if missing else f"cannot be read: {error.strerror}.")


def quoted(value: object) -> str:
    """A player's value, short and free of control characters, to show in a message."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def suggestion(word: object, options: Iterable[str]) -> str:
    """A sentence that offers the nearest option, or lists them all when none is near."""
    choices = list(options)
    # Any two flags have their dashes in common, so they must be more alike.
    nearest = difflib.get_close_matches(
        str(word).lower()[:_LONGEST_QUOTE], choices, n=1, cutoff=0.7 if str(word).startswith("--") else 0.6
    )
    if nearest:
        return f"Did you mean '{nearest[0]}'?"
    more = ", ..." if len(choices) > _MOST_OPTIONS_LISTED else "."
    return f"Choose from: {', '.join(choices[:_MOST_OPTIONS_LISTED])}{more}"


def encodable(text: str) -> str:
    """Python holds a file name's bytes that are not UTF-8 as codes that no file or library takes."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def printable(text: str) -> str:
    """Replaces control characters, so that text from a shared file cannot send codes to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in encodable(text))
