"""Frozen specifications whose every value is declared once, with its default, range, unit and meaning."""

import typing
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.files.document import Document, KeyPath, merged
from game.files.errors import InputError, quoted, suggestion
from game.language.remarks import reworded

Metres = Annotated[float, Field(ge=-50, le=50)]
Point = tuple[Metres, Metres, Metres]
"""Right, forward and up from a vehicle's centre of mass."""
REACH = 40_000.0
Coordinate = Annotated[float, Field(ge=-REACH, le=REACH)]
Spot = tuple[Coordinate, Coordinate]
"""A place on a track's map."""
Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=80)]
"""An id or a name, in whatever case it was typed."""


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidy = dict(data)
        for key in data.keys() & cls.model_fields.keys():
            declared, value = cls.model_fields[key], data[key]
            if isinstance(declared.default, Spec) and isinstance(value, dict | None):
                # Setting one gain of a controller keeps that controller's other defaults.
                tidy[key] = merged(declared.default.model_dump(exclude_unset=True), value)
            elif isinstance(declared.default, tuple) and isinstance(value, dict):
                items = [item.model_dump() if isinstance(item, Spec) else item for item in declared.default]
                tidy[key] = merged(items, value)
            elif value is None and isinstance(declared.default, str) and not _choices(declared.annotation):
                del tidy[key]
            elif isinstance(value, str) and _choices(declared.annotation):
                tidy[key] = value.strip().lower()
            elif isinstance(value, str) and any(len(value) > each for each in _longest(declared)):
                # macOS writes an accent apart from its letter, and the two count as one.
                tidy[key] = unicodedata.normalize("NFC", value)
        return tidy


SpecT = TypeVar("SpecT", bound=Spec)


def tunable(default: Any, low: float, high: float, unit: str, description: str) -> Any:
    """Declares a number. A default of `...` makes it required."""
    return Field(default, ge=low, le=high, description=description, json_schema_extra={"unit": unit})


def option(default: Any, description: str, **limits: Any) -> Any:
    """Declares a choice, a switch, a text or a list."""
    return Field(default, description=description, **limits)


@dataclass(frozen=True)
class Declaration:
    key: str
    value: Any
    description: str
    unit: str
    low: float | None
    high: float | None
    choices: tuple[str, ...]
    whole: bool = False
    """Whether it is a whole number."""


def declarations(spec: Spec, prefix: str = "") -> Iterator[Declaration]:
    """Every value of a spec under its dotted key: what menus and reference tables are made from."""
    for name, declared in type(spec).model_fields.items():
        value = getattr(spec, name)
        if isinstance(value, Spec):
            yield from declarations(value, f"{prefix}{name}.")
        else:
            yield declaration(prefix + name, value, declared)


def declaration(key: str, value: Any, declared: FieldInfo) -> Declaration:
    low, high, unit = _range(declared)
    about, whole = declared.description or "", declared.annotation in (int, int | None)
    return Declaration(key, value, about, unit, low, high, _choices(declared.annotation), whole)


def validate(kind: type[SpecT], documents: Sequence[Document]) -> SpecT:
    """Lays the documents over each other, later winning, and checks the result."""
    try:
        return kind.model_validate(reduce(merged, (document.data for document in documents), {}))
    except ValidationError as failure:
        # A misspelt key also makes the right one missing, and the misspelling is the cause.
        error = min(failure.errors(), key=lambda found: found["type"] != "extra_forbidden")
        path = tuple(str(part) for part in error["loc"])
        raise error_at(documents, path, _explain(kind, path, error)) from None


def error_at(documents: Sequence[Document], path: KeyPath, cause: str) -> InputError:
    """An error that points at the document and line that gave the key its value."""
    error = _error_in_document(documents, path, cause)
    error.key = path
    return error


def _error_in_document(documents: Sequence[Document], path: KeyPath, cause: str) -> InputError:
    for depth in range(len(path), -1, -1):
        for document in reversed(documents):
            if document.holds(path[:depth]):
                line = document.lines.get(path[:depth]) if depth else None
                return InputError(document.origin, cause, line)
    return InputError(".".join(path), cause)


def _choices(annotation: Any) -> tuple[str, ...]:
    if typing.get_origin(annotation) is Literal:
        return typing.get_args(annotation)
    return tuple(choice for part in typing.get_args(annotation) for choice in _choices(part))


def _longest(declared: FieldInfo) -> list[int]:
    return [rule.max_length for rule in declared.metadata if getattr(rule, "max_length", None)]


def _range(declared: FieldInfo) -> tuple[float | None, float | None, str]:
    low = next((rule.ge for rule in declared.metadata if hasattr(rule, "ge")), None)
    high = next((rule.le for rule in declared.metadata if hasattr(rule, "le")), None)
    extra = declared.json_schema_extra
    return low, high, str(extra["unit"]) if isinstance(extra, dict) else ""


def limits_within(annotation: Any) -> tuple[float, float]:
    """Of the numbers in a list such as a place or a size. Without any, they are 0 and 0."""
    if isinstance(annotation, FieldInfo):
        low, high, _ = _range(annotation)
        return low or 0.0, high or 0.0
    return next(filter(any, map(limits_within, typing.get_args(annotation))), (0.0, 0.0))


def spec_within(annotation: Any) -> type[Spec] | None:
    if isinstance(annotation, type) and issubclass(annotation, Spec):
        return annotation
    return next(filter(None, map(spec_within, typing.get_args(annotation))), None)


def _lookup(kind: type[Spec], path: KeyPath) -> tuple[type[Spec], FieldInfo | None]:
    """The innermost spec along the path, and the last declared value on it."""
    declared = None
    for key in path:
        if key in kind.model_fields:
            declared = kind.model_fields[key]
            kind = spec_within(declared.annotation) or kind
    return kind, declared


def _keys_below(kind: type[Spec]) -> Iterator[str]:
    for name, declared in kind.model_fields.items():
        yield name
        if isinstance(declared.default, Spec):
            yield from (f"{name}.{key}" for key in _keys_below(type(declared.default)))


def _unknown_key(kind: type[Spec], path: KeyPath) -> str:
    owner, _ = _lookup(kind, path[:-1])
    parents = "".join(f"{key}." for key in path[:-1])
    misplaced = [key for key in _keys_below(kind) if key.rpartition(".")[2] == path[-1]]
    hint = suggestion(path[-1], owner.model_fields).replace("mean '", f"mean '{parents}")
    if len(misplaced) == 1:
        hint = f"Did you mean '{misplaced[0]}'? Check the indentation."
    return f"unknown key {quoted('.'.join(path))}. {hint}"


def _explain(kind: type[Spec], path: KeyPath, error: ErrorDetails) -> str:
    problem, value, key = error["type"], error["input"], ".".join(path)
    if problem == "extra_forbidden":
        return _unknown_key(kind, path)
    if problem == "missing":
        return f"{key} is missing."
    if problem == "value_error":
        cause = next(iter(error["ctx"]["error"].args), "")
        return reworded(cause, f"{key}: " * bool(key) + str(error["ctx"]["error"]))
    owner, declared = _lookup(kind, path)
    given = f"{key} is {'empty' if value is None else quoted(value)}"
    if problem == "literal_error" and declared and _choices(declared.annotation):
        return f"{given}, which is not one of its values. {suggestion(value, _choices(declared.annotation))}"
    low, high, unit = _range(declared) if declared else (None, None, "")
    if problem.startswith(("float", "int", "finite", "greater", "less")) and None not in (low, high):
        number = "a whole number" if problem.startswith("int") else "a number"
        comma = " Write decimals with a point, and no thousands mark." if "," in str(value) else ""
        return f"{given}, but should be {number} from {low:.10g} to {high:.10g}{f' {unit}'.rstrip()}.{comma}"
    if problem == "model_type":
        return f"{given}, but should be a section with the keys {', '.join(owner.model_fields)}."
    if problem.startswith("bool"):
        return f"{given}, but should be true or false."
    if problem.startswith(("tuple", "list")):
        return f"{given}, but should be a list, such as [1, 2, 3], or name an item that the list has."
    rule = error["msg"].replace("Input should", "it should").replace("Tuple should", "it should")
    return f"{given}, but {rule.replace(' after validation', '')}."
