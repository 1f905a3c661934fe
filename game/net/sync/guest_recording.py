"""A guest's replay: the event as they saw it. Only the host's has the controls, and can be verified."""

from array import array

from game.race.clock import TICK
from game.race.frame import Frame
from game.race.simulation import Simulation
from game.replay.header import MAX_CALLS, MAX_TICKS
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.replay.replay_file import MAX_BYTES, MAX_HEADER, Replay
from game.replay.run import Run


class GuestRecording:
    def __init__(self, simulation: Simulation, racer: int) -> None:
        self._simulation = simulation
        self._run = Run(simulation, record=False)
        self._header = self._run.header().model_copy(update={"recorded_by": racer})
        self.poses = PoseRecording(len(simulation.roster.bodies), len(simulation.players))
        self._first_tick: float | None = None
        """One who comes back in mid-event records from there."""

    def add(self, tick: float, frame: Frame) -> None:
        """Each sample is carried from the frame's moment to its own, or the replay would judder."""
        if self._first_tick is None and not tick:
            return
        if self._first_tick is None:
            self._first_tick = 0.0 if tick < 10 * SAMPLE_TICKS else tick
            day_start = self._header.day_start + self._first_tick * TICK
            self._header = self._header.model_copy(update={"day_start": day_start})
        poses, tick = self.poses, tick - self._first_tick
        if len(poses.calls) >= MAX_CALLS:
            return
        poses.note_breaks(frame.breaks, round(self._first_tick))
        while (due := len(poses) * SAMPLE_TICKS) <= min(
            tick, MAX_TICKS
        ) and poses.size < MAX_BYTES - MAX_HEADER:
            late = min(tick - due, 4 * SAMPLE_TICKS) * TICK
            self._sample(frame, late)
        if poses.last_tick + SAMPLE_TICKS > tick >= poses.last_tick:
            poses.note(int(tick), frame.events)

    def _sample(self, frame: Frame, late: float) -> None:
        readings = [each._replace(position=each.position - each.velocity * late) for each in frame.readings]
        roster = self._simulation.roster
        self.poses.add(frame._replace(readings=readings), roster.players, roster.called)

    @property
    def ticks(self) -> int:
        return max(self.poses.last_tick, 0)

    def replay(self) -> Replay | None:
        changes = {"ticks": self.ticks, "entrants": self._run.entrants(), **self._run.looks(self.poses)}
        header = self._header.model_copy(update=changes)
        return Replay(header, array("d"), self.poses.copy()) if len(self.poses) else None
