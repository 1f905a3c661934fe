"""Tells the words that should have been translated from those that are the same in every language."""

import re
from datetime import timedelta
from functools import cache

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.languages.installed import SHIPPED_NAMES
from game.race.cast import CAST
from game.track.daily import today, track_of

_WORD = re.compile(r"[A-Za-z]{2,}")
_NOT_WORDS = re.compile(
    r"^\[[a-z_]+(:.*?)?\]|\[\w+\.[^\]]*\]|\S*(\w\.\w*[a-z]|\w[/\\]\w\w)\S*|#?\b[0-9a-fA-F]{6}\b"
)
"""A file's key that was asked for, paths, files and colours."""
_SYMBOLS = "Sidestep LB RB LT RT LS RS ZL ZR Esc Ctrl Alt Tab GPX CSV PNG UDP UTC WASD rpm mph kN rad ru_XA"


@cache
def _names() -> set[str]:
    vehicles = (load_shipped(each).spec.name for each in shipped_vehicles())
    names = [_SYMBOLS, *vehicles, *CAST, *(name[:2] for name in CAST), *SHIPPED_NAMES.values()]
    return {word.lower() for name in names for word in _WORD.findall(name)}


@cache
def _name_of_the_road(days_ago: int) -> str:
    return track_of(today() - timedelta(days_ago))["name"]


def untranslated(text: str) -> list[str]:
    """In the pseudo-language, which has no plain letters."""
    # That row is in English too, for a player who cannot read the language in use.
    text = _NOT_WORDS.sub("", text.removesuffix(" · Language"))
    words = [word for word in _WORD.findall(text) if word.lower() not in _names()]
    for days_ago in range(8):
        words = [word for word in words if word not in _name_of_the_road(days_ago).split()]
    return words
