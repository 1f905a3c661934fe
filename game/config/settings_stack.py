"""The layers of settings, later winning: shipped, the player's own, `--settings`, `--set`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.config.catalogue import is_file_name, locate_named
from game.config.settings import Settings
from game.config.spec import declarations, validate
from game.files.document import (
    MAX_BYTES,
    Document,
    from_leaves,
    leaves,
    merged,
    nested,
    parse_assignment,
    parse_document,
    read_document,
    section,
    to_yaml,
)
from game.files.errors import InputError, UnreadableError
from game.files.outputs import note_input
from game.files.paths import DATA, player_folder
from game.files.retries import save_or_retry
from game.files.storage import set_aside, stamp, write_atomically
from game.files.text import read_text

_HEADING = "# The settings that you changed in the menus. Delete a line to get its default back.\n"
_VEHICLE = ("player", "vehicle")


def without_vehicle(document: Document) -> Document:
    return replace(document, data={key: value for key, value in document.data.items() if key != "vehicle"})


class SettingsStack:
    def __init__(
        self, extra: Path | None = None, assignments: Sequence[str] = (), mend: bool = False
    ) -> None:
        """With `mend`, a damaged file of the player's is set aside. Without, it is only passed over."""
        self.shipped_path, self.own_path = DATA / "settings.yaml", player_folder() / "settings.yaml"
        self._paths = [self.shipped_path, self.own_path, *filter(None, [extra])]
        self._stamps = [stamp(path) for path in self._paths]
        self.notices: list[str] = []
        self._files = [
            self._own(mend) if place == 1 else _read_shared(path) for place, path in enumerate(self._paths)
        ]
        self._given = [parse_assignment(text) for text in assignments]
        self._unsaved = Document("the menus", {})
        self._to_save: dict[str, Any] = {}
        self.settings = self._checked(self._files)

    def _layers(self, files: Sequence[Document]) -> list[Document]:
        return [*files, *self._given, self._unsaved]

    def _checked(self, files: Sequence[Document]) -> Settings:
        layers = [without_vehicle(layer) for layer in self._layers(files)]
        # Each file is also validated alone, so that a later layer cannot hide a mistake in it.
        for layer in layers[: len(files)]:
            validate(Settings, [layer])
        return validate(Settings, layers)

    def _read_own(self) -> Document:
        try:
            self.own_path.stat()
        except (FileNotFoundError, NotADirectoryError):
            note_input(self.own_path)
            return Document(str(self.own_path), {})
        except OSError as error:
            raise UnreadableError(self.own_path.parent, error) from None
        return read_document(self.own_path, may_be_empty=True)

    def _own(self, mend: bool) -> Document:
        document = Document(str(self.own_path), {})
        try:
            document = self._read_own()
            validate(Settings, [without_vehicle(document)])
        except UnreadableError as error:
            self.notices.append(f"{error} It is left as it is, and the usual settings apply.")
        except InputError as error:
            valid = from_leaves(leaf for leaf in leaves(document.data) if _is_valid(nested(*leaf)))
            document = replace(document, data=valid)
            text = read_text(self.own_path, MAX_BYTES) if valid else ""
            remedy = set_aside(self.own_path) if mend else "What is wrong is ignored."
            self.notices.append(f"{error} {remedy}")
            if mend and valid and not stamp(self.own_path):
                try:
                    self._write(text, {}, document.data)
                except InputError as failure:
                    self.notices.append(str(failure))
            self._stamps[1] = stamp(self.own_path)
        return document

    @property
    def vehicle_changes(self) -> list[Document]:
        """The keys that start with `vehicle.`."""
        return [section(layer, "vehicle") for layer in self._layers(self._files) if "vehicle" in layer.data]

    def source(self, key: str) -> str:
        path = tuple(key.split("."))
        holders = [layer.origin for layer in self._layers(self._files) if layer.holds(path)]
        return holders[-1] if holders else "default"

    def change(self, key: str, value: Any) -> None:
        """Changes a setting without saving it, until the game closes or a file changes that key."""
        data = merged(self._unsaved.data, nested(tuple(key.split(".")), value))
        self._unsaved = replace(self._unsaved, data=data)
        self.settings = self._checked(self._files)

    def save(self, values: dict[str, Any]) -> list[str]:
        """Changes settings and writes them to the player's file. Returns a message if that write fails."""
        for key, value in values.items():
            self.change(key, value)
        notices = self.poll()
        self._to_save |= values
        return notices + save_or_retry(self.own_path, self._save)

    def _save(self) -> None:
        # Another game may have saved since, and a half-done edit must not be written over.
        text = read_text(self.own_path, MAX_BYTES) if stamp(self.own_path) else _HEADING
        old = parse_document(text, self.own_path).data
        changes = from_leaves((tuple(key.split(".")), value) for key, value in self._to_save.items())
        self._write(text, old, data := merged(old, changes))
        self._to_save = {}
        if _is_valid(without_vehicle(Document("", data)).data):
            self._files[1], self._stamps[1] = self._read_own(), stamp(self.own_path)

    def _write(self, text: str, old: dict[str, Any], data: dict[str, Any]) -> None:
        # Imported only here, because it takes long and most starts save nothing.
        from game.files.yaml_update import rewritten

        def read(text: str) -> dict[str, Any]:
            return parse_document(text, self.own_path).data

        new = json.loads(json.dumps({"version": 1} | _typed(data)))
        old = json.loads(json.dumps(_typed(old)))
        changed = rewritten(text, old, new, lambda text: _typed(read(text)) == _typed(read(to_yaml(new))))
        write_atomically(self.own_path, changed)

    def poll(self) -> list[str]:
        """Applies files that were saved since the last call, and returns what the player should know."""
        notices = []
        for place, path in enumerate(self._paths):
            if (now := stamp(path)) != self._stamps[place]:
                self._stamps[place] = now
                try:
                    notices += self._reload(place, self._read_own() if place == 1 else _read_shared(path))
                except InputError as error:
                    notices.append(f"{error} The last good settings stay.")
        return notices

    def _reload(self, place: int, document: Document) -> list[str]:
        files = [*self._files[:place], document, *self._files[place + 1 :]]
        self._checked(files)
        before = dict(leaves(self._files[place].data))
        edited = [path for path, value in leaves(document.data) if before.get(path) != value]
        kept = ((path, value) for path, value in leaves(self._unsaved.data) if path and path not in edited)
        self._unsaved = replace(self._unsaved, data=from_leaves(kept))
        self._to_save = {
            key: each for key, each in self._to_save.items() if tuple(key.split(".")) not in edited
        }
        self._files, self.settings = files, self._checked(files)
        return [
            f"Your edit of {'.'.join(path)} is hidden by the value in {source}."
            for path in edited
            if (source := self.source(".".join(path))) != document.origin
        ]


def _read_shared(path: Path) -> Document:
    """Someone may have sent it, so a vehicle's file that it names must lie in its own folder."""
    document = read_document(path, may_be_empty=True)
    name = dict(leaves(document.data)).get(_VEHICLE)
    if not isinstance(name, str) or not is_file_name(name):
        return document
    file = locate_named("vehicle", name, document, _VEHICLE)
    return replace(document, data=merged(document.data, nested(_VEHICLE, str(file))))


def _is_valid(data: dict[str, Any]) -> bool:
    try:
        validate(Settings, [Document("", data)])
    except InputError:
        return False
    return True


def _typed(data: dict[str, Any]) -> dict[str, Any]:
    """Turns numbers that a document holds as text into numbers, so they are written without quotes."""
    plain = without_vehicle(Document("", data))
    if not _is_valid(plain.data):
        return data
    values = {each.key: each.value for each in declarations(validate(Settings, [plain]))}
    return from_leaves((path, values.get(".".join(path), value)) for path, value in leaves(data))
