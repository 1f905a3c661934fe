"""A dedicated server's best results by event and class. It has simulated each of them itself."""

import contextlib
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import HANDLING
from game.config.blueprint import Blueprint, load_shipped
from game.config.spec import Spec
from game.config.vehicles.kinds import CAR, CLASSES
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


def board_key(setup: Setup, vehicle: Blueprint) -> str | None:
    """The stock vehicles of a class share a board. Where kinds mix, all others join the `sport` cars'."""
    if not setup.mode_class.timed:
        return None
    joins_the_cars = setup.mode_class.mixed_field and not vehicle.spec.traits.has_wheels
    stock = load_shipped(CAR.stock if joins_the_cars else CLASSES[vehicle.spec.class_id][0])
    return event_id(replace(setup, entrants=(Entrant("", stock),)), stock).key


class Boards:
    def __init__(self, notices: list[str]) -> None:
        self._files, self._notices = ResultFiles("boards", BoardEntry, notices), notices
        self._setup: Setup | None = None
        self._keys: dict[str, str | None] = {}
        """By class, for that setup. The lobby asks several times a second."""
        self._read: dict[str, dict[Path, BoardEntry]] = {}
        self._unsaved: dict[Path, BoardEntry] = {}

    def board_for(self, setup: Setup, vehicle: Blueprint) -> list[BoardEntry] | None:
        """The one that this vehicle races for. None in an event that has no board."""
        if setup is not self._setup:
            self._setup, self._keys, self._read = setup, {}, {}
        if (class_id := vehicle.spec.class_id) not in self._keys:
            self._keys[class_id] = board_key(setup, vehicle)
        return self._best(key) if (key := self._keys[class_id]) else None

    def _entries(self, key: str) -> dict[Path, BoardEntry]:
        if key not in self._read:
            unsaved = {path: each for path, each in self._unsaved.items() if path.parent.name == key}
            found = self._files.read(key) | unsaved
            self._read[key] = {path: each for path, each in found.items() if each.handling == HANDLING}
        return self._read[key]

    def _best(self, key: str) -> list[BoardEntry]:
        """The leader first, and each name once."""
        by_name: dict[str, BoardEntry] = {}
        for entry in sorted(self._entries(key).values(), key=lambda each: each.rank):
            by_name.setdefault(entry.line.name.casefold(), entry)
        return list(by_name.values())[:MAX_BOARD]

    def enter(self, race: HostedRace, result: Result) -> None:
        """Not a tuned vehicle's result, nor one that the AI drove most of."""
        setup, self._read = race.simulation.setup, {}
        for racer, ai_ticks in race.ai_ticks.items():
            standing, vehicle = result.racers[racer], setup.entrants[racer].vehicle
            if is_tuned(vehicle) or not (key := board_key(setup, vehicle)):
                continue
            figure = standing.columns[-1]
            if standing.time and figure.value and ai_ticks * TICK < standing.time / 2:
                rank, best = (0 if figure.unit == "clock" else -figure.value, standing.time), self._best(key)
                has_ghost = race.simulation.mode.counts_laps and (not best or rank < best[0].rank)
                ghost = LeaderGhost.of(race.run, racer, standing.time) if has_ghost else None
                line = BoardLine(
                    name=standing.name, vehicle=standing.vehicle_name, figure=figure, assist=standing.assist
                )
                self._add(key, BoardEntry(line=line, rank=rank, ghost=ghost))

    def _add(self, key: str, entry: BoardEntry) -> None:
        entries, path = self._entries(key), self._files.new_path(key)
        entries[path] = entry
        if entry in (best := self._best(key)):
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
