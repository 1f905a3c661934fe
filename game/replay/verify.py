"""Proves a replay: drives its controls again, and compares all that a viewer or a ghost shows of it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.config.blueprint import spec_from
from game.files.document import Document
from game.files.errors import InputError
from game.race.clock import TICK
from game.race.field.world import World
from game.race.jobs import Job, run_to_end
from game.race.simulation import Simulation
from game.replay.pose_recording import EVENT_WIDTH, PROP_WIDTH, SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import Replay, break_rows
from game.replay.run import Run
from game.track.model import Track

_TOLERANCE = 1e-3
"""In metres, and in the other columns' own units. The file holds single precision."""


def simulate_again(replay: Replay, track: Track) -> Run:
    return run_to_end(simulating_again(replay, track))


def simulating_again(replay: Replay, track: Track, world: World | None = None) -> Job[Run]:
    header = replay.header
    if header.recorded_by is not None:
        raise InputError(
            replay.origin,
            "is a guest's, so it cannot be simulated again. It still plays, and the host's verifies.",
        )
    if header.first_tick:
        raise InputError(
            replay.origin, "is the end of a long roam, so it cannot be simulated again. It still plays."
        )
    if not header.all_tunes:
        raise InputError(replay.origin, "was retuned too often to be simulated again. It still plays.")
    run, tunes = Run(Simulation(replay.setup(track), world)), header.tunes[::-1]
    for racer, entrant in enumerate(header.entrants):
        run.simulation.note_assist(racer, entrant.assist)

    def retune() -> None:
        while tunes and tunes[-1][0] <= run.simulation.tick:
            _, body, changes = tunes.pop()
            blueprints = run.simulation.roster.blueprints
            old = blueprints[body % len(blueprints)]
            spec = spec_from(
                Document(replay.origin, old.spec.model_dump() | changes | {"kind": old.spec.kind})
            )
            if old.spec.seats and not spec.seats:
                raise InputError(replay.origin, "is damaged: a vehicle has no seat.")
            run.retune(body % len(blueprints), replace(old, spec=spec))

    for pressed in replay.all_inputs():
        retune()
        run.step(*pressed)
        if not run.simulation.tick % SAMPLE_TICKS:
            yield
    retune()
    return run


def differences(replay: Replay, run: Run) -> Iterator[str]:
    """Between the file and its run simulated again, in words."""
    header, again = replay.header, run.replay()
    if again.header.state_hash != header.state_hash:
        yield f"it ends in the state {again.header.state_hash}, not {header.state_hash}"
    if header.finish and header.finish != again.header.finish:
        yield f"its time and score are {again.header.finish}, not {header.finish}"
    if [name for name, _ in again.header.vehicles] != [name for name, _ in header.vehicles]:
        yield "it has other vehicles than the file names"
        return
    stored, true = replay.pose_recording, again.pose_recording
    if len(stored) != len(true):
        yield f"it has {len(true)} poses, but the file has {len(stored)}"
    sample = _first_difference(*(np.reshape(each.poses, (-1, each.width)) for each in (stored, true)))
    if sample >= 0:
        yield f"its poses or distances differ from the file's from {sample * SAMPLE_TICKS * TICK:.2f} s on"
    if stored.calls != true.calls:
        yield "its called vehicles differ from the file's"
    if stored.markers != true.markers:
        yield "its markers differ from the file's"
    for what, rows in (
        ("events", [np.reshape(each.events, (-1, EVENT_WIDTH)) for each in (stored, true)]),
        ("props", [_real_moves(each) for each in (stored, true)]),
        ("broken things", [break_rows(each).astype("f") for each in (stored, true)]),
    ):
        if len(rows[0]) != len(rows[1]) or _first_difference(*rows) >= 0:
            yield f"its {what} differ from the file's"


def _first_difference(one: np.ndarray, other: np.ndarray) -> int:
    """Among the rows that both have; -1 if there is none."""
    count = min(len(one), len(other))
    (rows,) = np.nonzero((abs(one[:count] - other[:count]) > _TOLERANCE).any(axis=1))
    return int(rows[0]) if len(rows) else -1


def _real_moves(recording: PoseRecording) -> np.ndarray:
    """Without the rows that repeat a prop's pose, as a recording has after a rewind."""
    rows, last, kept = np.reshape(recording.moves, (-1, PROP_WIDTH)), dict[float, np.ndarray](), []
    for row in rows:
        if row[1] not in last or abs(row[2:] - last[row[1]]).max() > _TOLERANCE:
            last[row[1]] = row[2:]
            kept.append(row)
    return np.reshape(kept, (-1, PROP_WIDTH))
