"""A folder of results, each in a file of its own, so that two games at once need no lock."""

import contextlib
import json
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Generic

from game.config.spec import SpecT, validate
from game.files.document import Document
from game.files.errors import InputError, UnreadableError
from game.files.paths import player_folder
from game.files.retries import save_or_retry
from game.files.storage import find_files, set_aside, stamp, write_atomically
from game.files.text import read_text
from game.replay.replay_file import SUFFIX


class ResultFiles(Generic[SpecT]):
    def __init__(
        self, name: str, kind: type[SpecT], notices: list[str], assumed: dict[str, Any] | None = None
    ) -> None:
        """`assumed` are the values of keys that an earlier format did not have."""
        self.folder, self._kind, self._notices = player_folder() / name, kind, notices
        self._assumed = assumed or {}
        self._unreadable: set[Path] = set()
        self._has_met_newer = False

    def read(self, pattern: str) -> dict[Path, SpecT]:
        """Those of the events whose keys match."""
        found = {}
        for path in find_files(self.folder, f"{pattern}/*.json"):
            try:
                if result := self.parsed(path):
                    found[path] = result
                elif not self._has_met_newer:
                    self._has_met_newer = True
                    cause = "has results from a newer Sidestep, which are not shown. Update the game."
                    self._notices.append(str(InputError(self.folder, cause)))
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

    def keep(
        self,
        path: Path,
        result: SpecT,
        best_of: Callable[[dict[Path, SpecT]], Iterable[Path]],
        before_saving: Callable[[], object],
    ) -> None:
        """Saves it if it is among its event's best, and removes those that it beats, with their ghosts."""

        def save() -> None:
            before_saving()
            write_atomically(path, result.model_dump_json(indent=1))
            present = self.read(path.parent.name) | {path: result}
            for beaten in present.keys() - best_of(present):
                with contextlib.suppress(OSError):
                    beaten.unlink()
                    beaten.with_suffix(SUFFIX).unlink()

        if path in best_of(self.read(path.parent.name) | {path: result}):
            self._notices += save_or_retry(path, save)

    def parsed(self, path: Path) -> SpecT | None:
        """None for one from a newer game, which is not damaged."""
        try:
            data = json.loads(read_text(path))
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise InputError(path, "is not a record, or is damaged.")
        version = data.get("version")
        if isinstance(version, int) and version > self._kind.model_fields["version"].default:
            return None
        return validate(self._kind, [Document(str(path), self._assumed | data)])
