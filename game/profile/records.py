"""The player's best results. Each is a file of its own, so two games at once need no lock."""

import contextlib
import json
import uuid
from pathlib import Path

from pydantic import Field

from game.config.spec import Spec, validate
from game.files.document import Document
from game.files.errors import InputError, UnreadableError
from game.files.paths import player_folder
from game.files.storage import find_files, set_aside, stamp, write_atomically
from game.files.text import read_text
from game.profile.medals import MEDALS, Medal
from game.race.modes import MODES
from game.replay.replay_file import SUFFIX, NewerReplayError, Replay, read_replay

FORMAT = 1


class Record(Spec):
    version: int = FORMAT
    track: str
    mode: str
    vehicle: str
    time: float = Field(gt=0)
    score: int = 0
    splits: tuple[float, ...] = ()
    medal: Medal = "none"

    @property
    def rank(self) -> tuple[float, float]:
        """Lower is better."""
        return -self.score, self.time

    @property
    def figure(self) -> float:
        """The score or the time: whichever decides its mode."""
        return self.score if self.mode in MODES and MODES[self.mode].scored else self.time


class Records:
    def __init__(self, notices: list[str]) -> None:
        self._folder, self._notices = player_folder() / "records", notices
        self._unreadable: set[Path] = set()

    def _read(self, pattern: str) -> dict[Path, Record]:
        found = {}
        for path in find_files(self._folder, f"{pattern}/*.json"):
            try:
                if record := _parsed(path):
                    found[path] = record
            except InputError as error:
                self._pass_over(path, error)
        return found

    def _pass_over(self, path: Path, error: InputError) -> None:
        if not isinstance(error, UnreadableError):
            self._notices.append(f"{error} {set_aside(path)}")
        # If it is gone, another game has just replaced it with a better one.
        elif stamp(path) and path not in self._unreadable:
            self._unreadable.add(path)
            self._notices.append(f"{error} It is left as it is.")

    def _best(self, key: str) -> tuple[Path, Record] | None:
        return min(self._read(key).items(), key=lambda entry: entry[1].rank, default=None)

    def best(self, key: str) -> Record | None:
        found = self._best(key)
        return found[1] if found else None

    def ghost(self, key: str) -> Replay | None:
        found = self._best(key)
        if not found or not stamp(path := found[0].with_suffix(SUFFIX)):
            return None
        try:
            return read_replay(path)
        except NewerReplayError as error:
            self._notices.append(str(error))
        except InputError as error:
            self._pass_over(path, error)
        return None

    def medals(self) -> dict[tuple[str, str], Medal]:
        """The best for each track and mode, in any vehicle and direction."""
        records = sorted(self._read("*").values(), key=lambda record: MEDALS.index(record.medal))
        return {(record.track, record.mode): record.medal for record in records}

    def submit(self, key: str, record: Record, ghost: Replay | None = None) -> None:
        """Keeps the best result and the best medal, which in a race need not be the same run."""
        path = self._folder / key / f"{uuid.uuid4().hex}.json"
        if path not in _keepers(self._read(key) | {path: record}):
            return
        try:
            if ghost:
                ghost.save(path.with_suffix(SUFFIX))
            write_atomically(path, record.model_dump_json(indent=1))
        except InputError as error:
            self._notices.append(f"{error} This record was not saved.")
            return
        present = self._read(key)
        for beaten in present.keys() - _keepers(present):
            with contextlib.suppress(OSError):
                beaten.unlink()
                beaten.with_suffix(SUFFIX).unlink()


def _keepers(records: dict[Path, Record]) -> set[Path]:
    by_rank = sorted(records, key=lambda path: records[path].rank)
    return {*by_rank[:1], *sorted(by_rank, key=lambda path: -MEDALS.index(records[path].medal))[:1]}


def _parsed(path: Path) -> Record | None:
    """None for one from a newer game, which is not damaged."""
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise InputError(path, "is not a record, or is damaged.")
    if isinstance(data.get("version"), int) and data["version"] > FORMAT:
        return None
    return validate(Record, [Document(str(path), data)])
