"""Wraps a simulation to record its replay, write its telemetry and rewind it."""

import json
from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.config.blueprint import Blueprint
from game.physics.controls import Controls
from game.physics.reading import Event
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.frame import Frame
from game.race.simulation import Simulation
from game.race.snapshot import Snapshot
from game.replay.header import MAX_TICKS, MAX_TUNES, EntrantEntry, Header, listed_looks
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import CONTROLS_WIDTH, MAX_BYTES, MAX_HEADER, Replay
from game.replay.telemetry import Telemetry

REWIND_SECONDS = 15
_FULL_BYTES = MAX_BYTES - MAX_HEADER
_TUNES_BYTES = MAX_HEADER // 2
"""The rest of the header is for the track and the vehicles."""


class Run:
    def __init__(
        self, simulation: Simulation, record: bool = True, telemetry: Telemetry | None = None
    ) -> None:
        self.simulation, self.telemetry, self._records = simulation, telemetry, record
        self.first_blueprints = tuple(simulation.roster.blueprints)
        self.pose_recording = self._empty_recording()
        self.recording_start = simulation.tick
        """The tick of the recording's first sample. It moves on when the replay is full."""
        self.rewinds: list[tuple[int, int]] = []
        self.tunes: list[tuple[int, int, dict[str, Any]]] = []
        self.full: Replay | None = None
        """The replay, once it has reached its limit."""
        self._tunes_bytes = 0
        self._first_lost_tune: int | None = None
        """The tick of the first tune that did not fit in the header."""
        self._controls = array("d")
        self._last: dict[int, Controls] = {}
        """By player, the controls that were last written."""
        self._snapshots: deque[Snapshot] = deque(maxlen=REWIND_SECONDS * TICKS_PER_SECOND // SAMPLE_TICKS + 1)
        self._pressed: deque[tuple[Controls, ...]] = deque(maxlen=(REWIND_SECONDS + 1) * TICKS_PER_SECOND)

    def _empty_recording(self) -> PoseRecording:
        simulation = self.simulation
        day = simulation.day and replace(simulation.day, start=simulation.day_clock)
        return PoseRecording(len(self.first_blueprints), len(simulation.players), day)

    def frame(self) -> Frame:
        """With its focus on the first player."""
        simulation = self.simulation
        owner, props = simulation.racers[simulation.setup.owner], simulation.world.prop_poses()
        markers, time, breaks = simulation.mode.markers(), simulation.tick * TICK, simulation.breakage.breaks
        readings, sky = simulation.readings(), simulation.sky_at(time)
        return Frame(readings, props, (), owner.body, owner.seat, markers, time, breaks, sky=sky)

    def step(self, *pressed: Controls, camera: Sequence[float] = ()) -> list[Event]:
        """Takes each player's controls, then each bot's. `camera` goes into the telemetry's row."""
        simulation, tick = self.simulation, self.simulation.tick
        if len(pressed) != (drivers := len(simulation.players) + len(simulation.bots)):
            raise ValueError(f"{drivers} players need as many controls, not {len(pressed)}")
        if self.telemetry:
            body = simulation.player_body
            vehicle = simulation.roster.blueprints[body.index].id
            self.telemetry.row(tick, pressed[0], vehicle, body.reading(), *camera)
        if not self._records:
            return simulation.step(*pressed)
        if not tick % SAMPLE_TICKS:
            self._sample()
        for player, controls in enumerate(pressed):
            if controls != self._last.get(player):
                self._last[player] = controls
                self._controls.extend((tick, *controls, player))
        self._pressed.append(pressed)
        events = simulation.step(*pressed)
        self.pose_recording.note(tick - self.recording_start, events)
        self.pose_recording.note_breaks(simulation.breakage.breaks, self.recording_start)
        return events

    def _sample(self) -> None:
        size = self.pose_recording.size + len(self._controls) * self._controls.itemsize
        if size > _FULL_BYTES or self.simulation.tick - self.recording_start >= MAX_TICKS:
            self._start_a_new_recording()
        self._add_sample(self.pose_recording)
        self._snapshots.append(self.simulation.snapshot())

    def _add_sample(self, recording: PoseRecording) -> None:
        recording.add(self.frame(), self.simulation.roster.players)

    def _start_a_new_recording(self) -> None:
        """The replay ends here, but rewinding still needs poses."""
        self.full = self.replay()
        self.pose_recording, self.recording_start = self._empty_recording(), self.simulation.tick
        self._controls, self._last = array("d"), {}
        self._snapshots.clear()

    def retune(self, body: int, blueprint: Blueprint) -> None:
        old, new = self.simulation.roster.blueprints[body].spec.model_dump(), blueprint.spec.model_dump()
        changes = {key: new[key] for key in new if new[key] != old[key]}
        self._tunes_bytes += len(json.dumps(changes))
        if len(self.tunes) < MAX_TUNES and self._tunes_bytes < _TUNES_BYTES:
            self.tunes.append((self.simulation.tick, body, changes))
        elif self._first_lost_tune is None:
            self._first_lost_tune = self.simulation.tick
        self.simulation.retune(body, blueprint)

    @property
    def earliest_tick(self) -> int:
        """How far back `rewind` can go."""
        return self._snapshots[0].tick if self._snapshots else self.simulation.tick

    def snapshot_before(self, tick: float) -> Snapshot:
        """The earliest one if none is as old, and the present if there is none at all."""
        earlier = (each for each in reversed(self._snapshots) if each.tick <= tick)
        return next(earlier, None) or (self._snapshots[0] if self._snapshots else self.simulation.snapshot())

    def all_controls_since(self, tick: int) -> list[tuple[Controls, ...]]:
        return list(self._pressed)[len(self._pressed) - (self.simulation.tick - tick) :]

    def rewind(self, wanted: float) -> None:
        """Goes back to the last sample at or before a tick. Tunes stay as they are now."""
        if not self._snapshots:
            return
        simulation, snapshot = self.simulation, self.snapshot_before(wanted)
        tick, blueprints = snapshot.tick, list(simulation.roster.blueprints)
        if not self.full:
            self.rewinds.append((simulation.tick, tick))
        while self._snapshots and self._snapshots[-1].tick >= tick:
            self._snapshots.pop()
        for _ in range(simulation.tick - tick):
            self._pressed.pop()
        simulation.restore(snapshot)
        if self.telemetry:
            self.telemetry.back_to(tick)
        self.pose_recording.cut(tick - self.recording_start)
        self.pose_recording.note_breaks(simulation.breakage.breaks, self.recording_start)
        del self._controls[bisect_left(self._controls[::CONTROLS_WIDTH], tick) * CONTROLS_WIDTH :]
        self._last, self.tunes = {}, [entry for entry in self.tunes if entry[0] <= tick]
        if self._first_lost_tune is not None and self._first_lost_tune > tick:
            self._first_lost_tune = None
        for body, blueprint in enumerate(blueprints):
            if blueprint != simulation.roster.blueprints[body]:
                self.retune(body, blueprint)

    def replay(self) -> Replay:
        if self.full:
            return self.full
        recording = self.pose_recording.copy()
        if not len(recording):
            self._add_sample(recording)
        return Replay(self.header(), self._controls[:], recording)

    def entrants(self) -> list[EntrantEntry]:
        pairs = zip(self.simulation.setup.chosen, self.simulation.assists, strict=False)
        return [
            EntrantEntry(
                name=each.name, paint=each.paint, driver=each.driver, manner=each.manner, assist=assist
            )
            for each, assist in pairs
        ]

    def header(self) -> Header:
        simulation, setup = self.simulation, self.simulation.setup
        return Header(
            track=setup.track.id,
            track_file=setup.track.document.data,
            reverse=setup.track.reverse,
            time=setup.track.chosen[0],
            weather=setup.track.chosen[1],
            mode=setup.mode,
            laps=setup.laps,
            opponents=setup.opponents,
            seed=setup.seed,
            level=setup.level,
            speed=setup.speed,
            height=setup.height,
            route=setup.route_name,
            vehicles=[(each.id, each.spec.model_dump(mode="json")) for each in self.first_blueprints],
            tunes=list(self.tunes),
            rewinds=list(self.rewinds),
            ticks=simulation.tick - self.recording_start,
            state_hash=simulation.state_hash(),
            entrants=self.entrants(),
            rival_interval=setup.rival_interval,
            all_tunes=self._first_lost_tune is None,
            contact=setup.contact,
            day_start=setup.day_start,
            **listed_looks(simulation.roster.looks()),
        )
