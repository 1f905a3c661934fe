"""Try it again: the same seconds of input, driven once with each of two tunes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.config.blueprint import Blueprint
from game.physics.controls import Controls
from game.physics.pid import Pid
from game.race.clock import TICKS_PER_SECOND
from game.race.simulation import Simulation
from game.race.snapshot import Snapshot
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.run import Run

SECONDS = 10
Trace = list[dict[str, Pid]]
"""A vehicle's controllers after each tick."""


@dataclass(frozen=True)
class RecordedInput:
    start: Snapshot
    controls: Sequence[Controls]
    """The first player's, for each tick."""
    others: Sequence[Sequence[Controls]] = ()
    """The same for each other player, and each bot."""

    @classmethod
    def latest(cls, run: Run) -> "RecordedInput":
        # Before the last call, the body may have been another vehicle.
        called = (run.recording_start + sample * SAMPLE_TICKS for sample, _ in run.pose_recording.calls[-1:])
        start = run.snapshot_before(max([run.simulation.tick - SECONDS * TICKS_PER_SECOND, *called]))
        first, *others = list(zip(*run.all_controls_since(start.tick), strict=True)) or [()]
        return cls(start, first, others)


def controllers_now(simulation: Simulation, body: int) -> dict[str, Pid]:
    return {name: replace(pid) for name, pid in simulation.roster.bodies[body].controllers().items()}


def drive_again(
    simulation: Simulation, recorded: RecordedInput, body: int, tune: Blueprint
) -> tuple[PoseRecording, Trace]:
    """The simulation is left exactly as it was."""
    now, trace = simulation.snapshot(), []
    simulation.restore(recorded.start)
    simulation.retune(body, tune)
    run = Run(simulation)
    run.recording_start = simulation.tick
    for pressed in zip(recorded.controls, *recorded.others, strict=True):
        run.step(*pressed)
        trace.append(controllers_now(simulation, body))
    simulation.restore(now)
    return run.pose_recording, trace
