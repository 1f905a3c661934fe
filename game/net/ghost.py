"""The run of a board's leader, to be raced against: only their own poses, ten a second."""

import base64
from functools import cached_property
from itertools import groupby
from typing import Self

from pydantic import Field, model_validator

from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles
from game.config.looks.look import Look
from game.config.spec import Spec
from game.files.errors import printable
from game.net.sync.packed_rows import ROW_BYTES, pack_row, unpack_row
from game.physics.reading import Reading
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.body_rows import reading_between, row_of
from game.replay.columns import BodyRow
from game.replay.run import Run

_ROW_TICKS = 12
LONGEST_GHOST = 600  # s


class LeaderGhost(Spec):
    name: str = Field(max_length=80)
    legs: tuple[tuple[str, str], ...] = Field(min_length=1, max_length=8)
    """A shipped vehicle's id, and its rows in base 64. A relay has three."""
    look: Look | None = None
    """Without its pictures, since a board lasts and nobody may be watching over it."""

    @classmethod
    def of(cls, run: Run, racer: int, seconds: float) -> "LeaderGhost | None":
        """For a racer who finished that long after the start signal."""
        if seconds > LONGEST_GHOST or run.full:
            return None
        simulation, poses = run.simulation, run.pose_recording
        last = min(
            simulation.context.start_tick + round(seconds * TICKS_PER_SECOND) + _ROW_TICKS, poses.last_tick
        )
        player, legs = simulation.players.index(racer), []
        for body, ticks in groupby(range(0, last, _ROW_TICKS), lambda tick: poses.focus(tick, player)[0]):
            vehicle = simulation.roster.blueprints[body]
            rows = b"".join(pack_row(row_of(poses.reading(tick, body, vehicle))) for tick in ticks)
            legs.append((vehicle.id, base64.b64encode(rows).decode()))
        look = simulation.roster.looks()[racer].without_pictures()
        return cls(name=simulation.setup.entrants[racer].name, legs=tuple(legs), look=look)

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        if not {name for name, _ in self.legs} <= shipped_vehicles().keys() or self.name != printable(
            self.name
        ):
            raise ValueError("names no stock vehicle")
        if not 0 < len(self._rows) * _ROW_TICKS * TICK < 2 * LONGEST_GHOST:
            raise ValueError("is empty, or too long")
        return self

    @cached_property
    def _rows(self) -> list[tuple[Blueprint, BodyRow]]:
        rows = []
        for name, text in self.legs:
            vehicle, data = load_shipped(name), base64.b64decode(text)
            rows += [
                (vehicle, unpack_row(data[at : at + ROW_BYTES])) for at in range(0, len(data), ROW_BYTES)
            ]
        return rows

    def at(self, tick: float) -> tuple[Blueprint, Reading] | None:
        """None after its finish."""
        index, share = divmod(tick / _ROW_TICKS, 1)
        if index + 1 >= len(self._rows):
            return None
        (vehicle, before), (_, after) = self._rows[int(index) : int(index) + 2]
        return vehicle, reading_between(0, before, after, share, _ROW_TICKS * TICK, vehicle.spec)
