"""Keys and buttons as characters, which the window's text draws as caps and glyphs.

Each is one character of Unicode's private plane, so it can stand in any sentence, and no line breaks in it.
"""

from functools import cache
from typing import Literal, NamedTuple

Shape = Literal["key", "round", "pill", "shoulder", "trigger", "stick", "dpad", "mouse", "wheel", "pedal"]
_FIRST = 0xF0000


class Symbol(NamedTuple):
    name: str
    """In plain words, for where nothing can be drawn."""
    shape: Shape
    text: str
    mark: str
    """A drawing on the shape, or the direction or part of it that is meant."""


_known: dict[str, Symbol] = {}


@cache
def symbol(name: str, shape: Shape, text: str = "", mark: str = "") -> str:
    letter = chr(_FIRST + len(_known))
    _known[letter] = Symbol(name, shape, text, mark)
    return letter


def symbol_of(letter: str) -> Symbol | None:
    return _known.get(letter)


def key_cap(text: str) -> str:
    return symbol(text, "key", text)


def spelled(text: str) -> str:
    """With each symbol's name in its place."""
    return "".join(_known[letter].name if letter in _known else letter for letter in text)


MOUSE_LEFT = symbol("Click", "mouse", mark="left")
MOUSE_RIGHT = symbol("Right click", "mouse", mark="right")
MOUSE_WHEEL = symbol("Mouse wheel", "mouse", mark="wheel")
MOUSE_MOVE = symbol("Mouse", "mouse")
LEFT_STICK = symbol("Left stick", "stick", "L")
RIGHT_STICK = symbol("Right stick", "stick", "R")
