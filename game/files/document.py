"""YAML as plain data that remembers the line of every key, so an error can point at it.

Scalars stay text until a spec gives them a type. That keeps YAML's guesses out: `no` is not turned
into false, `010` into 8 or `1:30` into 90, and `1e3` is a number where one is wanted.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from game.files.errors import InputError, quoted
from game.files.text import MEGABYTE, read_text

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 20
MAX_VALUES = 200_000

KeyPath = tuple[str, ...]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
# Word processors and web pages put these where a space or a minus sign was typed.
_LOOKALIKES = str.maketrans({"\u00a0": " ", "\u2212": "-"})


@dataclass(frozen=True)
class Document:
    """One source of values: a file, or one `--set`."""

    origin: str
    data: dict[str, Any]
    lines: dict[KeyPath, int] = field(default_factory=dict)
    folder: Path | None = None
    """Where the file names in it start from. Without one it can name no file."""
    is_typed: bool = False
    """Whether it is from the command line, which may name any file."""

    def holds(self, path: KeyPath) -> bool:
        value: Any = self.data
        for key in path:
            if isinstance(value, list):
                value = {str(index): item for index, item in enumerate(value)}
            if not isinstance(value, dict) or key not in value:
                return False
            value = value[key]
        return True


def read_document(path: Path, may_be_empty: bool = False) -> Document:
    document = parse_document(read_text(path, MAX_BYTES), path)
    if not may_be_empty and not document.data:
        raise InputError(path, "is empty. It should hold lines of the form 'key: value'.")
    return document


def parse_document(text: str, path: Path) -> Document:
    """What a file at `path` with this text would give."""
    reader = _YamlReader(str(path))
    data = reader.read(text, ())
    if not isinstance(data, dict | None):
        raise InputError(path, "should hold lines of the form 'key: value', with a space after the colon.", 1)
    return Document(str(path), data or {}, reader.lines, path.parent)


def parse_assignment(text: str) -> Document:
    """The document that `--set KEY=VALUE` stands for."""
    key, equals, value = text.partition("=")
    origin = f"--set {quoted(text)}"
    path = _key_path(key)
    if not equals or not all(path) or len(path) > MAX_DEPTH:
        raise InputError(origin, "should be KEY=VALUE, such as camera.mode=race.")
    return Document(
        origin, nested(path, _YamlReader(origin, numbered=False).read(value, path)), is_typed=True
    )


def nested(path: KeyPath, value: Any) -> Any:
    for key in reversed(path):
        value = {key: value}
    return value


def merged(base: Any, over: Any) -> Any:
    """`over` laid on `base`. Numbered keys reach into a list; an empty section changes nothing."""
    if isinstance(base, dict) and isinstance(over, dict | None):
        return base | {key: merged(base.get(key), value) for key, value in (over or {}).items()}
    if isinstance(base, list | tuple) and isinstance(over, dict):
        items = {str(index): item for index, item in enumerate(base)}
        if over.keys() <= items.keys():
            return list(merged(items, over).values())
    return over


def _key_path(key: str) -> KeyPath:
    return tuple(part.strip() for part in key.lower().split("."))


class _YamlReader:
    """Builds from the parser's events, so that depth and size are refused before they cost anything."""

    def __init__(self, origin: str, numbered: bool = True) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._origin = origin
        self._numbered = numbered
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._events: Iterator[Any] = iter(())

    def read(self, text: str, path: KeyPath) -> Any:
        text = text.translate(_LOOKALIKES)
        self._events = yaml.parse(text, _LOADER)
        results: list[Any] = []
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    value = self._value(event, path)
                    if value is not None and results:
                        raise self._error("a second document starts here. Remove the '---' line.", event)
                    results += [] if value is None else [value]
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error, text.split("\n")) from None
        except (yaml.YAMLError, UnicodeError):
            raise InputError(self._origin, "holds a control character, which YAML does not allow.") from None
        return results[0] if results else None

    def _syntax_error(self, error: yaml.MarkedYAMLError, lines: list[str]) -> InputError:
        index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
        cause = f"broken YAML: {error.problem}"
        if "nesting depth" in cause:
            cause = f"is nested deeper than the limit of {MAX_DEPTH} levels"
        elif "\t" in lines[index][: len(lines[index]) - len(lines[index].lstrip())]:
            cause = "broken YAML: the line is indented with a tab. Use spaces"
        elif error.context_mark and error.context_mark.line != index:
            cause += f" ({error.context} from line {error.context_mark.line + 1})"
        return InputError(self._origin, cause + ".", index + 1 if self._numbered else None)

    def _error(self, cause: str, event: Any) -> InputError:
        return InputError(self._origin, cause, event.start_mark.line + 1 if self._numbered else None)

    def _value(self, event: Any, path: KeyPath) -> Any:
        before = self._values
        self._values += 1
        self.lines.setdefault(path, event.start_mark.line + 1)
        if len(path) > MAX_DEPTH:
            raise self._error(f"is nested deeper than the limit of {MAX_DEPTH} levels.", event)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(f"the alias {quoted(event.anchor)} has no anchor above it.", event)
            value, size = self._anchors[event.anchor]
            self._values += size
        elif event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":seq", ":map")):
            raise self._error(
                f"the tag {quoted(event.tag)} is not allowed: these files hold only data.", event
            )
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value.lower() in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, str(index))) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(path)
        if self._values > MAX_VALUES:
            raise self._error(f"holds more than the limit of {MAX_VALUES} values, aliases included.", event)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        result: dict[str, Any] = {}
        inherited: Any = {}
        seen: dict[KeyPath, int] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error("a key should be a plain word.", event)
            key = _key_path(event.value)
            if key in seen:
                name = quoted(".".join(path + key))
                raise self._error(f"the key {name} is given twice: here and on line {seen[key]}.", event)
            seen[key] = event.start_mark.line + 1  # type: ignore[union-attr]
            for depth in range(min(len(key), MAX_DEPTH)):
                self.lines.setdefault(path + key[: depth + 1], seen[key])
            value = self._value(next(self._events), path + key)
            if key == ("<<",) and isinstance(value, dict):
                inherited = value
            else:
                result[key[0]] = merged(result.get(key[0]), nested(key[1:], value))
        return dict(merged(inherited, result))


def leaves(data: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value that is not a section, with its path."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, (*path, key))
    else:
        yield path, data


def from_leaves(pairs: Iterable[tuple[KeyPath, Any]]) -> dict[str, Any]:
    """The reverse of `leaves`."""
    return reduce(merged, (nested(path, value) for path, value in pairs), {})


def section(document: Document, key: str) -> Document:
    """One section as a document of its own, still knowing its lines."""
    data = document.data.get(key) or {}
    if not isinstance(data, dict):
        cause = f"{key} should be a section of keys, such as {key}.mass."
        raise InputError(document.origin, cause, document.lines.get((key,)))
    lines = {path[1:]: line for path, line in document.lines.items() if path[:1] == (key,)}
    return replace(document, data=data, lines=lines)


def to_yaml(data: Any) -> str:
    """Sections as indented blocks, and each list, or each section in a list, on one line."""
    return _dump(data, flow=False)


def flow_yaml(value: Any) -> str:
    """A value on one line."""
    # Inside a list, a plain value gets no end-of-document mark, and is quoted as a list's item must be.
    return _dump([value], flow=True).strip()[1:-1]


def _dump(data: Any, flow: bool) -> str:
    # By way of JSON, tuples and numpy's floats become plain, and no repeated value becomes an alias.
    plain = json.loads(json.dumps(data))
    return yaml.dump(
        plain, Dumper=_Dumper, default_flow_style=flow, width=1 << 30, allow_unicode=True, sort_keys=False
    )


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_list(self, items: list[Any]) -> Any:
        node = super().represent_list(items)
        if not any(isinstance(item, dict) for item in items):
            node.flow_style = True
        for item in node.value:
            item.flow_style = True
        return node

    def represent_str(self, text: str) -> Any:
        """Double quotes keep a line break on one line, and keep any spelling of null a text."""
        node = super().represent_str(text)
        if text.lower() in _NULLS or not text.isprintable():
            node.style = '"'
        return node


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
