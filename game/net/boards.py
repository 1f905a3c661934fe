"""A dedicated server's best results for each event. It has simulated every one of them itself."""

import contextlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import HANDLING
from game.config.blueprint import load_shipped
from game.config.spec import Spec
from game.config.vehicles.kinds import CAR
from game.files.retries import save_or_retry
from game.files.storage import write_atomically
from game.net.ghost import LeaderGhost
from game.net.messages import MAX_BOARD, BoardLine
from game.net.seats import is_tuned
from game.net.sync.hosted_race import HostedRace
from game.profile.event_key import event_id
from game.profile.result_files import ResultFiles
from game.race.clock import TICK
from game.race.entrants import Entrant
from game.race.result import Result
from game.race.setup import Setup


class BoardEntry(Spec):
    """Each is a file of its own, so a kill can lose no other, and two servers can share a folder."""

    version: int = 1
    line: BoardLine
    rank: tuple[float, float]
    """Lower is better."""
    handling: int = HANDLING
    ghost: LeaderGhost | None = None
    """Of one that was the best when it was set."""


def board_key(setup: Setup) -> str | None:
    """All stock vehicles of a kind share a board, and where the kinds may be mixed, all of them do."""
    if not setup.mode_class.timed:
        return None
    stock = load_shipped((CAR if setup.mode_class.mixed_field else setup.vehicle.spec.traits).stock)
    return event_id(replace(setup, entrants=(Entrant("", stock),)), stock).key


class Boards:
    def __init__(self, notices: list[str]) -> None:
        self._files, self._notices = ResultFiles("boards", BoardEntry, notices), notices
        self._read: tuple[str, dict[Path, BoardEntry]] = "", {}
        self._unsaved: dict[Path, BoardEntry] = {}

    def _entries(self, key: str) -> dict[Path, BoardEntry]:
        if self._read[0] != key:
            unsaved = {path: each for path, each in self._unsaved.items() if path.parent.name == key}
            found = self._files.read(key) | unsaved
            self._read = key, {path: each for path, each in found.items() if each.handling == HANDLING}
        return self._read[1]

    def best(self, key: str) -> list[BoardEntry]:
        """The leader first, and each name once."""
        by_name: dict[str, BoardEntry] = {}
        for entry in sorted(self._entries(key).values(), key=lambda each: each.rank):
            by_name.setdefault(entry.line.name.casefold(), entry)
        return list(by_name.values())[:MAX_BOARD]

    def enter(self, race: HostedRace, result: Result) -> None:
        """Not a tuned vehicle's result, nor one that the AI drove most of."""
        if not (key := board_key(race.simulation.setup)):
            return
        self._read = "", {}
        for racer, ai_ticks in race.ai_ticks.items():
            standing, figure = result.racers[racer], result.racers[racer].columns[-1]
            is_stock = not is_tuned(race.simulation.setup.entrants[racer].vehicle)
            if standing.time and figure.value and is_stock and ai_ticks * TICK < standing.time / 2:
                rank, best = (0 if figure.unit == "clock" else -figure.value, standing.time), self.best(key)
                has_ghost = race.simulation.mode.counts_laps and (not best or rank < best[0].rank)
                ghost = LeaderGhost.of(race.run, racer, standing.time) if has_ghost else None
                line = BoardLine(
                    name=standing.name, vehicle=standing.vehicle_name, figure=figure, assist=standing.assist
                )
                self._add(key, BoardEntry(line=line, rank=rank, ghost=ghost))

    def _add(self, key: str, entry: BoardEntry) -> None:
        entries, path = self._entries(key), self._files.new_path(key)
        entries[path] = entry
        if entry in (best := self.best(key)):
            self._unsaved[path] = entry
            self._notices += save_or_retry(path, partial(self._save, path, entry, entries.copy(), best))

    def _save(
        self, path: Path, entry: BoardEntry, entries: dict[Path, BoardEntry], best: list[BoardEntry]
    ) -> None:
        """What it has beaten goes only once it is on the disk itself."""
        write_atomically(path, entry.model_dump_json())
        del self._unsaved[path]
        for beaten in (at for at, each in entries.items() if each not in best):
            with contextlib.suppress(OSError):
                beaten.unlink()
