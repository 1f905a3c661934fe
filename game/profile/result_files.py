"""A folder of results, each in a file of its own, so that two games at once need no lock."""

import json
import uuid
from pathlib import Path
from typing import Any, Generic

from game.config.spec import SpecT, validate
from game.files.document import Document
from game.files.errors import InputError, UnreadableError
from game.files.paths import player_folder
from game.files.storage import find_files, set_aside, stamp
from game.files.text import read_text


class ResultFiles(Generic[SpecT]):
    def __init__(
        self, name: str, kind: type[SpecT], notices: list[str], assumed: dict[str, Any] | None = None
    ) -> None:
        """`assumed` are the values of keys that an earlier format did not have."""
        self.folder, self._kind, self._notices, self._assumed = (
            player_folder() / name,
            kind,
            notices,
            assumed or {},
        )
        self._unreadable: set[Path] = set()

    def read(self, pattern: str) -> dict[Path, SpecT]:
        """Those of the events whose keys match."""
        found = {}
        for path in find_files(self.folder, f"{pattern}/*.json"):
            try:
                if result := self.parsed(path):
                    found[path] = result
            except InputError as error:
                self.pass_over(path, error)
        return found

    def pass_over(self, path: Path, error: InputError) -> None:
        if not isinstance(error, UnreadableError):
            self._notices.append(f"{error} {set_aside(path)}")
        # If it is gone, another game has just replaced it with a better one.
        elif stamp(path) and path not in self._unreadable:
            self._unreadable.add(path)
            self._notices.append(f"{error} It is left as it is.")

    def new_path(self, key: str) -> Path:
        return self.folder / key / f"{uuid.uuid4().hex}.json"

    def parsed(self, path: Path) -> SpecT | None:
        """None for one from a newer game, which is not damaged."""
        try:
            data = json.loads(read_text(path))
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise InputError(path, "is not a record, or is damaged.")
        if (
            isinstance(data.get("version"), int)
            and data["version"] > self._kind.model_fields["version"].default
        ):
            return None
        return validate(self._kind, [Document(str(path), self._assumed | data)])
