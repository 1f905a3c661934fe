"""Changes the values in a YAML text, and keeps its comments, its order and its style."""

import contextlib
import io
import re
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from game.files.document import to_yaml
from game.files.errors import InputError

_DASH = re.compile(r"^( *)[^\s#-][^\n]*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*\1( *)- ", re.MULTILINE)


def rewritten(text: str, old: dict[str, Any], new: dict[str, Any], says_new: Callable[[str], bool]) -> str:
    """`old` is what the text says. Its comments always stay, and its form where that can be kept.

    `says_new` reads a result, as an alias may spread a change or hide it.
    """
    # Reading takes these for a space and a minus sign.
    source = text.replace("\u00a0", " ").replace("\u2212", "-")
    if old and (changed := _updated(source, old, new)):
        with contextlib.suppress(InputError):
            if says_new(changed := with_comments_of(source, changed)):
                return changed
    return with_comments_of(source, to_yaml(new))


def _updated(text: str, old: dict[str, Any], new: dict[str, Any]) -> str | None:
    """None if its form cannot be kept."""
    library, result = YAML(), io.StringIO()
    offset = len(found[2]) if (found := _DASH.search(text)) else 2
    library.indent(mapping=2, sequence=offset + 2, offset=offset)
    library.width, library.preserve_quotes = 1 << 30, True
    try:
        library.dump(_synced(library.load(text) or CommentedMap(), old, new), result)
    except (YAMLError, ValueError):
        return None
    return result.getvalue()


def _synced(node: Any, old: Any, new: Any, inline: bool = False) -> Any:
    """The node with the new values. What has not changed stays as it was written."""
    if old == new:
        return node
    if all(isinstance(each, dict) for each in (node, old, new)):
        inline = inline or bool(node.fa.flow_style())
        for key in old.keys() - new.keys():
            node.pop(key, None)
        for key, value in new.items():
            if key in node:
                node[key] = _synced(node[key], old.get(key), value, inline)
            elif key not in old:
                node[key] = _styled(value, inline)
            elif old[key] != value:
                raise ValueError(f"{key} is written with dots or capitals, and would then stand twice")
        return node
    if isinstance(node, CommentedSeq) and isinstance(old, list) and isinstance(new, list):
        _sync_items(node, old, new)
        return node
    return _styled(new, inline)


def _sync_items(node: CommentedSeq, old: list[Any], new: list[Any]) -> None:
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        both = min(end - start, last - first)
        for at in reversed(range(start + both, end)):
            del node[at]
        for value in reversed(new[first + both : last]):
            node.insert(start + both, _styled(value, True))
        for at in range(both):
            node[start + at] = _synced(node[start + at], old[start + at], new[first + at], True)


def _styled(value: Any, inline: bool) -> Any:
    """As `to_yaml` would write it."""
    node: Any = value
    if isinstance(value, dict):
        node = CommentedMap({key: _styled(each, inline) for key, each in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq([_styled(each, True) for each in value])
        inline = inline or not any(isinstance(each, dict) for each in value)
    if inline and isinstance(value, dict | list):
        node.fa.set_flow_style()
    return node


def with_comments_of(source: str, text: str) -> str:
    """Puts back each comment that the text has lost, on a line of its own near where it stood."""
    kept, lost = Counter(_comments(text).values()), dict[int, str]()
    for line, comment in _comments(source).items():
        if kept[comment]:
            kept[comment] -= 1
        else:
            lost[line] = comment
    if not lost:
        return text
    before, lines = source.split("\n"), text.split("\n")
    # Between the lines of a long text, a comment would become part of it.
    inside = {line for each in _scalars(text) for line in range(each[0].line + 1, each[1].line + 1)}
    for _, start, end, first, last in reversed(SequenceMatcher(None, before, lines).get_opcodes()):
        for line in sorted((each for each in lost if start <= each < end), reverse=True):
            at = min(first + line - start, last, len(lines) - 1)
            while at in inside:
                at -= 1
            lines.insert(at, " " * (len(lines[at]) - len(lines[at].lstrip())) + lost[line])
    return "\n".join(lines)


def _scalars(text: str) -> list[tuple[Any, Any]]:
    """Where each starts and ends."""
    tokens = yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [(each.start_mark, each.end_mark) for each in tokens if isinstance(each, yaml.ScalarToken)]


def _comments(text: str) -> dict[int, str]:
    """By line. A # inside a value starts none."""
    if "#" not in text:
        return {}
    letters = list(text)
    for start, end in _scalars(text):
        letters[start.index : end.index] = text[start.index : end.index].replace("#", " ")
    pairs = enumerate(zip("".join(letters).split("\n"), text.split("\n"), strict=True))
    return {number: line[masked.index("#") :].rstrip() for number, (masked, line) in pairs if "#" in masked}
