"""Finds vehicles and tracks by id or by file: the shipped ones, and those in the player's folder."""

from pathlib import Path
from typing import Literal

from game.config.errors import InputError, quoted, suggestion
from game.config.files import file_name
from game.config.paths import MODELS, player_folder

Shelf = Literal["vehicle", "track"]
_SUFFIXES = (".yaml", ".yml")


def catalogue(shelf: Shelf) -> dict[str, Path]:
    """Each id's file. The player's own wins over a shipped one of the same id."""
    found: dict[str, Path] = {}
    for root in (MODELS, player_folder()):
        folder = root / f"{shelf}s"
        for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
            if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
                found[id_of(path)] = path
    return found


def id_of(path: Path) -> str:
    return path.stem.lower()


def locate(shelf: Shelf, id_or_file: str, origin: str | None = None) -> Path:
    known = catalogue(shelf)
    path = Path(id_or_file)
    if id_or_file.strip().lower() in known:
        return known[id_or_file.strip().lower()]
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1:
        return path
    raise InputError(
        origin or shelf, f"unknown {shelf} {quoted(id_or_file)}. {suggestion(id_or_file, known)}"
    )


def free_id(shelf: Shelf, wanted: str, advice: str) -> str:
    """The id for a new file. It must be plain, and must not hide or replace another."""
    plain = file_name(wanted)
    if not plain or plain != wanted.lower():
        hint = f" {quoted(plain)} would do." if plain else ""
        raise InputError(shelf, f"the id {quoted(wanted)} should be up to 40 letters, digits, - and _.{hint}")
    if plain in catalogue(shelf):
        raise InputError(catalogue(shelf)[plain], f"has the id {quoted(plain)} already. {advice}")
    return plain


def file_beside(folder: Path | None, name: str) -> Path | None:
    """The file that a document names, or None if it lies outside that document's folder.

    A shared file must not reach elsewhere. The command line, which has no folder, may.
    """
    if "\0" in name:
        return None
    if folder is None:
        return Path(name).absolute()
    path = (folder / name.replace("\\", "/")).resolve()
    return path if path.is_relative_to(folder.resolve()) else None
