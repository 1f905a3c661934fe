"""All the running state of a simulation: what is saved, restored and hashed."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from panda3d.core import LMatrix4

from game.config.blueprint import Blueprint
from game.physics.body import Motion
from game.physics.controls import Controls
from game.physics.lower_rate import LowerRateState
from game.race.ai.pilot import PilotState
from game.race.field.breakage import Break
from game.race.field.racer import Racer
from game.race.field.world import PropState

Autopilot = tuple[int, tuple[float, ...]]
"""A racer's index, and the pace that the AI drives them at."""


@dataclass
class RunningState:
    tick: int
    motions: list[Motion]
    controllers: list[Any]
    """What each body's `save` gave."""
    present: list[bool]
    props: list[PropState]
    surfaces: list[str]
    racers: list[Racer]
    pilots: list[PilotState]
    mode: Any
    held: list[LowerRateState]
    breaks: tuple[Break, ...]
    called: list[int]

    def digest(self) -> str:
        return hashlib.sha256(repr(_plain(self)).encode()).hexdigest()[:16]


def _plain(value: Any) -> Any:
    """Lists of floats and texts, in which equal states are spelt alike: 1 as 1.0, and -0.0 as 0.0."""
    if isinstance(value, int | float):
        return value + 0.0
    if value is None or isinstance(value, str):
        return str(value)
    if is_dataclass(value):
        return [_plain(getattr(value, each.name)) for each in fields(value)]
    if isinstance(value, Mapping):
        return _plain(sorted(value.items()))
    parts: Iterable[Any] = value.rows if isinstance(value, LMatrix4) else value
    return [_plain(part) for part in parts]


@dataclass(frozen=True)
class Checkpoint:
    tick: int
    state: bytes
    """A pickled `RunningState`. It never leaves this process."""
    blueprints: tuple[Blueprint, ...]
    breaks: tuple[Break, ...]
    """They are left out of `state`, since they never change and may be many."""


@dataclass(frozen=True)
class Snapshot:
    """Bullet cannot be restored exactly in mid-contact. So the live run, too, starts a new world at each
    checkpoint, and a snapshot is the last checkpoint with the controls that followed it."""

    checkpoint: Checkpoint
    since: tuple[tuple[Controls, ...], ...] = ()
    autopilots: Mapping[Autopilot, PilotState] = field(default_factory=dict)
    """These drive players from outside, as a script does. They are saved but not hashed, because the same
    controls must give the same hash whoever pressed them."""

    @property
    def tick(self) -> int:
        return self.checkpoint.tick + len(self.since)
