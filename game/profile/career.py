"""The player's career in figures. One small file holds the totals, and each game adds to it under a lock."""

import json
from collections import Counter
from functools import reduce
from typing import Annotated

from filelock import FileLock, Timeout
from pydantic import Field

from game.config.blueprint import Blueprint
from game.config.spec import Spec, validate
from game.files.document import Document
from game.files.errors import InputError, UnreadableError
from game.files.paths import player_folder
from game.files.retries import save_or_retry
from game.files.storage import set_aside, stamp, write_atomically
from game.files.text import read_text
from game.physics.reading import Reading
from game.profile.records import RECORD_SAVES, Records

FORMAT = 1
_SAVE_EVERY = 15.0  # s of driving
_LEAST_DRIFT = 10.0  # m
_MOVING = 0.5  # m/s
_MOST_NAMES = 200
_WAIT = 5.0  # s
Amount = Annotated[float, Field(ge=0)]


class Totals(Spec):
    version: int = FORMAT
    sums: dict[str, Amount] = Field(default_factory=dict)
    """`metres`, `seconds`, `drifts`, `drift_metres`, `finishes` and `wins`."""
    bests: dict[str, Amount] = Field(default_factory=dict)
    """`drift` in metres, and `speed` in metres a second."""
    roads: dict[str, Amount] = Field(default_factory=dict)
    vehicles: dict[str, Amount] = Field(default_factory=dict)
    """Like `roads`: the seconds on or in each, by id."""

    def plus(self, other: "Totals") -> "Totals":
        def added(one: dict[str, float], more: dict[str, float]) -> dict[str, float]:
            return dict((Counter(one) + Counter(more)).most_common(_MOST_NAMES))

        return Totals(
            sums=added(self.sums, other.sums),
            bests=_larger(self.bests, other.bests),
            roads=added(self.roads, other.roads),
            vehicles=added(self.vehicles, other.vehicles),
        )

    def at_least(self, other: "Totals") -> "Totals":
        parts = "sums", "bests", "roads", "vehicles"
        return self.model_copy(update={at: _larger(getattr(self, at), getattr(other, at)) for at in parts})


def _larger(one: dict[str, float], other: dict[str, float]) -> dict[str, float]:
    return dict(Counter(one) | Counter(other))


def _add(amounts: dict[str, float], name: str, amount: float) -> None:
    amounts[name] = amounts.get(name, 0.0) + amount


class Career:
    def __init__(self, records: Records) -> None:
        self._records, self._path = records, player_folder() / "career.json"
        self._new, self._drift, self._slides_left = Totals(), 0.0, False
        self._unsaved: list[Totals] = []

    def follow(self, road: str, vehicle: Blueprint, reading: Reading, dt: float) -> None:
        """While the player drives. Standing still adds nothing."""
        new, metres = self._new, reading.speed * dt
        if reading.state == "drift":
            if (reading.slip > 0) != self._slides_left:
                self._end_the_drift()
            self._drift, self._slides_left = self._drift + metres, reading.slip > 0
        elif reading.state != "air":
            self._end_the_drift()
        if reading.speed < _MOVING:
            return
        _add(new.sums, "metres", metres)
        _add(new.sums, "seconds", dt)
        _add(new.roads, road, dt)
        if vehicle.spec.traits.is_vehicle:
            _add(new.vehicles, vehicle.id, dt)
        if reading.state != "air":
            new.bests["speed"] = max(new.bests.get("speed", 0.0), reading.speed)
        if new.sums["seconds"] > _SAVE_EVERY:
            self._save()

    def _end_the_drift(self) -> None:
        metres, self._drift = self._drift, 0.0
        if metres >= _LEAST_DRIFT:
            _add(self._new.sums, "drifts", 1)
            _add(self._new.sums, "drift_metres", metres)
            self._new.bests["drift"] = max(self._new.bests.get("drift", 0.0), metres)

    def note_finish(self, has_won: bool) -> None:
        _add(self._new.sums, "finishes", 1)
        _add(self._new.sums, "wins", has_won)
        self.end_the_run()

    def end_the_run(self) -> None:
        self._end_the_drift()
        self._save()

    def _save(self) -> None:
        new, self._new = self._new, Totals()
        if new.sums:
            self._unsaved.append(new)
            self._records.save(lambda: self._records.notices.extend(save_or_retry(self, self._write)))

    def _write(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), _WAIT):
                if (old := self._read()) is None:
                    raise InputError(self._path, "is from a newer Sidestep. Update the game.")
                added = self._unsaved[:]  # The game may add more meanwhile.
                write_atomically(self._path, reduce(Totals.plus, added, old).model_dump_json(indent=1))
                del self._unsaved[: len(added)]
        except Timeout:
            raise InputError(self._path, "is held by another game.") from None
        except OSError as error:
            raise InputError(self._path, f"cannot be written: {error.strerror}.") from None

    def _read(self) -> Totals | None:
        """None for a file of a newer game, which is left as it is."""
        if not stamp(self._path):
            return Totals()
        try:
            data = json.loads(read_text(self._path))
            if isinstance(data, dict) and isinstance(data.get("version"), int) and data["version"] > FORMAT:
                return None
            return validate(Totals, [Document(str(self._path), {**data})])
        except UnreadableError:
            raise
        except (InputError, ValueError, TypeError, RecursionError):
            self._records.notices.append(f"{self._path}: is damaged. {set_aside(self._path)}")
            return Totals()

    def totals(self) -> Totals:
        RECORD_SAVES.finish()
        return reduce(Totals.plus, [*self._unsaved, self._new], self._read() or Totals())
