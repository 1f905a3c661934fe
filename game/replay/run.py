"""A simulation with a memory: it records, writes telemetry and can go back."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from game.config.blueprint import Blueprint
from game.physics.controls import Controls
from game.physics.reading import Event
from game.race.clock import TICKS_PER_SECOND
from game.race.frame import Frame
from game.race.simulation import Simulation, Snapshot
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import CONTROLS_WIDTH, MAX_BYTES, MAX_TICKS, MAX_TUNES, Header, Replay
from game.replay.telemetry import Telemetry

REWIND_SECONDS = 15
_LONGEST_AUTOPILOT = 3600 * TICKS_PER_SECOND
_FULL_BYTES = MAX_BYTES // 2
Driver = Callable[[], Controls]


class Run:
    def __init__(
        self, simulation: Simulation, record: bool = True, telemetry: Telemetry | None = None
    ) -> None:
        self.simulation, self.telemetry, self._recording = simulation, telemetry, record
        self.first_blueprints = tuple(simulation.field.blueprints)
        self.tape = PoseRecording(len(self.first_blueprints))
        self.tape_start = 0
        """The tick of the tape's first sample: 0 until the replay is full."""
        self.rewinds: list[tuple[int, int]] = []
        self.tunes: list[tuple[int, int, dict[str, Any]]] = []
        self.full: Replay | None = None
        """The replay, once it has reached its limit."""
        self._controls = array("d")
        self._last: Controls | None = None
        self._seen: Frame | None = None
        """This tick's frame, if it has been asked for."""
        self._past: deque[Snapshot] = deque(maxlen=REWIND_SECONDS * TICKS_PER_SECOND // SAMPLE_TICKS + 1)
        self._pressed: deque[Controls] = deque(maxlen=(REWIND_SECONDS + 1) * TICKS_PER_SECOND)

    def frame(self, events: Sequence[Event] = ()) -> Frame:
        simulation, player = self.simulation, self.simulation.racers[0]
        self._seen = Frame(
            simulation.readings(), simulation.world.prop_poses(), events, player.body, player.seat
        )
        return self._seen

    def step(self, controls: Controls, *camera: float) -> list[Event]:
        simulation, tick = self.simulation, self.simulation.tick
        if self.telemetry:
            body = simulation.player_body
            self.telemetry.row(
                tick, controls, simulation.field.blueprints[body.index].id, body.reading(), *camera
            )
        if not self._recording:
            return simulation.step(controls)
        if not tick % SAMPLE_TICKS:
            self._sample()
        if controls != self._last:
            self._last = controls
            self._controls.extend((tick, *controls))
        self._pressed.append(controls)
        events, self._seen = simulation.step(controls), None
        if events:
            self.tape.note(tick - self.tape_start, events)
        return events

    def _sample(self) -> None:
        simulation, tape = self.simulation, self.tape
        size = 4 * (len(tape.poses) + len(tape.moves) + len(tape.events)) + 8 * len(self._controls)
        if size > _FULL_BYTES or simulation.tick - self.tape_start >= MAX_TICKS:
            self._start_a_new_tape()
        progress = simulation.racers[0].progress
        self.tape.add(self._seen or self.frame(), progress.distance if progress else 0.0)
        self._past.append(simulation.snapshot())

    def _start_a_new_tape(self) -> None:
        """The replay ends here, but rewinding still needs poses."""
        self.full = self.replay()
        self.tape, self.tape_start = PoseRecording(len(self.first_blueprints)), self.simulation.tick
        self._controls, self._last = array("d"), None
        self._past.clear()

    def retune(self, body: int, blueprint: Blueprint) -> None:
        old, new = self.simulation.field.blueprints[body].spec.model_dump(), blueprint.spec.model_dump()
        if len(self.tunes) >= MAX_TUNES:
            self.full = self.replay()
        else:
            self.tunes.append(
                (self.simulation.tick, body, {key: new[key] for key in new if new[key] != old[key]})
            )
        self.simulation.retune(body, blueprint)
        self._seen = None

    @property
    def earliest_tick(self) -> int:
        """How far back `rewind` can go."""
        return self._past[0].tick if self._past else self.simulation.tick

    def snapshot_before(self, tick: float) -> Snapshot:
        return next((each for each in reversed(self._past) if each.tick <= tick), self._past[0])

    def controls_since(self, tick: int) -> list[Controls]:
        return list(self._pressed)[len(self._pressed) - (self.simulation.tick - tick) :]

    def rewind(self, wanted: float) -> None:
        """Goes back to the last sample at or before a tick. Tunes stay as they are now."""
        if not self._past:
            return
        simulation, snapshot = self.simulation, self.snapshot_before(wanted)
        tick, blueprints = snapshot.tick, list(simulation.field.blueprints)
        if not self.full:
            self.rewinds.append((simulation.tick, tick))
        while self._past and self._past[-1].tick >= tick:
            self._past.pop()
        for _ in range(simulation.tick - tick):
            self._pressed.pop()
        simulation.restore(snapshot)
        self._seen = None
        if self.telemetry:
            self.telemetry.back_to(tick)
        self.tape.cut(tick - self.tape_start)
        del self._controls[bisect_left(self._controls[::CONTROLS_WIDTH], tick) * CONTROLS_WIDTH :]
        self._last, self.tunes = None, [entry for entry in self.tunes if entry[0] <= tick]
        for body, blueprint in enumerate(blueprints):
            if blueprint != simulation.field.blueprints[body]:
                self.retune(body, blueprint)

    def replay(self, paint: str = "stock") -> Replay:
        if self.full:
            return self.full
        simulation, setup, tape = self.simulation, self.simulation.setup, self.tape.copy()
        if not len(tape):
            tape.add(self.frame(), 0.0)
        header = Header(
            track=setup.track.id,
            track_file=setup.track.source,
            reverse=setup.track.reverse,
            mode=setup.mode,
            laps=setup.laps,
            opponents=setup.opponents,
            seed=setup.seed,
            level=setup.level,
            speed=setup.speed,
            height=setup.height,
            route=setup.route_name,
            vehicles=[(each.id, each.spec.model_dump(mode="json")) for each in self.first_blueprints],
            paint=paint,
            tunes=list(self.tunes),
            rewinds=list(self.rewinds),
            ticks=simulation.tick,
            state_hash=simulation.state_hash(),
        )
        return Replay(header, self._controls[:], tape)


def everyone_finished(simulation: Simulation) -> bool:
    """Free roam has no finish, so there the player's laps count."""
    racers = simulation.racers
    if simulation.setup.mode == "free":
        return racers[0].progress is not None and len(racers[0].progress.lap_times) >= simulation.rules.laps
    return racers[0].finished and all(racer.finished for racer in racers)


def autopilot_is_done(simulation: Simulation) -> bool:
    """A vehicle that cannot finish must not run for ever."""
    return everyone_finished(simulation) or simulation.tick >= _LONGEST_AUTOPILOT * simulation.rules.laps


def outcome(simulation: Simulation, wall_seconds: float) -> dict[str, Any]:
    """What `--json` prints."""
    free = simulation.setup.mode == "free"
    racers = []
    for racer, blueprint in zip(simulation.racers, simulation.field.blueprints, strict=False):
        laps = racer.progress.lap_times if racer.progress else []
        racers.append(
            {
                "vehicle": blueprint.id,
                "finished": racer.finished or (free and len(laps) >= simulation.rules.laps),
                "lap_times": laps,
                "resets": racer.resets,
                "score": racer.score.total,
            }
        )
    summary = {"ticks": simulation.tick, "state_hash": simulation.state_hash()}
    return summary | {"wall_seconds": round(wall_seconds, 4), "racers": racers}
