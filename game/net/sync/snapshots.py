"""What the host tells a guest about a moment of the simulation."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgpack

from game.net.sync.packed_rows import pack_row
from game.net.sync.plain_data import to_plain
from game.physics.body import get_motion
from game.physics.reading import Event
from game.race.clock import TICKS_PER_SECOND
from game.race.simulation import Simulation
from game.replay.body_rows import row_of

SNAPSHOT_TICKS = 6
EVENT_TICKS = TICKS_PER_SECOND // 2
"""For so long an event is repeated in every snapshot."""
_RACER_TICKS = TICKS_PER_SECOND
_MOST_EVENTS, _MOST_PROPS = 48, 400
_NO_BREAKS = 0, ()
_OF_THE_CONTROLLERS = ("shift", "impact", "land", "jump", "splash", "charge", "boost", "bound", "stumble")


class OwnState(NamedTuple):
    """All that a guest needs to go on simulating its racer, as plain data."""

    motion: Any
    controller: Any
    racer: Any

    @classmethod
    def of(cls, simulation: Simulation, racer: int) -> "OwnState":
        body = simulation.body_of(racer)
        return cls(*to_plain((get_motion(body.body), body.save(), simulation.racers[racer])))


class HostSnapshot(NamedTuple):
    """Its parts are plain data. The guest checks each as it reads it."""

    tick: Any
    clock_offset: Any
    """The host's time when the guest's last packet came, less the guest's when it was sent."""
    own: Any
    rows: Any
    """By body; None for one that is not in the world."""
    racers: Any
    """Each with the tick of its copy. They are renewed once a second, and when something happens to them."""
    mode: Any
    props: Any
    """Those that have moved, each with its index."""
    events: Any
    """Each with its tick."""
    breaks: Any = None
    """Those that the guest may not have yet, after the count of those before them."""
    called: Any = ()
    """The roster's, once anyone has called a vehicle."""

    @classmethod
    def unpack(cls, data: bytes) -> "HostSnapshot":
        return cls(*msgpack.unpackb(data))


class SnapshotWriter:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._racers = [[0, to_plain(each)] for each in simulation.racers]
        self._events: deque[list[Any]] = deque(maxlen=_MOST_EVENTS)
        self._changed_bodies: set[int] = set()
        self._prop_poses = simulation.world.prop_poses()
        self._moved_props: dict[int, list[Any]] = {}

    def note(self, events: Sequence[Event]) -> None:
        """Call it after each tick."""
        # A guest makes a break's event itself, from the list of breaks.
        for event in (each for each in events if each.kind != "break"):
            self._events.append([self._simulation.tick, to_plain(event)])
            if event.kind not in _OF_THE_CONTROLLERS:
                self._changed_bodies.add(event.body)

    def snapshot(self) -> HostSnapshot:
        """The part that is the same for every guest."""
        simulation, roster = self._simulation, self._simulation.roster
        pairs = zip(roster.bodies, roster.present, strict=True)
        rows = [pack_row(row_of(body.reading())) if present else None for body, present in pairs]
        events = [each for each in self._events if each[0] > simulation.tick - EVENT_TICKS]
        mode = to_plain(simulation.mode.state)
        called = list(roster.called) if any(roster.called) else []
        return HostSnapshot(
            simulation.tick, None, None, rows, self._renew_racers(), mode, self._props(), events, None, called
        )

    def _renew_racers(self) -> list[list[Any]]:
        tick = self._simulation.tick
        for racer, copy in zip(self._simulation.racers, self._racers, strict=True):
            in_turn = (tick + 2 * SNAPSHOT_TICKS * racer.index) % _RACER_TICKS < SNAPSHOT_TICKS
            if in_turn or racer.body in self._changed_bodies or tick > copy[0] + _RACER_TICKS:
                copy[:] = tick, to_plain(racer)
        self._changed_bodies.clear()
        return self._racers

    def _props(self) -> list[list[Any]]:
        world, before = self._simulation.world, self._prop_poses
        self._prop_poses = world.prop_poses()
        for index, (was, now) in enumerate(zip(before, self._prop_poses, strict=True)):
            is_known = index in self._moved_props
            if was is not now and (is_known or (was != now and len(self._moved_props) < _MOST_PROPS)):
                self._moved_props[index] = [index, to_plain(world.prop_state(index))]
        return list(self._moved_props.values())

    def for_guest(
        self, shared: HostSnapshot, racer: int, clock_offset: float | None, breaks: Any = _NO_BREAKS
    ) -> bytes:
        own_body = self._simulation.racers[racer].body
        snapshot = shared._replace(
            clock_offset=clock_offset,
            breaks=breaks,
            own=OwnState.of(self._simulation, racer),
            rows=[b"" if row and body == own_body else row for body, row in enumerate(shared.rows)],
            racers=[None if index == racer else each for index, each in enumerate(shared.racers)],
        )
        data: bytes = msgpack.packb(snapshot, use_single_float=True)
        return data
