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
from game.replay.header import MAX_CALLS, MAX_GARAGE, MAX_TICKS, MAX_TUNES, EntrantEntry, Header, listed_looks
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import CONTROLS_WIDTH, MAX_BYTES, MAX_HEADER, Replay
from game.replay.telemetry import Telemetry

REWIND_SECONDS = 15
_FULL_BYTES = MAX_BYTES - MAX_HEADER
_TUNES_BYTES = MAX_HEADER // 2
"""The rest of the header is for the track and the vehicles."""
_ROAM_BYTES = MAX_BYTES // 3
_WORTH_WATCHING = 60 * TICKS_PER_SECOND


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
        """The replay, once it has reached its limit. A roam keeps it until the next is worth watching."""
        self.driver_name = ""
        """What the replay calls the first player, in place of their entrant's name."""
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
        ticks, rolls = self.simulation.tick - self.recording_start, bool(self.simulation.setup.garage)
        # After the replay's end, poses serve only for rewinding.
        limit = _ROAM_BYTES if rolls or self.full else _FULL_BYTES
        if size > limit or ticks >= MAX_TICKS or len(self.pose_recording.calls) >= MAX_CALLS:
            self.full = self._recorded() if rolls else self.replay()
            self._start_a_new_recording()
        elif rolls and ticks > _WORTH_WATCHING:
            self.full = None
        self._add_sample(self.pose_recording)
        self._snapshots.append(self.simulation.snapshot())

    def _add_sample(self, recording: PoseRecording) -> None:
        recording.add(self.frame(), self.simulation.roster.players, self.simulation.roster.called)

    def _start_a_new_recording(self) -> None:
        self.pose_recording, self.recording_start = self._empty_recording(), self.simulation.tick
        self.pose_recording.first_tick = self.recording_start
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
        called = list(simulation.roster.called)
        if not self.pose_recording.first_tick:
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
            if (
                blueprint != simulation.roster.blueprints[body]
                and called[body] == simulation.roster.called[body]
            ):
                self.retune(body, blueprint)

    def replay(self) -> Replay:
        return self.full or self._recorded(copied=True)

    def _recorded(self, copied: bool = False) -> Replay:
        recording = self.pose_recording.copy() if copied else self.pose_recording
        if not len(recording):
            self._add_sample(recording)
        return Replay(self.header(), array("d") if recording.first_tick else self._controls[:], recording)

    def looks(self, recording: PoseRecording) -> dict[str, Any]:
        """The header's keys for the looks, with those of the vehicles that were called in that recording."""
        roster, first = self.simulation.roster, self.simulation.roster.looks()
        used = {(body, each) for _, called in recording.calls for body, each in enumerate(called) if each}
        looks = [roster.look_as(body, 0) if roster.called[body] else look for body, look in enumerate(first)]
        return listed_looks(looks, {key: roster.look_as(*key) for key in sorted(used)[:MAX_GARAGE]})

    def entrants(self) -> list[EntrantEntry]:
        pairs = zip(self.simulation.setup.chosen, self.simulation.assists, strict=False)
        owner = self.simulation.setup.entrants[self.simulation.setup.owner]
        return [
            EntrantEntry(
                name=(each is owner and self.driver_name) or each.name,
                paint=each.paint,
                driver=each.driver,
                manner=each.manner,
                assist=assist,
            )
            for each, assist in pairs
        ]

    def header(self) -> Header:
        simulation, setup, first_tick = self.simulation, self.simulation.setup, self.pose_recording.first_tick
        owner = simulation.racers[setup.owner]
        time = owner.progress.finish_time if owner.progress else None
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
            tunes=[] if first_tick else list(self.tunes),
            rewinds=[] if first_tick else list(self.rewinds),
            ticks=simulation.tick - self.recording_start,
            state_hash=simulation.state_hash(),
            finish=(time, owner.score.total) if time else None,
            entrants=self.entrants(),
            rival_interval=setup.rival_interval,
            all_tunes=self._first_lost_tune is None,
            contact=setup.contact,
            day_start=setup.day_start,
            garage=[(each.id, each.spec.model_dump(mode="json")) for each in setup.garage],
            resumed=[(*each.position, each.heading) for each in setup.resumed or () if each],
            first_tick=first_tick,
            **self.looks(self.pose_recording),
        )
