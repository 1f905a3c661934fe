"""The player's best results. Each is a file of its own, so two games at once need no lock."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from game import HANDLING
from game.config.bindings import ASSIST_LEVELS, AssistLevel
from game.config.spec import Spec
from game.files.background import BackgroundSaves
from game.files.errors import InputError
from game.files.storage import stamp
from game.profile.event_key import OWN, key_of_an_own_vehicle
from game.profile.medals import MEDALS, Medal
from game.profile.result_files import ResultFiles
from game.race.modes import MODES
from game.race.result import Result, Standing
from game.replay.replay_file import SUFFIX, NewerReplayError, Replay, read_replay

RECORD_SAVES = BackgroundSaves()
FORMAT = 3


class Record(Spec):
    version: int = FORMAT
    track: str
    mode: str
    vehicle: str
    time: float = Field(gt=0)
    score: int = 0
    splits: tuple[float, ...] = ()
    medal: Medal = "none"
    assist: AssistLevel = "off"
    handling: int = HANDLING
    listed: bool = True
    """Whether its medal counts for its track and mode as a whole, as on the Medals screen."""

    @classmethod
    def of(cls, result: Result, standing: Standing, listed: bool = True) -> "Record":
        if standing.time is None:
            raise ValueError(f"{standing.name} has not finished")
        return cls(
            track=result.track,
            mode=result.mode,
            vehicle=standing.vehicle,
            time=standing.time,
            score=standing.score,
            splits=tuple(round(split, 3) for split in standing.splits),
            assist=standing.assist,
            listed=listed,
        )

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


def _precedence(record: Record) -> tuple[int, tuple[float, float]]:
    """The latest handling comes first, and within it the best result."""
    return -min(record.handling, HANDLING), record.rank


def _key_of(path: Path, record: Record) -> str:
    return path.parent.name if record.listed else key_of_an_own_vehicle(path.parent.name, record.vehicle)


def record_beside(ghost: Path) -> Record | None:
    path = ghost.with_suffix(".json")
    if not path.is_file():
        return None
    # Another JSON file of that name, such as the output of `--json`, is no record.
    with contextlib.suppress(InputError):
        return ResultFiles("records", Record, []).parsed(path)
    return None


class Records:
    def __init__(self, notices: list[str], in_background: bool = False) -> None:
        """With `in_background`, `submit` returns before the files are written, and reading waits for them."""
        self._in_background = in_background
        # Format 1 does not name its handling.
        self._files, self.notices = ResultFiles("records", Record, notices, {"handling": 1}), notices

    def _read(self, pattern: str) -> dict[Path, Record]:
        RECORD_SAVES.finish()
        return self._files.read(pattern)

    def of_event(self, key: str) -> dict[Path, Record]:
        found = (each for name in {key, key.replace(OWN, "")} for each in self._read(name).items())
        return {path: record for path, record in sorted(found) if _key_of(path, record) == key}

    def _best(self, key: str) -> tuple[Path, Record] | None:
        return min(self.of_event(key).items(), key=lambda each: _precedence(each[1]), default=None)

    def best(self, key: str) -> Record | None:
        """With today's handling; until there is one, with the last before it. `ghost` is this record's."""
        found = self._best(key)
        return found[1] if found else None

    def best_earlier(self, key: str) -> Record | None:
        earlier = (record for record in self.of_event(key).values() if record.is_earlier)
        return min(earlier, key=_precedence, default=None)

    def starting(self, word: str) -> list[Record]:
        """Those of every event whose key starts with a plain word."""
        return list(self._read(f"{word}*").values())

    def medal(self, key: str) -> Medal:
        """The best that was ever won in this event."""
        return max((record.medal for record in self.of_event(key).values()), key=MEDALS.index, default="none")

    def ghost(self, key: str) -> Replay | None:
        found = self._best(key)
        if not found or not stamp(path := found[0].with_suffix(SUFFIX)):
            return None
        try:
            return read_replay(path)
        except NewerReplayError as error:
            self.notices.append(str(error))
        except InputError as error:
            self._files.pass_over(path, error)
        return None

    def medals(self) -> dict[tuple[str, str], Medal]:
        """The best for each track and mode, in any shipped vehicle and either direction."""
        stock = (record for record in self._read("*").values() if record.listed)
        records = sorted(stock, key=lambda record: MEDALS.index(record.medal))
        return {(record.track, record.mode): record.medal for record in records}

    def every(self) -> list[tuple[str, Record]]:
        """With their events' keys."""
        return [(path.parent.name, record) for path, record in self._read("*").items()]

    def is_empty(self) -> bool:
        return not self._read("*")

    def of(self, track: str, mode: str) -> list[tuple[str, Record]]:
        """Each event's key and its best on a track, the best first, with the best medal won in it."""
        found = ((_key_of(path, each), each) for path, each in self._read("*").items())
        keys = {key for key, each in found if (each.track, each.mode) == (track, mode)}
        bests = [(key, self._with_best_medal(key, best)) for key in keys if (best := self.best(key))]
        return sorted(bests, key=lambda each: _precedence(each[1]))

    def _with_best_medal(self, key: str, best: Record) -> Record:
        """The medal may be of another run, whose assist then shows too."""
        medal = self.medal(key)
        assists = (each.assist for each in self.of_event(key).values() if each.medal == medal)
        needed = min(assists, key=ASSIST_LEVELS.index)
        assist = max(best.assist, needed, key=ASSIST_LEVELS.index)
        return best.model_copy(update={"medal": medal, "assist": assist})

    def submit(self, key: str, record: Record, ghost: Replay | None = None) -> None:
        """Keeps the best result and the best medal, which in a race need not be the same run."""
        path = self._files.new_path(key)
        beside = path.with_suffix(SUFFIX)
        self.save(
            lambda: self._files.keep(
                path, record, _worth_keeping, lambda: ghost.save(beside) if ghost else None
            )
        )

    def save(self, write: Callable[[], object]) -> None:
        """Whatever is saved with the records takes its turn among them."""
        if self._in_background:
            RECORD_SAVES.begin(write)
        else:
            write()


def _worth_keeping(records: dict[Path, Record]) -> set[Path]:
    """Records of another handling are never beaten, and beat none."""
    by_rank = sorted(records, key=lambda path: records[path].rank)
    current = [path for path in by_rank if records[path].handling == HANDLING]
    best_medal = sorted(current, key=lambda path: -MEDALS.index(records[path].medal))
    return {*current[:1], *best_medal[:1]} | (records.keys() - current)
