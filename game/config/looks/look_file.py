"""A look as one small YAML file, with its pictures inside it."""

from pathlib import Path

from game.config.blueprint import Blueprint
from game.config.looks.layer import PlainText
from game.config.looks.look import Look
from game.config.spec import Spec, option, tunable, validate
from game.config.vehicles.vehicle import Extent
from game.files.document import parse_document, to_yaml
from game.files.errors import InputError, printable, quoted
from game.files.paths import player_folder
from game.files.storage import file_name, find_files, is_special, unused_path, write_atomically
from game.files.text import MEGABYTE, read_text

FORMAT, MAX_NAME = 1, 40
MAX_FILE_BYTES = MEGABYTE // 2


class LookFile(Spec):
    version: int = tunable(FORMAT, 1, FORMAT, "", "The version of this file's format.")
    name: PlainText = option("", "What the garage calls it; unset, the file's name.", max_length=MAX_NAME)
    made_for: PlainText = option("", "The id of the vehicle.", max_length=200)
    size: tuple[Extent, Extent, Extent] | None = option(None, "That vehicle's, to fit the layers to another.")
    look: Look = option(..., "What it wears.")

    def look_for(self, vehicle: Blueprint) -> Look:
        """On another vehicle, the layers move and grow with the body."""
        if self.size is None or self.made_for == vehicle.id:
            return self.look
        x, y, z = (new / old for new, old in zip(vehicle.spec.size, self.size, strict=True))
        return self.look.refitted((x, y, z))


def looks_folder() -> Path:
    """Where looks are saved by name, and where a friend's is put."""
    return player_folder() / "looks"


def pictures_folder() -> Path:
    return looks_folder() / "pictures"


def look_files() -> list[Path]:
    return [path for path in find_files(looks_folder(), "*") if path.suffix.lower() in (".yaml", ".yml")]


def picture_files() -> list[Path]:
    """Whatever their kind, so that one that is no PNG is refused in words."""
    return [path for path in find_files(pictures_folder(), "*") if path.is_file()]


def read_look(path: Path) -> LookFile:
    if is_special(path):
        raise InputError(path, "is not a regular file.")
    document = parse_document(read_text(path, MAX_FILE_BYTES), path)
    if (version := str(document.data.get("version"))).isdecimal() and float(version) > FORMAT:
        raise InputError(path, f"has format {quoted(version)}, from a newer Sidestep. Update the game.")
    found = validate(LookFile, [document])
    return found.model_copy(update={"name": found.name or printable(path.stem)[:MAX_NAME]})


def write_look(path: Path, look: Look, vehicle: Blueprint, name: str = "") -> None:
    values = {"version": FORMAT, "name": name, "made_for": printable(vehicle.id), "size": vehicle.spec.size}
    chosen = {"colour": look.colour} | look.model_dump(exclude_defaults=True)
    write_atomically(path, to_yaml(values | {"look": chosen}))


def save_look(look: Look, vehicle: Blueprint, name: str) -> Path:
    """A name that is taken gets a number, so that no look is written over."""
    if not file_name(name):
        raise InputError("the garage", f"the name {quoted(name)} needs a letter or a digit.")
    path = unused_path(looks_folder(), file_name(name), ".yaml")
    write_look(path, look, vehicle, printable(name)[:MAX_NAME])
    return path
