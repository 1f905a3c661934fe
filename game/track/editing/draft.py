"""A track that is being edited: its history, its file, and the copy that outlives a crash."""

import contextlib
import json
import random
import re
import secrets
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.config.catalogue import catalogue, free_id, is_taken, locate, unused_id
from game.config.commented import plain
from game.config.tracks.track import TRACK_VERSION
from game.files.document import MAX_BYTES, parse_document, to_yaml
from game.files.errors import InputError, printable
from game.files.paths import MODELS, player_folder
from game.files.storage import file_name, find_files, stamp, write_atomically
from game.files.text import read_text
from game.language import _, translatable
from game.language.remarks import Remark
from game.track.daily import day_asked_for, track_of
from game.track.editing.layout import DraftLayout, lay_out
from game.track.editing.track_file import TrackFile
from game.track.editing.values import Data
from game.track.generate import MAX_SEED, generate
from game.track.loading import Plan

UNSAVED_VERSION = 1
_BLANK = "my-track"
_LONGEST = {"name": 30, "about": 120}
"""What any such text of a track has room for."""


def _title(name: str, path: Path) -> str:
    """One that has no name yet goes by its file's."""
    if not name and re.fullmatch(rf"{_BLANK}(-\d+)?", path.stem):
        return _("My track")
    return printable(name or path.stem)


class ChangedOutsideError(InputError):
    """Saving would overwrite what another program wrote."""


class _Versioned(BaseModel):
    version: int = UNSAVED_VERSION


class StoredDraft(_Versioned):
    """The stored form of work that is not saved."""

    path: Path
    text: str
    is_saved: bool
    data: Data

    @property
    def name(self) -> str:
        return _title(str(self.data.get("name") or ""), self.path)


class TrackDraft:
    def __init__(self, file: TrackFile, copy: Path | None = None) -> None:
        self.file, self._copy = file, copy
        self._saved = self._copied = file.values()
        self.layout: DraftLayout = lay_out(self._saved, file.path)
        self._past: list[Data] = []
        self._future: list[Data] = []
        self._gesture: object = None

    @property
    def data(self) -> Data:
        return self.layout.data

    @property
    def name(self) -> str:
        return _title(self.layout.spec.name, self.file.path)

    @property
    def has_changes(self) -> bool:
        return self.data is not self._saved and self.data != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, data: Data, gesture: object = None) -> None:
        """Changes that follow each other with the same `gesture`, as in a drag, are undone together."""
        if data != self.data:
            layout = lay_out(data, self.file.path)
            if gesture is None or gesture != self._gesture:
                self._past.append(self.data)
            self.layout, self._gesture, self._future = layout, gesture, []

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Data], target: list[Data]) -> None:
        if source:
            target.append(self.data)
            self.layout, self._gesture = lay_out(source.pop(), self.file.path), None

    def keep_a_copy(self) -> None:
        """Stores what is not saved, unless that is stored already.

        Two editors may resume one copy. So a copy is never written over, and one that has gone is made anew.
        """
        if self.data is self._copied and (self._copy is None or stamp(self._copy)):
            return
        file, copy = self.file, None
        if self.has_changes:
            name = f"{datetime.now():%Y-%m-%d-%H%M%S%f}-{file_name(file.path.stem)}-{secrets.token_hex(4)}"
            unsaved = StoredDraft(path=file.path, text=file.text, is_saved=file.is_saved, data=self.data)
            write_atomically(copy := _folder() / f"{name}.json", json.dumps(dict(unsaved), default=str))
        self.drop_the_copy()
        self._copy = copy

    def drop_the_copy(self) -> None:
        copy, self._copy, self._copied = self._copy, None, self.data
        if copy:
            with contextlib.suppress(OSError):
                copy.unlink()

    def save(self) -> None:
        self._write(self.file, self.data)

    def save_as(self, name: str) -> None:
        """As a new track in the player's folder."""
        try:
            track_id = free_id("track", file_name(name) or "track", "Choose another name.")
        except InputError as error:
            raise InputError(name, Remark(error.cause, translatable("That name is taken."))) from None
        self._write(TrackFile(_own_path(track_id), self.file.text), self.data | {"name": name})

    def _write(self, file: TrackFile, data: Data) -> None:
        text = file.text_for(data)
        if file.has_changed_outside():
            raise ChangedOutsideError(file.path, "was changed outside the editor.")
        write_atomically(file.path, text)
        self.file = replace(file, text=text, is_saved=True)
        self.change(data)
        self._saved = self.data
        self.drop_the_copy()

    def take_the_files_version(self) -> None:
        """As one more step, so that undo brings the editor's back."""
        file = TrackFile.read(self.file.path)
        self.change(file.values())
        self.file, self._saved = file, self.data
        self.drop_the_copy()

    def plan_as_saved(self) -> Plan:
        """Records and medals know a track by what its file says."""
        path = self.file.path
        return Plan(str(path), parse_document(self.file.text_for(self.data), path))


def _folder() -> Path:
    return player_folder() / "unsaved"


def _own_path(track_id: str) -> Path:
    return player_folder() / "tracks" / f"{track_id}.yaml"


def _new(track_id: str, text: str) -> TrackDraft:
    return TrackDraft(TrackFile(_own_path(unused_id("track", track_id)), text))


def blank_track(track_id: str = _BLANK) -> TrackDraft:
    return _new(
        track_id, to_yaml({"version": TRACK_VERSION, "theme": "circuit", "seed": random.randrange(1000)})
    )


def generated_track() -> TrackDraft:
    return _copy_of(generate(random.randrange(MAX_SEED), edition=2))


def _copy_of(data: Data) -> TrackDraft:
    return _new(file_name(data["name"]), to_yaml(data))


def open_track(id_or_file: str) -> TrackDraft:
    """With any unsaved work on it. A shipped or daily track opens as a copy, as does a route on another."""
    if not is_taken("track", id_or_file.strip()) and (day := day_asked_for(id_or_file)):
        return _copy_of(track_of(day))
    path = locate("track", id_or_file).absolute()
    for copy, unsaved in unsaved_drafts([]).items():
        if unsaved.path == path and unsaved.is_saved:
            return resumed(copy, unsaved)
    file = TrackFile.read(path)
    if "based_on" in file.values():
        whole = {key: value for key, value in plain(Plan(str(path)).spec).items() if key != "based_on"}
        return _new(f"my-{path.stem}", to_yaml(_as_a_copy(whole, path)))
    if not path.resolve().is_relative_to(MODELS.resolve()):
        return TrackDraft(file)
    return _new(f"my-{path.stem}", file.text_for(_as_a_copy(file.values(), path)))


def _translated(value: Any, key: str = "") -> Any:
    if isinstance(value, dict) and key != "landmarks":
        return {name: _translated(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_translated(each, key) for each in value]
    return _(value) if isinstance(value, str) and len(_(value)) <= _LONGEST.get(key, 0) else value


def _as_a_copy(data: Data, path: Path) -> Data:
    """The copy of a shipped track is written in the player's language."""
    name = str(data.get("name", path.stem))
    if path.resolve().is_relative_to(MODELS.resolve()):
        data, name = _translated(data) | {"about": _(data.get("about", ""))[:200]}, _(name)
    # Translators: The name of the player's copy of a road.
    return data | {"name": _("My {road}").format(road=name)[:80]}


def own_tracks() -> dict[str, Path]:
    return {name: path for name, path in catalogue("track").items() if not path.is_relative_to(MODELS)}


def unsaved_drafts(notices: list[str]) -> dict[Path, StoredDraft]:
    """By the file of each copy, the newest first. One that cannot be read is named and left alone."""
    found = {}
    for path in reversed(find_files(_folder(), "*.json")):
        try:
            stored = json.loads(read_text(path, 4 * MAX_BYTES))
            if _Versioned.model_validate(stored).version > UNSAVED_VERSION:
                notices.append(_("{file} is from a later version of the game.").format(file=path))
            else:
                found[path] = StoredDraft.model_validate(stored)
        except (InputError, ValueError, RecursionError):
            notices.append(_("{file} is damaged, so the work in it is not offered.").format(file=path))
    return found


def resumed(copy: Path, unsaved: StoredDraft) -> TrackDraft:
    """Undo leads back to what was saved."""
    draft = TrackDraft(TrackFile(unsaved.path, unsaved.text, unsaved.is_saved), copy)
    draft.change(unsaved.data)
    draft._copied = draft.data
    return draft
