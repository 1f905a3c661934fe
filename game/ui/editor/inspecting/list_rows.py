"""Rows for a colour, and for a list that can grow and shrink."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.language import _, translatable
from game.track.editing.values import refusal
from game.ui.editor.inspecting.number_row import auto_name, is_auto
from game.ui.gui import Gui
from game.ui.names import Words, name_of
from game.ui.screens.naming import Naming
from game.ui.widgets.rows import Row, chooser

SWATCHES = {
    "e8503a": "red",
    "f0922e": "orange",
    "f4c23a": "yellow",
    "d8b440": "sulphur",
    "8cac48": "lime",
    "648c44": "moss",
    "2f6650": "pine",
    "2fa8b0": "teal",
    "3a8ad8": "blue",
    "7a5cc8": "violet",
    "f6b3c4": "pink",
    "88443c": "rust",
    "b08a5e": "wood",
    "f4f0e6": "white",
    "8c8c98": "grey",
    "34343f": "black",
}
"""By code, their ids among the colours' names."""
_LISTS = {
    "props": (translatable("Add a prop"), translatable("Remove the last prop")),
    "tints": (translatable("Add a colour"), translatable("Remove the last colour")),
    "needs": (translatable("Add a need"), translatable("Remove the last need")),
    "through": (translatable("Add a point"), translatable("Remove the last point")),
}


def colour_row(
    gui: Gui,
    words: Words,
    now: str | None,
    change: Callable[[str | None], object],
    may_be_unset: bool = False,
) -> Row:
    def typed(text: str) -> None:
        if may_be_unset and is_auto(text):
            change(None)
        elif re.fullmatch("#?[0-9a-f]{6}", text.lower()):
            change(text.lower().removeprefix("#"))
        else:
            raise refusal(
                translatable("A code has six digits, two each for red, green and blue, such as E8503A.")
            )

    def name(code: str | None) -> str:
        return (
            name_of("colour", SWATCHES[code])
            if code in SWATCHES
            else f"#{code.upper()}"
            if code
            else auto_name()
        )

    row = chooser(words.name, [*([None] if may_be_unset else []), *SWATCHES], now, change, name, words.about)
    ask = partial(Naming, gui, words.name, now or auto_name(), typed, 16, _("Done"))
    return replace(row, act=lambda: gui.screens.push(ask()))


def list_rows(
    key: str,
    items: Sequence[Any],
    change: Callable[[list[Any]], object],
    limits: tuple[int, int],
    rows_of: Callable[[int, Any, Callable[[Any], object]], Sequence[Row]],
    add: Callable[[Callable[[Any], object]], object],
) -> Iterator[Row]:
    """`rows_of` takes an item's number, its value and its setter. `add` is given what takes the new item."""

    def set_item(index: int, item: Any) -> None:
        change([*items[:index], item, *items[index + 1 :]])

    for index, item in enumerate(items):
        yield from rows_of(index + 1, item, partial(set_item, index))
    if len(items) < limits[1]:
        yield Row(_(_LISTS[key][0]), partial(add, partial(set_item, len(items))))
    if len(items) > limits[0]:
        yield Row(_(_LISTS[key][1]), lambda: change(list(items[:-1])))
