"""The runs that a board keeps: the player's best few, and the best of each rival who raced them."""

import contextlib
from datetime import date
from pathlib import Path

from pydantic import Field

from game import HANDLING
from game.profile.records import RECORD_SAVES, Record, Records
from game.profile.result_files import ResultFiles
from game.replay.replay_file import SUFFIX, Replay

KEPT = 5


class BoardRun(Record):
    version: int = 1
    rival: str = Field("", max_length=40)
    """Their call sign. Empty for the player."""
    day: date | None = None


def _own(runs: dict[Path, BoardRun]) -> list[Path]:
    """The best first."""
    current = (path for path, run in runs.items() if not run.rival and run.handling == HANDLING)
    return sorted(current, key=lambda path: runs[path].rank)


def _worth_keeping(runs: dict[Path, BoardRun]) -> set[Path]:
    """Runs of another handling are never beaten, and beat none."""
    current = {path for path, run in runs.items() if run.handling == HANDLING}
    worst_first = sorted(sorted(current), key=lambda path: runs[path].rank, reverse=True)
    of_rivals = {runs[path].rival: path for path in worst_first if runs[path].rival}
    return {*_own(runs)[:KEPT], *of_rivals.values()} | (runs.keys() - current)


class BoardRuns:
    def __init__(self, records: Records, key: str) -> None:
        self._records, self._key = records, key
        self._files = ResultFiles("runs", BoardRun, records.notices)

    def read(self) -> dict[Path, BoardRun]:
        RECORD_SAVES.finish()
        return self._files.read(self._key)

    def add(self, record: Record, replay: Replay | None = None, rival: str = "") -> None:
        run = BoardRun(**record.model_dump(exclude={"version"}), rival=rival, day=date.today())
        path = self._files.new_path(self._key)

        def save() -> None:
            beside = path.with_suffix(SUFFIX)
            self._files.keep(path, run, _worth_keeping, lambda: replay.save(beside) if replay else None)
            # With a field in it a replay is many times the size, so only the best keeps its own.
            if replay and len(replay.header.vehicles) > 2:
                for beaten in _own(self._files.read(self._key))[1:]:
                    with contextlib.suppress(OSError):
                        beaten.with_suffix(SUFFIX).unlink()

        self._records.save(save)
