"""Puts a notice that the window shows back into English, for the console."""

import re
from string import Formatter

from game.language.messages import current_language


def _filled_as(english: str, translation: str, text: str) -> str | None:
    """The English, filled with the values that make `text` of the translation."""
    parts = [(literal, name) for literal, name, _spec, _conversion in Formatter().parse(translation)]
    if not all(literal in text for literal, _name in parts) or not any(literal for literal, _name in parts):
        return None
    names = [name for _literal, name in parts if name is not None]
    pattern = "".join(re.escape(literal) + "(.*?)" * (name is not None) for literal, name in parts)
    if not (found := re.fullmatch(pattern, text, re.DOTALL)):
        return None
    values = dict(zip(names, map(english_of, found.groups()), strict=True))
    return re.sub(r"\{(\w*)[^{}]*\}", lambda field: values.get(field[1], ""), english)


def english_of(text: str) -> str:
    """Text that no translation explains stays as it is."""
    texts = current_language().texts
    # The longest explains the most.
    for key in sorted(texts, key=lambda each: -len(texts[each])):
        if isinstance(key, str) and (english := _filled_as(key, texts[key], text)) is not None:
            return english
    return text
