"""One event on the host: the one true simulation, driven by the guests' controls."""

import math
from dataclasses import dataclass, field

from game.net.link.quic import Link
from game.net.link.rate_limit import RateLimit
from game.net.sync.breaks import BreakSender
from game.net.sync.deltas import DeltaSender
from game.net.sync.inputs import InputBuffer, unpack_inputs
from game.net.sync.snapshots import SNAPSHOT_TICKS, SnapshotWriter
from game.net.sync.stand_in import StandIn
from game.physics.controls import Controls
from game.race.clock import TICKS_PER_SECOND
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.run import Run

BYTES_A_SECOND = 136_000
"""Of snapshots, for all guests together. One who has had their share misses a snapshot."""
_PACKET_OVERHEAD = 90  # bytes of IP, UDP and QUIC
_GET_READY = TICKS_PER_SECOND
"""Ticks before the first, in which the guests set their clocks."""
_LONGEST_CATCH_UP = 0.25
"""Seconds. If the host has stalled for longer, the event has stood still with it."""
_SILENT, _SILENT_EVERY = 1.0, 0.25  # s
_FOR_THE_RIVALS, _FOR_STRAGGLERS, _PLAYED_OUT = 10.0, 60.0, 120.0
"""Seconds: that the rivals are watched after the last player's finish, that players get after the first's,
and that the rivals are then simulated for at full speed."""
_FULL_SPEED = 60  # ticks in an update


@dataclass
class RemoteDriver:
    """A guest who has loaded the event."""

    link: Link
    snapshots: DeltaSender
    budget: RateLimit
    inputs: InputBuffer = field(default_factory=InputBuffer)
    breaks: BreakSender = field(default_factory=BreakSender)
    clock_offset: float | None = None
    last_stamp: float = -math.inf
    heard_at: float = -math.inf
    sent_at: float = -math.inf


class HostedRace:
    def __init__(self, number: int, setup: Setup, seconds: float | None) -> None:
        self.number, self._last_tick = number, math.inf if seconds is None else seconds * TICKS_PER_SECOND
        self.simulation = Simulation(setup)
        self.run = Run(self.simulation)
        self.header = self.run.header()
        self.drivers: dict[int, RemoteDriver] = {}
        self.ai_ticks = dict.fromkeys(setup.players, 0)
        """By racer, for how many ticks the AI has stood in."""
        self._stand_ins = {racer: StandIn(self.simulation, racer) for racer in setup.players}
        self._writer = SnapshotWriter(self.simulation)
        self._time, self._tick = -float(_GET_READY), -_GET_READY
        """In ticks, like the simulation's, but they begin below zero."""
        self._updated_at: float | None = None
        self._first_finish = self._last_finish = math.inf

    @property
    def has_begun(self) -> bool:
        return self._updated_at is not None

    def connect(self, racer: int, link: Link) -> None:
        share = BYTES_A_SECOND / len(self._stand_ins)
        self.drivers[racer] = RemoteDriver(link, DeltaSender(self.number), RateLimit(share, share / 4))

    def update(self, now: float) -> None:
        """The first call begins it."""
        if self._updated_at is not None:
            self._time += min(now - self._updated_at, _LONGEST_CATCH_UP) * TICKS_PER_SECOND
        self._updated_at = now
        for driver in self.drivers.values():
            self._read_inputs(driver, now)
        if self.simulation.clock > self._last_finish + _FOR_THE_RIVALS:
            for _ in range(_FULL_SPEED):
                self._step()
        while self._tick + 1 <= self._time and not self.is_over:
            if self._tick >= 0:
                self._step()
            self._tick += 1
            if not self._tick % SNAPSHOT_TICKS and self._time < self._tick + SNAPSHOT_TICKS:
                self._send_snapshots(now)

    def _read_inputs(self, driver: RemoteDriver, now: float) -> None:
        for packet in map(unpack_inputs, driver.link.datagrams()):
            if packet and packet.event == self.number and packet.sent_at > driver.last_stamp:
                driver.last_stamp, driver.heard_at = packet.sent_at, now
                driver.clock_offset = self._time - packet.sent_at
                driver.snapshots.acknowledged = packet.acknowledged
                driver.inputs.add(packet, self.simulation.tick)

    def _controls(self, racer: int) -> Controls:
        driver = self.drivers.get(racer)
        if driver and (controls := driver.inputs.take(self.simulation.tick)) is not None:
            return controls
        self.ai_ticks[racer] += self.simulation.clock >= 0 and not self.simulation.racers[racer].finished
        return self._stand_ins[racer]()

    def _step(self) -> None:
        simulation = self.simulation
        if self.is_over:
            return
        self._writer.note(self.run.step(*[self._controls(racer) for racer in simulation.players]))
        if not simulation.tick % SNAPSHOT_TICKS:
            finished = [self._is_done(racer) for racer in simulation.players]
            self._first_finish = min(self._first_finish, simulation.clock) if any(finished) else math.inf
            self._last_finish = min(self._last_finish, simulation.clock) if all(finished) else math.inf

    def _is_done(self, racer: int) -> bool:
        """One who is out watches to the end."""
        simulation = self.simulation
        return simulation.racers[racer].finished and (
            simulation.mode.is_over() or simulation.readouts(racer).watching is None
        )

    def _send_snapshots(self, now: float) -> None:
        if self.simulation.clock > self._last_finish + _FOR_THE_RIVALS:
            return
        shared = self._writer.snapshot()
        for racer, driver in self.drivers.items():
            rests = now > driver.heard_at + _SILENT and now < driver.sent_at + _SILENT_EVERY
            if driver.link.ended is None and not rests and driver.budget.has_room(now):
                numbers = driver.snapshots.next_number, driver.snapshots.acknowledged
                breaks = driver.breaks.news(self.simulation.breakage.breaks, *numbers)
                snapshot = self._writer.for_guest(shared, racer, driver.clock_offset, breaks)
                driver.clock_offset, driver.sent_at = None, now
                for datagram in driver.snapshots.datagrams(snapshot):
                    driver.link.send_datagram(datagram)
                    driver.budget.spend(len(datagram) + _PACKET_OVERHEAD)

    @property
    def is_over(self) -> bool:
        simulation = self.simulation
        if simulation.tick >= self._last_tick:
            return True
        if self._last_finish == math.inf:
            return simulation.clock > self._first_finish + _FOR_STRAGGLERS
        waited = simulation.clock - self._last_finish
        return waited > _FOR_THE_RIVALS + _PLAYED_OUT or (waited > 1 and simulation.mode.is_over())
