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

FORMAT = 2
HANDLING = 2
"""Raise it when the physics changes so much that times can no longer be compared."""


class Record(Spec):
    version: int = FORMAT
    track: str
    mode: str
    vehicle: str
    time: float = Field(gt=0)
    score: int = 0
    splits: tuple[float, ...] = ()
    medal: Medal = "none"
    handling: int = HANDLING
    listed: bool = True
    """Whether its medal counts for its track and mode as a whole, as on the Medals screen."""

    @property
    def is_earlier(self) -> bool:
        """Whether it was made with the handling of an earlier release."""
        return self.handling < HANDLING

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
        return min(self._read(key).items(), key=lambda each: (each[1].is_earlier, each[1].rank), default=None)

    def best(self, key: str) -> Record | None:
        """With today's handling; until there is one, with an earlier handling. `ghost` is this record's."""
        found = self._best(key)
        return found[1] if found else None

    def best_earlier(self, key: str) -> Record | None:
        earlier = (record for record in self._read(key).values() if record.is_earlier)
        return min(earlier, key=lambda record: record.rank, default=None)

    def starting(self, word: str) -> list[Record]:
        """Those of every event whose key starts with a plain word."""
        return list(self._read(f"{word}*").values())

    def medal(self, key: str) -> Medal:
        """The best that was ever won in this event."""
        return max((record.medal for record in self._read(key).values()), key=MEDALS.index, default="none")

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
        """The best for each track and mode, in any shipped vehicle and either direction."""
        stock = (record for record in self._read("*").values() if record.listed)
        records = sorted(stock, key=lambda record: MEDALS.index(record.medal))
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
    """Records of another handling are never beaten, and beat none."""
    by_rank = sorted(records, key=lambda path: records[path].rank)
    current = [path for path in by_rank if records[path].handling == HANDLING]
    best_medal = sorted(current, key=lambda path: -MEDALS.index(records[path].medal))
    return {*current[:1], *best_medal[:1]} | (records.keys() - current)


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
    # Format 1 does not name its handling.
    return validate(Record, [Document(str(path), {"handling": 1} | data)])
