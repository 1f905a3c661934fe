"""The names and the lines of help that the window gives to files' keys and values.

models/words/ lists them by group, as `id: Name` or `id: Name | Line of help`. A group is its names' context.
"""

from functools import cache
from typing import NamedTuple

import yaml

from game import language
from game.files.errors import printable
from game.files.paths import MODELS
from game.language import _


class Words(NamedTuple):
    name: str
    about: str = ""


@cache
def english_words() -> dict[str, dict[str, Words]]:
    """By group and id."""
    loader, groups = getattr(yaml, "CBaseLoader", yaml.BaseLoader), dict[str, dict[str, str]]()
    for path in sorted((MODELS / "words").glob("*.yaml")):
        groups |= yaml.load(path.read_bytes(), loader)
    return {
        group: {key: Words(*line.split(" | ")) for key, line in lines.items()}
        for group, lines in groups.items()
    }


def words_of(group: str, *ids: str) -> Words:
    """For the first id that the group has. A key that has none is a KeyError."""
    listed = english_words()[group]
    name, about = listed[next((each for each in ids if each in listed), ids[0])]
    return Words(language.pgettext(group, name), about and _(about))


def name_of(group: str, value: str) -> str:
    """A value that the game does not know, which a player's file may have, stays as it was typed."""
    return words_of(group, value).name if value in english_words()[group] else printable(value)
