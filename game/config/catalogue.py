"""Finds vehicles and tracks by id or by file: the shipped ones, and those in the player's folder."""

from pathlib import Path
from typing import Literal

from game.files.errors import InputError, quoted, suggestion
from game.files.paths import MODELS, player_folder
from game.files.storage import file_name
from game.moved import offer_old_names

Category = Literal["vehicle", "track"]
_SUFFIXES = (".yaml", ".yml")


def catalogue(category: Category) -> dict[str, Path]:
    """Each id's file. The player's own wins over a shipped one of the same id."""
    found: dict[str, Path] = {}
    for root in (MODELS, player_folder()):
        folder = root / f"{category}s"
        for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
            if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
                found[id_of(path)] = path
    return found


def id_of(path: Path) -> str:
    return path.stem.lower()


def locate(category: Category, id_or_file: str, origin: str | None = None) -> Path:
    known = catalogue(category)
    path = Path(id_or_file)
    if id_or_file.strip().lower() in known:
        return known[id_or_file.strip().lower()]
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1:
        return path
    raise InputError(
        origin or category, f"unknown {category} {quoted(id_or_file)}. {suggestion(id_or_file, known)}"
    )


def free_id(category: Category, wanted: str, advice: str) -> str:
    """The id for a new file. It must be plain, and must not hide or replace another."""
    plain = file_name(wanted)
    if not plain or plain != wanted.lower():
        hint = f" {quoted(plain)} would do." if plain else ""
        raise InputError(
            category, f"the id {quoted(wanted)} should be up to 40 letters, digits, - and _.{hint}"
        )
    if plain in catalogue(category):
        raise InputError(catalogue(category)[plain], f"has the id {quoted(plain)} already. {advice}")
    return plain


offer_old_names(__name__)
