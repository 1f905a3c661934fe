"""Where the play screen gets its frames from: a local run, a network game, or a recording."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.config.blueprint import Blueprint
from game.config.vehicles.trim import Trim
from game.config.vehicles.vehicle import Paint
from game.physics.scalars import clamp
from game.race.clock import TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.entrants import PaintChoice
from game.race.field.roster import Roster
from game.race.frame import Frame
from game.race.simulation import Simulation
from game.replay.pose_recording import PoseRecording


class Bodies(NamedTuple):
    """What each body of a frame is, and how it looks."""

    blueprints: Sequence[Blueprint]
    paints: Sequence[Paint]
    trims: Sequence[Trim]


Outfit = tuple[PaintChoice, Trim | None]
"""A paint and a trim in place of those that a racer entered in. With no trim, neither counts."""


class RosterBodies:
    """A roster's `Bodies`. Every frame asks for them, so they are worked out only after a change."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._made_for: object = None

    def get(self, outfit: Outfit = ("stock", None), wearers: Sequence[int] = ()) -> Bodies:
        roster, (paint, trim) = self._roster, outfit
        if (outfit, roster.blueprints) != self._made_for:
            self._made_for = outfit, list(roster.blueprints)
            paints = roster.paints(dict.fromkeys(wearers, paint) if trim else None)
            trims = roster.trims(dict.fromkeys(wearers, trim) if trim else None)
            self._bodies = Bodies(roster.blueprints, paints, trims)
        return self._bodies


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

    def __init__(self, recording: PoseRecording, bodies: Bodies, player: int) -> None:
        """`player` says which of the recording's players is followed."""
        self.recording, self._bodies, self.player = recording, bodies, player
        self.speed, self.is_playing = 1.0, True
        self.tick = self._since = 0.0

    @property
    def is_at_the_end(self) -> bool:
        return self.tick >= self.recording.last_tick

    def seek(self, tick: float) -> None:
        self.tick = self._since = clamp(tick, 0, self.recording.last_tick)

    def bodies(self) -> Bodies:
        return self._bodies

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        self.is_playing = self.is_playing and not self.is_at_the_end
        played = dt * self.speed if self.is_playing else 0.0
        self._since = self.tick
        self.tick = min(self.tick + played * TICKS_PER_SECOND, self.recording.last_tick)
        return played

    def frame_for(self, racer: int) -> Frame:
        return self.recording.frame(self.tick, self._bodies.blueprints, self._since, self.player)
