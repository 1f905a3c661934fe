"""A run in real time: frames become ticks, and the picture lies between the last two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.physics.reading import Event, Pose, Reading
from game.race.clock import TICK, Accumulator
from game.race.frame import Frame, between
from game.replay.run import Run

_RIVALS_EVERY = 4
"""Ticks between two readings of a body that no camera follows. Its pose is taken for every frame."""


class _Poses(NamedTuple):
    tick: int
    bodies: Sequence[Pose]
    props: Sequence[Pose]


class FrameInterpolator:
    def __init__(self, run: Run) -> None:
        self.run, self.simulation = run, run.simulation
        self._clock = Accumulator()
        self._latest: _Poses | None = None
        self._before: _Poses | None = None
        """Of the last frame at an earlier tick."""
        self._moved: list[int] = []
        """The bodies that were reset since then, which must not be drawn on their way."""
        self._readings: list[Reading] = []
        self._blueprints: list[Blueprint] = []
        """What the readings are of."""

    @property
    def shown_tick(self) -> float:
        return max(self.simulation.tick - 1 + self._clock.blend, 0.0)

    def advance(self, dt: float, step: Callable[[], list[Event] | None]) -> Frame:
        """`step` makes one tick, or returns None when the run is over."""
        simulation = self.simulation
        if self._latest and self._latest.tick != simulation.tick:  # It was rewound.
            self._latest = self._before = None
        events: list[Event] = []
        for _ in range(self._clock.ticks_for(dt)):
            if (happened := step()) is None:
                self._latest = self._before = None
                break
            events += happened
        self._read(events)
        if self._latest and self._latest.tick != simulation.tick:
            self._before, self._moved = self._latest, [each.body for each in events if each.kind == "reset"]
        poses = [body.pose() for body in simulation.roster.bodies]
        self._latest = _Poses(simulation.tick, poses, simulation.world.prop_poses())
        owner, (readings, props) = simulation.racers[simulation.setup.owner], self._blend(self._latest)
        markers, breaks = simulation.mode.markers(), simulation.breakage.breaks
        time = self.shown_tick * TICK
        sky = simulation.sky_at(time)
        return Frame(readings, props, events, owner.body, owner.seat, markers, time, breaks, sky=sky)

    def _read(self, events: Sequence[Event]) -> None:
        """The players' bodies, those that something happened to, and the others in turns."""
        simulation, roster = self.simulation, self.simulation.roster
        players = [roster.racers[each] for each in simulation.players]
        # A player who is out may be watching anybody.
        watches = any(each.finished for each in players)
        if self._latest is None or watches or roster.blueprints != self._blueprints:
            self._readings, self._blueprints = simulation.readings(), list(roster.blueprints)
            return
        wanted = {each.body for each in players} | {each.body for each in events}
        for body, present in enumerate(roster.present):
            is_due = (simulation.tick + body) // _RIVALS_EVERY != (self._latest.tick + body) // _RIVALS_EVERY
            if is_due or body in wanted or present != self._readings[body].present:
                reading = roster.bodies[body].reading()
                self._readings[body] = reading if present else reading._replace(present=False)

    def _blend(self, now: _Poses) -> tuple[list[Reading], Sequence[Pose]]:
        before = self._before or now
        share = (self.shown_tick - before.tick) / max(now.tick - before.tick, 1)
        readings = []
        for reading, was, pose in zip(self._readings, before.bodies, now.bodies, strict=True):
            glides = reading.present and reading.body not in self._moved
            position, rotation = between(was, pose, share) if glides else pose
            # As `_replace` would do it, in a third of the time.
            readings.append(Reading._make((reading.body, position, rotation, *reading[3:])))
        pairs = zip(before.props, now.props, strict=True)
        return readings, [pose if pose is was else between(was, pose, share) for was, pose in pairs]
