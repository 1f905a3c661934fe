"""Reads back the text and the boxes of a frame, and finds what is wrong with them."""

import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from game.ui.widgets import icons, shapes
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width
from tools.languages.pseudo import CLOSES, OPENS

_SLACK = 1.5  # units
_CUT = re.compile(r".…$")


class Text(NamedTuple):
    words: str
    box: Box
    """From the line to the top of the capitals."""
    anchor: float


class Icon(NamedTuple):
    name: str
    box: Box


class Drawn(NamedTuple):
    texts: list[Text]
    boxes: list[Box]
    icons: list[Icon]


class Reader:
    """A canvas keeps vertices, and repeats them in later frames. This notes what each lot was made from."""

    def __init__(self) -> None:
        self._made: dict[bytes, Text | Box | Icon] = {}

    @contextmanager
    def watching(self) -> Iterator[None]:
        make_text, make_box, move, made = shapes.text, shapes.box, shapes.moved, self._made
        make_icon = icons._drawn

        def text(words, x, y, size, colour, align, heavy, *rest):
            vertices = make_text(words, x, y, size, colour, align, heavy, *rest)
            if vertices and colour[3] > 0.2:
                width = text_width(words, size, heavy)
                made[vertices] = Text(words, Box(x - align * width, y - 0.38 * size, width, 0.76 * size), x)
            return vertices

        def box(x, y, width, height, *rest):
            made[vertices := make_box(x, y, width, height, *rest)] = Box(x, y, width, height)
            return vertices

        def moved(vertices, right, down):
            result = move(vertices, right, down)
            if isinstance(was := made.get(vertices), Text):
                made[result] = Text(was.words, was.box.moved(right, down), was.anchor + right)
            return result

        def icon(name, x, y, size, colour):
            vertices = make_icon(name, x, y, size, colour)
            made[vertices] = Icon(name, Box(x - size / 2, y - size / 2, size, size))
            return vertices

        text.cache_clear = make_text.cache_clear
        with patch.multiple(shapes, text=text, box=box, moved=moved), patch.object(icons, "_drawn", icon):
            yield

    def read(self, canvas: Canvas) -> Drawn:
        drawn = [self._made.get(vertices) for parts in canvas._parts for vertices in parts]
        texts, boxes, signs = (
            [each for each in drawn if isinstance(each, kind)] for kind in (Text, Box, Icon)
        )
        return Drawn(list(dict.fromkeys(texts)), boxes, signs)


def _overlap(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > _SLACK and min(one.bottom, other.bottom) - max(one.y, other.y) > _SLACK


def _sticks_out(text: Text, boxes: list[Box]) -> bool:
    """Of the topmost box that it is written on."""
    own = text.box
    under = (
        box
        for box in reversed(boxes)
        if box.y < own.y and own.bottom < box.bottom and box.x + 2 < text.anchor < box.right - 2
    )
    box = next(under, None)
    return box is not None and (own.x < box.x - _SLACK or own.right > box.right + _SLACK)


def layout_faults(drawn: Drawn, window: Box, is_whole: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """Each is a kind and the words. `is_whole` knows the messages that end in an ellipsis of their own."""
    texts, boxes, signs = drawn
    for text in texts:
        box = text.box
        yield from (
            ("over an icon", f"{text.words} | {each.name}") for each in signs if _overlap(box, each.box)
        )
        if _CUT.search(text.words) and not is_whole(text.words):
            yield "cut short", text.words
        if _overlap(box, window) and not all(
            map(window.inset(-_SLACK).holds, (box[:2], (box.right, box.bottom)))
        ):
            yield "off the screen", text.words
        elif len(text.words) > 2 and _sticks_out(text, boxes):
            yield "out of its box", text.words
    for one, other in itertools.combinations(texts, 2):
        if one.words != other.words and _overlap(one.box, other.box):
            yield "overlap", f"{one.words} | {other.words}"
    if not any(_CUT.search(each.words) for each in texts):
        yield from (("lines lost", words) for words in _unclosed(texts))


def _unclosed(texts: list[Text]) -> list[str]:
    """The pseudo-language's messages whose last lines were never drawn."""
    opened: list[str] = []
    # A medal shows only the first letter of its name.
    for text in (each for each in texts if len(each.words) > 1):
        for letter in text.words:
            if letter == OPENS:
                opened.append(text.words)
            elif letter == CLOSES and opened:
                opened.pop()
    return opened
