"""Running state as lists, numbers and texts, and back. The way back is checked against the type hints."""

import dataclasses
import math
from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from panda3d.core import LMatrix4, LVecBase2, LVecBase3, LVecBase4

_LARGEST, _LONGEST_TEXT = 1e10, 200
_AS_THEY_ARE = frozenset((float, int, bool, str, bytes, NoneType))
_VECTORS = (LVecBase2, LVecBase3, LVecBase4)

Reader = Callable[[Any], Any]


def to_plain(value: Any) -> Any:
    """A copy, with a dataclass as the list of its fields."""
    kind: type = type(value)
    return value if kind in _AS_THEY_ARE else _writer(kind)(value)


@cache
def _writer(kind: type) -> Callable[[Any], Any]:
    if dataclasses.is_dataclass(kind):
        names = [each.name for each in dataclasses.fields(kind)]
        return lambda value: [to_plain(getattr(value, name)) for name in names]
    if issubclass(kind, Enum):
        return lambda value: value.value
    if issubclass(kind, float):
        return float
    if issubclass(kind, _VECTORS):
        return list
    if issubclass(kind, LMatrix4):
        return lambda value: [cell for row in value.rows for cell in row]
    if issubclass(kind, dict):
        return lambda value: [to_plain(item) for item in value.items()]
    return lambda value: [to_plain(item) for item in value]


def from_plain(kind: Any, data: Any) -> Any:
    """Raises `ValueError` unless it has that type's form, and all its numbers are of a sane size."""
    return _reader(kind)(data)


@cache
def _reader(kind: Any) -> Reader:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if kind is float:
        return _number
    if kind in _AS_THEY_ARE:
        return partial(_exactly, kind)
    if origin is Literal:
        return lambda data: arguments[arguments.index(data)]
    if origin in (Union, UnionType):
        none_first = sorted(arguments, key=lambda each: each is not NoneType)
        return partial(_any_of, [_reader(each) for each in none_first])
    if origin is dict:
        return partial(_each, dict, _reader(tuple[arguments]))  # type: ignore[valid-type]
    if origin is list or (origin is tuple and arguments[1:] == (...,)):
        return partial(_each, origin, _reader(arguments[0]))
    if origin is tuple:
        return partial(_in_order, lambda *items: items, [_reader(each) for each in arguments])
    if issubclass(origin, Enum):
        return lambda data: origin(data)
    if issubclass(origin, (*_VECTORS, LMatrix4)):
        return partial(_in_order, origin, [_number] * origin.num_components)
    return partial(_in_order, origin, _field_readers(origin, arguments))


def _field_readers(kind: Any, arguments: tuple[Any, ...]) -> list[Reader]:
    """Of a dataclass or a named tuple. Only a field that starts out infinite may be."""
    filled_in: dict[TypeVar, Any] = dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=False))
    hints = {name: filled_in.get(hint, hint) for name, hint in get_type_hints(kind).items()}
    if not dataclasses.is_dataclass(kind):
        return [_reader(hints[name]) for name in kind._fields]
    return [
        partial(_number, or_else=each.default)
        if each.default in (math.inf, -math.inf)
        else _reader(hints[each.name])
        for each in dataclasses.fields(kind)
    ]


def _number(data: Any, or_else: Any = 0.0) -> float:
    if isinstance(data, int | float) and (abs(data) < _LARGEST or data == or_else):
        return float(data)
    raise ValueError("not a number")


def _exactly(kind: type, data: Any) -> Any:
    if not isinstance(data, kind) or (isinstance(data, str) and not _is_short_text(data)):
        raise ValueError(f"not a {kind.__name__}")
    return data


def _is_short_text(text: str) -> bool:
    return len(text) <= _LONGEST_TEXT and text.isprintable()


def _any_of(readers: list[Reader], data: Any) -> Any:
    for read in readers[:-1]:
        try:
            return read(data)
        except ValueError:
            continue
    return readers[-1](data)


def _each(make: Callable[[Any], Any], read: Reader, data: Any) -> Any:
    return make(map(read, _exactly(list, data)))


def _in_order(make: Callable[..., Any], readers: list[Reader], data: Any) -> Any:
    return make(*[read(item) for read, item in zip(readers, _exactly(list, data), strict=True)])


def alike(ours: Any, theirs: Any, tolerance: float, share: float = 0.0) -> bool:
    """Of two plain values. Numbers may differ by the tolerance, and those with a fraction by that share."""
    if ours == theirs:
        return True
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return all(alike(one, other, tolerance, share) for one, other in zip(ours, theirs, strict=True))
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return math.isclose(ours, theirs, rel_tol=share if isinstance(ours, float) else 0, abs_tol=tolerance)
    return False
