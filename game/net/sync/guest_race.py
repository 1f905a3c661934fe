"""One event on a guest's machine. It is the play screen's source of ticks."""

import math
import struct
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from game.files.errors import InputError
from game.net.link.quic import Link
from game.net.sync.deltas import DeltaReceiver
from game.net.sync.guest_clock import GuestClock
from game.net.sync.guest_recording import GuestRecording
from game.net.sync.inputs import InputPacket, pack_inputs
from game.net.sync.plain_data import from_plain
from game.net.sync.prediction import Prediction
from game.net.sync.smoothing import Smoothing
from game.net.sync.snapshots import EVENT_TICKS, HostSnapshot
from game.physics.reading import Event, Pose, Reading
from game.race.assist.assist import Assist
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.frame import Frame, between
from game.race.reasons import Reason
from game.race.simulation import Simulation
from game.replay.header import MAX_TICKS

_FURTHEST_AHEAD = 1.25 * TICKS_PER_SECOND
"""Of the newest snapshot. By then the AI has the vehicle, so the picture waits."""
_SEND_EVERY = 1.5  # ticks
_REPEATED = 10
"""Ticks that are sent again, in case a packet was lost. Older ones would come too late."""
_NOT_FORESEEN = ("lap", "finish", "break")
"""The first two are the host's to tell. `GuestBreaks` tells each break once."""
_DAMAGE = (ValueError, TypeError, LookupError, ArithmeticError, AssertionError, zlib.error, struct.error)


class GuestRace:
    def __init__(
        self, link: Link, now: Callable[[], float], number: int, simulation: Simulation, racer: int
    ) -> None:
        self.number, self.simulation, self.racer, self._now = number, simulation, racer, now
        self.recording = GuestRecording(simulation, racer)
        self.assist = Assist(simulation, racer)
        self.correction: float | None = None
        """Metres by which the last frame's snapshot moved its own vehicle. None if none came."""
        self.shown_tick = 0.0
        self._prediction, self._smoothing = (
            Prediction(simulation, racer),
            defaultdict[int, Smoothing](Smoothing),
        )
        self._snapshot_tick, self._sent_until = -1, 0
        self._events: list[Event] = []
        self._foreseen: deque[tuple[int, str, int]] = deque(maxlen=64)
        """The tick, kind and body of the predicted events, so that the host's are not played again."""
        self._readings, self._props_before = simulation.readings(), simulation.world.prop_poses()
        self._frame = Frame(self._readings, self._props_before, (), racer, simulation.racers[racer].seat)
        self.connect(link)

    def connect(self, link: Link) -> None:
        """Again after the link was lost."""
        self._link, self._deltas, self._clock = link, DeltaReceiver(self.number), GuestClock()
        self._began, self._sent_at, self.frames = self._now(), -math.inf, 0

    @property
    def is_on(self) -> bool:
        """Whether the host has begun it."""
        return self._snapshot_tick >= 0

    @property
    def is_waiting(self) -> bool:
        """Whether the picture stands still for want of snapshots."""
        return self._clock.time is None or self._clock.time > self._snapshot_tick + _FURTHEST_AHEAD

    def frame_for(self, racer: int) -> Frame:
        followed = self.simulation.racers[racer]
        return self._frame._replace(focus=followed.body, seat=followed.seat)

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        """Call it in every frame. Returns the seconds by which the picture has moved on."""
        simulation, before, now = self.simulation, self.shown_tick, (self._now() - self._began) / TICK
        self._events, self.correction, self.frames = [], None, self.frames + 1
        try:
            self._take_the_news(dt, now)
        except _DAMAGE:
            raise InputError("the host", "sent a snapshot that is damaged.") from None
        while simulation.tick < self.shown_tick:
            self._step(drivers[0])
        self._events += self._prediction.breaks.update(self._snapshot_tick)
        if now >= self._sent_at + _SEND_EVERY:
            self._send_inputs(now)
        for smoothing in self._smoothing.values():
            smoothing.decay(dt)
        self._frame = self._picture()
        self.recording.add(self.shown_tick, self.frame_for(self.racer))
        return min(abs(self.shown_tick - before) * TICK, 2 * dt)

    def _take_the_news(self, dt: float, now: float) -> None:
        data = self._deltas.newest_of(self._link.datagrams())
        snapshot = None if data is None else HostSnapshot.unpack(data)
        if snapshot:
            self._prediction.breaks.hear(snapshot.breaks)
        if snapshot and snapshot.clock_offset is not None:
            self._clock.hear(from_plain(float, snapshot.clock_offset))
        self._clock.advance(dt / TICK, now)
        if (time := self._clock.time) is None:
            return
        if snapshot:
            self._correct(snapshot, time)
        self.shown_tick = max(min(time, self._snapshot_tick + _FURTHEST_AHEAD), self.simulation.tick - 1, 0)

    def _correct(self, snapshot: HostSnapshot, time: float) -> None:
        simulation, tick = self.simulation, from_plain(int, snapshot.tick)
        # From an earlier tick, there would be no limit to what must be simulated again.
        if not max(self._snapshot_tick, 0) <= tick <= 100 * MAX_TICKS:
            raise ValueError(tick)
        before, own_body, tick_before = self._poses(), simulation.racers[self.racer].body, simulation.tick
        self._prediction.correct(snapshot, tick, max(time, 0.0))
        after = self._poses()
        if not all(map(math.isfinite, after[simulation.racers[self.racer].body].position)):
            raise ValueError("position")
        simulation.readouts(self.racer)
        self._take_the_events(from_plain(list[tuple[int, Event]], snapshot.events))
        self._snapshot_tick, jumped = tick, {each.body for each in self._events if each.kind == "reset"}
        for body in before.keys() & after.keys():
            is_hidden = simulation.tick == tick_before and self._smoothing[body].absorb(
                before[body], after[body]
            )
            if body in jumped or not is_hidden:
                self._smoothing.pop(body, None)
                self._events += [] if body in jumped else [Event("reset", body, after[body].position)]
        if own_body in after:
            self.correction = (after[own_body].position - before[own_body].position).length()

    def _take_the_events(self, events: list[tuple[int, Event]]) -> None:
        bodies = range(len(self.simulation.roster.bodies))
        for tick, event in events:
            if event.body not in bodies or (event.other or 0) not in bodies:
                raise ValueError(event.body)
            if event.kind in ("break", "clatter"):
                raise ValueError(event.kind)
            if event.kind in ("hint", "score", "gain", "setback") and event.detail not in list(Reason):
                raise ValueError(event.detail)
            twins = (each for each in self._foreseen if each[1:] == (event.kind, event.body))
            if tick > self._snapshot_tick and not any(
                abs(each[0] - tick) < EVENT_TICKS / 2 for each in twins
            ):
                self._events.append(event)

    def _step(self, driver: Driver) -> None:
        self._props_before = self.simulation.world.prop_poses()
        for event in self._prediction.step(driver()):
            if event.kind not in _NOT_FORESEEN:
                self._events.append(event)
                self._foreseen.append((self.simulation.tick, event.kind, event.body))

    def _send_inputs(self, now: float) -> None:
        controls = self._prediction.controls
        ticks = [each for each in sorted(controls) if each >= self._sent_until - _REPEATED]
        packet = InputPacket(
            self.number,
            self._deltas.newest,
            now,
            ticks[0] if ticks else 0,
            [controls[each] for each in ticks],
        )
        self._link.send_datagram(pack_inputs(packet))
        self._link.flush(self._now())
        self._sent_at, self._sent_until = now, self.simulation.tick

    @property
    def _share(self) -> float:
        """How far the picture lies from the last tick but one to the last."""
        return max(self.shown_tick - self.simulation.tick + 1, 0.0)

    def _poses(self) -> dict[int, Pose]:
        """By body, as they are shown but for the smoothing."""
        poses = {index: each.guess(self.shown_tick)[0] for index, each in self._prediction.remotes.items()}
        own = self.simulation.body_of(self.racer)
        return poses | {own.index: between(self._prediction.pose_before, own.pose(), self._share)}

    def _picture(self) -> Frame:
        simulation, own = self.simulation, self.simulation.body_of(self.racer)
        shown: dict[int, Reading] = {
            index: each.reading(self.shown_tick) for index, each in self._prediction.remotes.items()
        }
        pose = between(self._prediction.pose_before, own.pose(), self._share)
        shown[own.index] = own.reading()._replace(position=pose.position, rotation=pose.rotation)
        self._readings = [
            self._smoothing[index].applied(shown.get(index, last))
            if present
            else last._replace(present=False)
            for index, (last, present) in enumerate(
                zip(self._readings, simulation.roster.present, strict=True)
            )
        ]
        pairs = zip(self._props_before, simulation.world.prop_poses(), strict=True)
        props = [now if now is was else between(was, now, self._share) for was, now in pairs]
        markers, time = self.simulation.mode.markers(), self.shown_tick * TICK
        breaks, sky = self._prediction.breaks.shown, simulation.sky_at(time)
        focus = self._frame.focus, self._frame.seat
        return Frame(self._readings, props, self._events, *focus, markers, time, breaks, sky=sky)
