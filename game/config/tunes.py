"""A tune: the tunables in which a vehicle differs from its file. Saved, it is a small YAML file."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from zlib import crc32

from game.config.blueprint import Blueprint
from game.config.spec import Spec, error_at, option, tunable, validate
from game.config.vehicles.sound import EngineVoice
from game.files.document import MAX_BYTES, Document, from_leaves, leaves, read_document, section, to_yaml
from game.files.errors import InputError, encodable, quoted
from game.files.paths import player_folder
from game.files.storage import file_name, find_files, stamp, unused_path, write_atomically
from game.files.text import read_bytes
from game.language import _, date_text, translatable
from game.language.remarks import Remark

MAX_NAME = 40
WORKING_TUNE = translatable("From the garage")
AI_SECTIONS = ("pilot.", "drift_pilot.", "medals.")
"""How the AI drives a vehicle and what its medals take, which a player does not feel."""
_UNFELT = (
    *("name", "description", "paint", "model", "sound.", "gait.", "gearbox.automatic"),
    *(f"engine.{key}" for key in EngineVoice.model_fields if key not in ("idle_rpm", "redline_rpm")),
)
_FIXED = (("kind",), ("car_class",), ("model",), ("sound", "loop"), ("seats",))


class TuneFile(Spec):
    version: int = tunable(1, 1, 1, "", "The version of this file's format.")
    name: str = option("", "What the menus call it.", max_length=MAX_NAME)
    made_for: str = option("", "The id of the vehicle.", max_length=200)
    vehicle: dict[str, Any] | None = option(None, "The keys of a vehicle's file that it changes.")


def differences(base: Spec, tuned: Spec) -> dict[str, Any]:
    """The values of `tuned` that differ from `base`, by dotted key."""
    before = dict(leaves(base.model_dump(mode="json")))
    after = leaves(tuned.model_dump(mode="json"))
    return {".".join(path): value for path, value in after if value != before.get(path)}


def tune_of(stock: Blueprint, tuned: Blueprint) -> dict[str, Any]:
    """The tune's changes. They leave out the automatic gearbox, which is a setting of the player's."""
    changes = differences(stock.spec, tuned.spec).items()
    return {key: value for key, value in changes if key not in ("gearbox.automatic", *map(".".join, _FIXED))}


def affects_handling(changes: dict[str, Any]) -> dict[str, Any]:
    """The changes that affect how a vehicle drives: not looks, sound or the automatic gearbox."""
    return {key: value for key, value in changes.items() if not key.startswith(_UNFELT)}


def as_document(changes: dict[str, Any], origin: str = "the garage") -> Document:
    return Document(origin, from_leaves((tuple(key.split(".")), value) for key, value in changes.items()))


def retuned(blueprint: Blueprint, changes: Document) -> Blueprint:
    for path in _FIXED:
        if changes.holds(path):
            raise error_at([changes], path, f"a tune cannot change {'.'.join(path)}.")
    spec = blueprint.spec
    return replace(blueprint, spec=validate(type(spec), [Document(blueprint.id, spec.model_dump()), changes]))


def read_tune(path: Path) -> tuple[TuneFile, Document]:
    document = read_document(path)
    tune = validate(TuneFile, [document])
    return tune.model_copy(update={"name": tune.name or encodable(path.stem)}), section(document, "vehicle")


def tune_files() -> list[Path]:
    found = find_files(player_folder() / "tunes", "*")
    return [path for path in found if path.suffix.lower() in (".yaml", ".yml")]


def save_tune(name: str, stock: Blueprint, tuned: Blueprint) -> Path:
    """A name that is taken gets a number, so that no tune is written over."""
    if not file_name(name):
        raise InputError(
            "the garage",
            Remark(
                f"the name {quoted(name)} needs a letter or a digit.",
                translatable("A name needs a letter or a digit."),
            ),
        )
    stem = f"{file_name(stock.id)}-{file_name(name)}"
    path = unused_path(player_folder() / "tunes", stem, ".yaml")
    _write(path, name, stock.id, tune_of(stock, tuned))
    return path


def _write(path: Path, name: str, made_for: str, tune: dict[str, Any]) -> None:
    changes = as_document(tune).data
    write_atomically(path, to_yaml({"version": 1, "name": name, "made_for": made_for, "vehicle": changes}))


def _working_file(vehicle_id: str) -> Path:
    # Ids that differ only in their punctuation must not share a file.
    return player_folder() / "garage" / f"{file_name(vehicle_id)}-{crc32(vehicle_id.encode()):08x}.yaml"


def _tune_in(path: Path, stock: Blueprint) -> dict[str, Any] | None:
    """None if it is missing or broken, or does not fit the vehicle."""
    try:
        return tune_of(stock, retuned(stock, read_tune(path)[1]))
    except InputError:
        return None


def working_tune(stock: Blueprint) -> dict[str, Any]:
    """What the player last made of this vehicle under Tuning. It needs no name to be kept."""
    return _tune_in(_working_file(stock.id), stock) or {}


def keep_working_tune(stock: Blueprint, tune: dict[str, Any], made_from: dict[str, Any]) -> None:
    """One that this was not made from is other work, and moves to the named tunes unless it is among them."""
    path = _working_file(stock.id)
    earlier = _tune_in(path, stock)
    is_other_work = stamp(path) and earlier not in ({}, made_from, tune)
    if is_other_work and (earlier is None or all(earlier != _tune_in(each, stock) for each in tune_files())):
        copy = unused_path(player_folder() / "tunes", f"{file_name(stock.id)}-unnamed", ".yaml")
        write_atomically(copy, read_bytes(path, MAX_BYTES))
    now = datetime.now()
    name = _("Unnamed, {day} {time}").format(day=date_text(now), time=date_text(now, "Hm"))
    _write(path, name[:MAX_NAME], stock.id, tune)
