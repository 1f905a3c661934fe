"""Finds vehicles, tracks and cups by id or by file: the shipped ones, and those in the player's folder."""

import unicodedata
from itertools import chain, count
from pathlib import Path
from typing import Literal

from game.config.spec import error_at
from game.files.document import Document, KeyPath
from game.files.errors import InputError, UnreadableError, encodable, quoted, suggestion
from game.files.paths import MODELS, file_beside, player_folder
from game.files.storage import file_name, find_files

Category = Literal["vehicle", "track", "cup"]
_SUFFIXES = (".yaml", ".yml")


def catalogue(category: Category) -> dict[str, Path]:
    """Each id's file. The player's own wins over a shipped one of the same id."""
    found: dict[str, Path] = {}
    for root in (MODELS, player_folder()):
        folder = root / f"{category}s"
        for path in sorted([*find_files(folder, "*"), *find_files(folder, "*/*")]):
            if path.suffix.lower() in _SUFFIXES:
                found[id_of(path)] = path
    return found


def id_of(path: Path) -> str:
    return encodable(path.stem).lower()


def _find(category: Category, wanted: str) -> Path | None:
    """An accent may be part of its letter or follow it, and capitals are not the same in every language."""
    known = catalogue(category)
    alike = (path for name, path in known.items() if _folded(name) == _folded(wanted))
    return known.get(wanted.lower()) or next(alike, None)


def _folded(name: str) -> str:
    # The small form of the Turkish İ is an i with a second dot, which nobody types.
    return unicodedata.normalize("NFC", encodable(name).lower().replace("i\u0307", "i").replace("ς", "σ"))  # noqa: RUF001


def _check_readable(folder: Path) -> None:
    try:
        next(folder.iterdir(), None)
    except PermissionError as error:
        raise UnreadableError(folder, error) from None
    except OSError:
        return


def is_file_name(id_or_file: str) -> bool:
    return Path(id_or_file).suffix.lower() in _SUFFIXES or len(Path(id_or_file).parts) > 1


def locate_named(category: Category, name: str, document: Document, key: KeyPath) -> Path:
    """What a file names under `key`: something installed, or a YAML file in its own folder."""
    if found := _find(category, name.strip()):
        return found
    if not is_file_name(name):
        cause = f"unknown {category} {quoted(name)}. {suggestion(name, catalogue(category))}"
    elif (file := file_beside(document.folder, name)) and file.suffix.lower() in _SUFFIXES:
        return file
    else:
        cause = f"{quoted(name)} should be a {category}'s id, or a YAML file inside this file's own folder."
    raise error_at([document], key, f"{'.'.join(key)}: {cause}")


def locate_parked(track: Document, number: int, name: str) -> Path:
    return locate_named("vehicle", name, track, ("parked", str(number), "vehicle"))


def locate(category: Category, id_or_file: str, origin: str | None = None) -> Path:
    """For what the player typed or chose, which may be any file. For a name in a file, see `locate_named`."""
    if found := _find(category, id_or_file.strip()):
        return found
    if is_file_name(id_or_file):
        return Path(id_or_file)
    known, own = catalogue(category), player_folder() / f"{category}s"
    for folder in (own, *find_files(own, "*/")):
        if folder == own or _folded(folder.name) == _folded(id_or_file):
            _check_readable(folder)
    raise InputError(
        origin or category, f"unknown {category} {quoted(id_or_file)}. {suggestion(id_or_file, known)}"
    )


def is_taken(category: Category, wanted: str) -> bool:
    return _find(category, wanted) is not None


def unused_id(category: Category, wanted: str) -> str:
    """Adds -2, -3 and so on to an id that is taken."""
    numbered = (file_name(f"{wanted[:35]}-{number}") for number in count(2))
    return next(each for each in chain([wanted], numbered) if not is_taken(category, each))


def free_id(category: Category, wanted: str, advice: str) -> str:
    """The id for a new file. It must be plain, and must not hide or replace another."""
    plain = file_name(wanted)
    if not plain or plain != wanted.lower():
        hint = f" {quoted(plain)} would do." if plain else ""
        raise InputError(
            category, f"the id {quoted(wanted)} should be up to 40 letters, digits, - and _.{hint}"
        )
    if taken := _find(category, plain):
        raise InputError(taken, f"has the id {quoted(plain)} already. {advice}")
    return plain
