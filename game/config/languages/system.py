"""The languages that the player has asked their system for, the first choice first."""

import ctypes
import locale
import os
import plistlib
import sys
from pathlib import Path


def system_languages() -> list[str]:
    """As the system spells them: de_AT.UTF-8, pt-BR or zh-Hans-CN."""
    if sys.platform == "win32":
        return _of_windows()
    # A program that the Finder starts has no LANG.
    return (_of_macos() if sys.platform == "darwin" else []) or _of_the_environment()


def utf8_environment() -> dict[str, str]:
    """LC_ALL hides the language of LANG, so LANGUAGE carries that on."""
    return {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ":".join(_of_the_environment())}


def _of_the_environment() -> list[str]:
    """By gettext's rule: LANGUAGE lists choices, and counts only if a locale is set."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if chosen in ("C", "POSIX"):
        return []
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), chosen]


def _of_windows() -> list[str]:
    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 (mypy knows it only on Windows)
    name = locale.windows_locale.get(kernel.GetUserDefaultUILanguage())
    return [name] if name else []


def _of_macos() -> list[str]:
    try:
        preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(each) for each in plistlib.loads(preferences)["AppleLanguages"]]
    except (OSError, ValueError, KeyError):
        return []
