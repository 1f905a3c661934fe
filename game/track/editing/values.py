"""A track's values as plain data. A change makes a new copy that shares the rest, so undo costs little."""

from collections.abc import Iterable
from typing import Any

from game.files.document import KeyPath
from game.files.errors import InputError
from game.language.remarks import Field, Remark

Data = dict[str, Any]
ROADS = "main", "roads"
ROUTES = (*ROADS, "relay", "rough", "water")
"""The keys under which a track's ways lie."""
OUTLINES = "coasts", "plateaus", "cliffs"


def value_at(data: Any, path: KeyPath) -> Any:
    """None where there is none."""
    for key in path:
        if isinstance(data, list):
            data = data[int(key)] if key.isdigit() and int(key) < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    """None removes a key or an item, and a section or list that is left empty goes too."""
    if not path:
        return value
    key, value = path[0], with_value(value_at(data, path[:1]), path[1:], value)
    gone = value is None or value in ([], {})
    if isinstance(data, list):
        return [*data[: int(key)], *([] if gone else [value]), *data[int(key) + 1 :]]
    if gone:
        return {each: kept for each, kept in (data or {}).items() if each != key}
    return {**(data or {}), key: value}


def with_item(data: Data, path: KeyPath, item: Any, index: int | None = None) -> tuple[Data, KeyPath]:
    """Adds to a list, by default at its end. Also returns the item's path."""
    items = value_at(data, path) or []
    index = len(items) if index is None else index
    return with_value(data, path, [*items[:index], item, *items[index:]]), (*path, str(index))


def rounded(number: float, digits: int = 0) -> float:
    """Rounded, and whole where it can be, as a person would write it."""
    rounded = round(float(number), digits)
    return int(rounded) if rounded.is_integer() else rounded


def rounded_place(place: Iterable[float], digits: int = 0) -> list[float]:
    return [rounded(each, digits) for each in place]


def without_texts(data: Data) -> Data:
    """Without the words, which change nothing that is built."""
    return {key: value for key, value in data.items() if key not in ("name", "about")}


def refusal(sentence: str, **fields: Field) -> InputError:
    """Why the editor does not make a change."""
    return InputError("the editor", Remark.of(sentence, **fields))
