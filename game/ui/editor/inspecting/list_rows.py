"""Rows for a colour, and for a list that can grow and shrink."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.files.errors import InputError, printable, quoted
from game.ui.gui import Gui
from game.ui.screens.naming import Naming
from game.ui.widgets.menu import Row, chooser

SWATCHES = {
    "e8503a": "Red",
    "f0922e": "Orange",
    "f4c23a": "Yellow",
    "d8b440": "Sulphur",
    "8cac48": "Lime",
    "648c44": "Moss",
    "2f6650": "Pine",
    "2fa8b0": "Teal",
    "3a8ad8": "Blue",
    "7a5cc8": "Violet",
    "f6b3c4": "Pink",
    "88443c": "Rust",
    "b08a5e": "Wood",
    "f4f0e6": "White",
    "8c8c98": "Grey",
    "34343f": "Black",
}
"""For a pad, which cannot type a colour's code."""


def colour_row(
    gui: Gui, label: str, now: str | None, change: Callable[[str | None], object], may_be_unset: bool = False
) -> Row:
    def typed(text: str) -> None:
        if may_be_unset and text.lower() == "auto":
            change(None)
        elif re.fullmatch("#?[0-9a-f]{6}", text.lower()):
            change(text.lower().removeprefix("#"))
        else:
            raise InputError(label, f"{quoted(text)} should be six hexadecimal digits, such as e8503a.")

    def name(code: str | None) -> str:
        return SWATCHES.get(code, printable(code)) if code else "Auto"

    options = [*([None] if may_be_unset else []), *SWATCHES]
    row = chooser(label, options, now, change, name, "Choose this row to type a code, such as e8503a.")
    return replace(row, act=lambda: gui.screens.push(Naming(gui, label, now or "auto", typed, 16, "Set")))


def list_rows(
    items: Sequence[Any],
    change: Callable[[list[Any]], object],
    limits: tuple[int, int],
    about: str,
    noun: str,
    rows_of: Callable[[str, Any, Callable[[Any], object]], Sequence[Row]],
    add: Callable[[Callable[[Any], object]], object],
) -> Iterator[Row]:
    """`rows_of` takes an item's label, its value and its setter. `add` is given what takes the new item."""

    def set_item(index: int, item: Any) -> None:
        change([*items[:index], item, *items[index + 1 :]])

    for index, item in enumerate(items):
        yield from rows_of(f"{noun.capitalize()} {index + 1}", item, partial(set_item, index))
    if len(items) < limits[1]:
        yield Row(f"Add a {noun}", partial(add, partial(set_item, len(items))), about=about)
    if len(items) > limits[0]:
        yield Row(f"Remove the last {noun}", lambda: change(list(items[:-1])), about=about)
