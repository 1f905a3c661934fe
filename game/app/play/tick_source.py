"""Where the play screen gets its frames from: a local run, a network game, or a recording."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.physics.scalars import clamp
from game.race.clock import TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.frame import Frame
from game.race.simulation import Simulation
from game.replay.dirt_log import DirtLog
from game.replay.pose_recording import PoseRecording


class Bodies(NamedTuple):
    """What each body of a frame is, and how it looks."""

    blueprints: Sequence[Blueprint]
    looks: Sequence[Look]

    def after(
        self, called: Sequence[int], find: Callable[[int, int], tuple[Blueprint, Look] | None]
    ) -> "Bodies":
        """As they are with those calls. `find` takes a body and its entry, and gives None for no change."""
        if not called:
            return self
        pairs = (
            find(body, each) or (self.blueprints[body], self.looks[body]) for body, each in enumerate(called)
        )
        return Bodies(*zip(*pairs, strict=True))


class TickSource(Protocol):
    @property
    def racers(self) -> Sequence[int]:
        """Those who are followed at this machine. Each gets a player view."""

    @property
    def simulation(self) -> Simulation | None:
        """The HUD and the music read it. A recording has none."""

    def bodies(self) -> Bodies: ...

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        """Asks each racer's driver once a tick. Returns the seconds of game time that the picture moved."""

    def frame_for(self, racer: int) -> Frame:
        """With its focus on that racer, and the events of the last `advance`."""


class ReplayTicks:
    """Plays recorded poses. Nothing is simulated, so it can be slowed down or set to any tick."""

    racers, simulation = (0,), None

    def __init__(
        self,
        recording: PoseRecording,
        bodies: Bodies,
        player: int,
        dirt: DirtLog,
        called: Mapping[tuple[int, int], tuple[Blueprint, Look]] = {},
    ) -> None:
        """`player` says which of the recording's players is followed. `called` is as a replay gives it."""
        self._called = called
        self.recording, self._bodies, self.player, self._dirt = recording, bodies, player, dirt
        self.speed, self.is_playing = 1.0, True
        self.tick = self._since = 0.0

    @property
    def is_at_the_end(self) -> bool:
        return self.tick >= self.recording.last_tick

    def seek(self, tick: float) -> None:
        self.tick = self._since = clamp(tick, 0, self.recording.last_tick)

    def bodies(self) -> Bodies:
        return self._bodies.after(self.recording.called_at(self.tick), lambda *key: self._called.get(key))

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        self.is_playing = self.is_playing and not self.is_at_the_end
        played = dt * self.speed if self.is_playing else 0.0
        self._since = self.tick
        self.tick = min(self.tick + played * TICKS_PER_SECOND, self.recording.last_tick)
        return played

    def frame_for(self, racer: int) -> Frame:
        recording, blueprints = self.recording, self.bodies().blueprints
        frame = recording.frame(self.tick, blueprints, self._since, self.player)
        return frame._replace(dirt=self._dirt.at(recording, self.tick, blueprints))
