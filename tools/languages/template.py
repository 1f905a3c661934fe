"""Gathers every message that the window can show, from the code and from the shipped data."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from babel.messages.catalog import Catalog

from game.files.paths import MODELS
from game.ui.names import english_words

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = MODELS / "languages" / "sidestep.pot"
DATA = {
    "themes/*.yaml": {"name": "A place's name.", "about": "A line about the place {owner}."},
    "tracks/*.yaml": {
        "name": "A road's name.",
        "about": "A line about the road {owner}.",
        "*.points.*.name": "A corner's name.",
        "roads.*.points.*.name": "A corner's name.",
        "roads.*.name": "A road's name, on the map.",
        "(regions|districts).*.name": "A region's name, on the map.",
        "places.*.name": "A place's name, on the map.",
        "challenges.*.name": "A challenge's name.",
        "challenges.*.about": "What to do in the challenge {owner}.",
    },
    "cups/*.yaml": {
        "name": "A cup's name.",
        "about": "A line about the cup {owner}.",
        "events.*.name": "An event's name.",
        "events.*.about": "The briefing of {owner}.",
    },
    "season.yaml": {
        "turns.*.about": "A line about a cup.",
        "rounds.*.name": "An event's name.",
        "rounds.*.about": "The briefing of {owner}.",
    },
    "prizes.yaml": {"names.(?!vehicle)*.*": "A prize. A layer is a shape in a livery."},
    "vehicles/*/*.yaml": {"description": "A line about the vehicle {owner}."},
    "pedestrian/pedestrian.yaml": {"name": "In place of a vehicle's name."},
    "rivals.yaml": {"rivals.*.about": "A line about the rival {owner}."},
    "rivals/*.yaml": {"(before|after).*.*": "{speaker}, {key[0]} a run. The occasion: {key[1]}."},
}
"""By file and key, what each text is. `owner` is the name that stands beside it."""
_SPEAKER = re.compile(r"# What (.*), says")
_NOTE = "# Translators:"


class Found(NamedTuple):
    english: str | tuple[str, str]
    path: Path
    note: str = ""
    context: str | None = None


def _note_above(lines: list[str], *numbers: int) -> str:
    """A comment for translators, over the call or over its statement."""
    for number in numbers:
        above = []
        while (number := number - 1) and (line := lines[number - 1].strip()).startswith("#"):
            above.insert(0, line.removeprefix(_NOTE).removeprefix("#").strip())
            if line.startswith(_NOTE):
                return " ".join(above)
    return ""


def in_code(path: Path) -> Iterator[Found]:
    source = path.read_text(encoding="utf-8")
    if "game.language" not in source:
        return
    lines = source.splitlines()

    def visit(node: ast.AST, statement: int) -> Iterator[Found]:
        statement = node.lineno if isinstance(node, ast.stmt) else statement
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            words = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            match node.func.id, words:
                case "_" | "translatable", [str(text)] if text:
                    yield Found(text, path, _note_above(lines, node.lineno, statement))
                case "pgettext", [str(context), str(text)]:
                    yield Found(text, path, _note_above(lines, node.lineno, statement), context)
                case "ngettext", [str(one), str(several), _]:
                    yield Found((one, several), path, _note_above(lines, node.lineno, statement))
                case "pgettext" | "ngettext" | "translatable", _:
                    raise ValueError(f"{path}, line {node.lineno}: {node.func.id} needs literal text.")
        for child in ast.iter_child_nodes(node):
            yield from visit(child, statement)

    yield from visit(ast.parse(source), 1)


def _texts(value: object, key: tuple[str, ...] = (), owner: str = "") -> Iterator[tuple]:
    if isinstance(value, str):
        yield key, value, owner
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(each, (*key, str(name)), value.get("name", ""))
    elif isinstance(value, list):
        for at, each in enumerate(value):
            yield from _texts(each, (*key, str(at)))


def in_data(path: Path, notes: dict[str, str]) -> Iterator[Found]:
    source = path.read_text(encoding="utf-8")
    speaker = found[1] if (found := _SPEAKER.match(source)) else ""
    patterns = {re.compile(key.replace(".", r"\.").replace("*", r"\w+")): note for key, note in notes.items()}
    for key, text, owner in _texts(yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))):
        for pattern, note in patterns.items():
            if pattern.fullmatch(".".join(key)):
                yield Found(text, path, note.format(owner=owner, speaker=speaker, key=key))


def in_words() -> Iterator[Found]:
    for group, listed in english_words().items():
        for name, about in listed.values():
            yield Found(name, MODELS / "words", context=group)
            if about:
                yield Found(about, MODELS / "words", f"Help on the row “{name}”.")


def make_template() -> Catalog:
    """In the order of the files, so that a screen's messages stand together."""
    found = [each for path in sorted((ROOT / "game").rglob("*.py")) for each in in_code(path)]
    for pattern, notes in DATA.items():
        found += [each for path in sorted(MODELS.glob(pattern)) for each in in_data(path, notes)]
    found += in_words()
    template = Catalog(project="Sidestep", charset="utf-8")
    for english, path, note, context in found:
        place = path.relative_to(ROOT).as_posix()
        template.add(english, None, [(place, None)], auto_comments=[note] * bool(note), context=context)
    return template
