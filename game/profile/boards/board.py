"""One board's rows, in order."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from game.config.bindings import AssistLevel
from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles
from game.files.paths import player_folder
from game.files.storage import file_name, stamp, unused_path
from game.language import _
from game.profile.boards.key import board_key
from game.profile.boards.runs import KEPT, BoardRuns
from game.profile.boards.sent import MOST_FILES, SentRun, Verdict, ghosts_folder, known_run, sent_files
from game.profile.medals import Medal
from game.profile.records import Record, Records
from game.profile.rivals.table import Posted, RivalTable
from game.race.result import Result
from game.race.setup import Setup
from game.replay.replay_file import SUFFIX, Replay, read_replay

MOST_FRIENDS = 50


class BoardRow(NamedTuple):
    kind: Literal["you", "rival", "friend"]
    name: str
    """Empty for the player."""
    vehicle: str
    """Its name."""
    figure: float | None
    """The time or the score, if it is known."""
    verdict: Verdict = "simulated"
    file: Path | None = None
    """Its replay."""
    posted: Posted | None = None
    """A rival's result that can be driven again."""
    medal: Medal = "none"
    assist: AssistLevel = "off"
    day: date | None = None

    @property
    def counts(self) -> bool:
        return self.figure is not None and self.verdict in ("simulated", "poses")


class LeftOff(NamedTuple):
    """A file in the board's folder that is not on the board."""

    file: Path
    why: Literal["problem", "elsewhere", "copy", "own", "too many"]
    run: SentRun


class Rank(NamedTuple):
    place: int
    of: int
    ahead: BoardRow | None


class Board:
    def __init__(self, records: Records, setup: Setup, stock: Blueprint) -> None:
        """It reads nothing yet. `setup` may be on the track's outline."""
        self._records, self.setup, self._stock = records, setup, stock
        self.key = board_key(setup, stock)
        self.folder, self._runs = ghosts_folder() / self.key.name, BoardRuns(records, self.key.name)
        self._has_added, self._way = False, -1 if setup.mode_class.scored else 1

    @cached_property
    def table(self) -> RivalTable:
        """The rivals' results when they drive alone. An event of the Tour sets its own."""
        return RivalTable.for_a_board(self.setup) if self.key.is_stock else RivalTable(self.setup, ())

    def add(self, record: Record, replay: Replay | None) -> None:
        self._has_added = True
        self._runs.add(record, replay)

    def add_rivals(self, result: Result) -> None:
        for each in result.racers:
            if not each.is_player and each.finished and each.time:
                self._runs.add(Record.of(result, each), rival=each.name)

    def _vehicle_name(self, name: str) -> str:
        is_shipped = self.key.is_stock and name in shipped_vehicles()
        return (load_shipped(name) if is_shipped else self._stock).spec.name

    def _row(self, path: Path, record: Record, rival: str = "", day: date | None = None) -> BoardRow:
        ghost = path.with_suffix(SUFFIX)
        vehicle = load_shipped(record.vehicle).spec.name if rival else self._vehicle_name(record.vehicle)
        return BoardRow(
            "rival" if rival else "you",
            rival,
            vehicle,
            record.figure,
            "earlier" if record.is_earlier else "simulated",
            ghost if stamp(ghost) else None,
            medal=record.medal,
            assist=record.assist,
            day=day,
        )

    def _stored(self) -> list[BoardRow]:
        """A record and its run are one row. The record may have got its medal later."""
        rows = [
            self._row(path, run, run.rival, run.day)
            for path, run in self._runs.read().items()
            if not run.rival or (run.vehicle in shipped_vehicles() and not run.is_earlier)
        ]
        for key in self.key.record_keys:
            for path, record in self._records.of_event(key).items():
                row = self._row(path, record)
                if twin := next((each for each in rows if each[:5] == row[:5]), None):
                    rows[rows.index(twin)] = twin._replace(medal=row.medal, file=twin.file or row.file)
                else:
                    rows.append(row)
        rows = self._in_order(rows)
        beaten = [row for row in rows if row.kind == "you" and row.counts][KEPT:]
        return [row for row in rows if not any(row is each for each in beaten)]

    def own_best(self) -> float | None:
        return next((row.figure for row in self._stored() if row.kind == "you" and row.counts), None)

    def _posted(self, stored: list[BoardRow]) -> list[BoardRow]:
        """What a rival has done in a race stands in place of their run alone."""
        rows = (each for each in self.table.rows() if not any(each.rival.name == row.name for row in stored))
        return [
            BoardRow("rival", each.rival.name, each.vehicle_name, each.figure, posted=each) for each in rows
        ]

    def _in_order(self, rows: list[BoardRow]) -> list[BoardRow]:
        way = self._way
        return sorted(rows, key=lambda row: (not row.counts, row.figure is None, way * (row.figure or 0)))

    def listing(self, sent: dict[Path, SentRun]) -> tuple[list[BoardRow], list[LeftOff]]:
        """The rows that count come first, the best of them at the top."""
        stored, left_off, friends = self._stored(), [], dict[str, BoardRow]()
        own = {(row.vehicle, row.figure) for row in stored if row.kind == "you"}
        # Of two copies the one that holds up is shown, and then the one that came first.
        oldest_first = reversed(sent.items())
        for path, run in sorted(oldest_first, key=lambda each: each[1].verdict == "false"):
            figure = run.score if self.setup.mode_class.scored else run.time
            if run.board != self.key.name:
                if self.folder in path.parents:
                    left_off.append(LeftOff(path, "problem" if run.problem else "elsewhere", run))
            elif (run.vehicle, figure) in own:
                left_off.append(LeftOff(path, "own", run))
            elif (identity := f"{run.digest} {figure}") in friends:
                left_off.append(LeftOff(path, "copy", run))
            else:
                name = run.name or _("Friend")
                row = BoardRow("friend", name, run.vehicle, figure, run.verdict, path, assist=run.assist)
                friends[identity] = row
        ranked = self._in_order(list(friends.values()))
        left_off += [
            LeftOff(row.file, "too many", sent[row.file]) for row in ranked[MOST_FRIENDS:] if row.file
        ]
        return self._in_order([*stored, *self._posted(stored), *ranked[:MOST_FRIENDS]]), left_off

    def rank_of(self, record: Record | None) -> Rank | None:
        """Of a run that has just been added, among those that are checked. None if it is void."""
        if record is None or not self._has_added:
            return None
        sent = {path: run for path in sent_files()[:MOST_FILES] if (run := known_run(path))}
        rows, way = [row for row in self.listing(sent)[0] if row.counts], self._way
        better = [row for row in rows if way * (row.figure or 0) < way * record.figure]
        return Rank(len(better) + 1, max(len(rows), len(better) + 1), better[-1] if better else None)

    def put_out(self, run: Path, name: str) -> Path:
        """A copy of one of the player's replays, under their name, to send to a friend."""
        replay = read_replay(run)
        header = replay.header
        entrants = list(header.entrants)
        entrants[header.owner] = entrants[header.owner].model_copy(update={"name": name})
        replay.header = header.model_copy(update={"entrants": entrants})
        stem = "-".join(filter(None, map(file_name, (name, header.track, header.mode))))
        replay.save(path := unused_path(player_folder() / "to-send", stem, SUFFIX))
        return path
