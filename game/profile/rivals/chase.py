"""The next rival to beat during a run that is driven alone, and their ghost."""

from bisect import bisect_left
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.physics.reading import Reading
from game.profile.rivals.table import Posted, RivalTable
from game.race.clock import TICK
from game.race.field.racer import Racer
from game.race.field.world import World
from game.race.frame import Frame
from game.race.rival_run import RivalRun
from game.race.setup import Setup
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording

_SHAKEN_OFF = 0.5  # s by which the player must lead a ghost before the next takes its place
_FALLEN_BACK = 1.5  # s behind a ghost, from when the one before may have come by again
_OFF_THE_GRID = 10.0  # m
_GHOST_TICKS, _MOST_TICKS = 4, 24
"""That are simulated for each tick of the run, and in one frame. A race's seven rivals cost more."""


class RivalGhost:
    """Their run is driven again in a second simulation, as far as it is needed."""

    def __init__(self, setup: Setup, attempt: int, world: World) -> None:
        self.vehicle: Blueprint = setup.vehicle
        self.look: Look = setup.entrants[0].look
        self._run, self._recording = RivalRun(setup, attempt, world), PoseRecording(1)
        self._reached: list[float] = []

    def drive_until(self, tick: float, distance: float, most: int) -> int:
        """Until it has come to both, or for `most` ticks. Returns how many it took."""
        run, simulation = self._run, self._run.simulation
        for count in range(most):
            if run.is_over or (
                self._reached and self._recording.last_tick >= tick and self._reached[-1] >= distance
            ):
                return count
            if not simulation.tick % SAMPLE_TICKS and run.racer.progress:
                self._recording.add(Frame([simulation.player_body.reading()], (), (), 0, 0), [run.racer])
                self._reached.append(max([run.racer.progress.distance, *self._reached[-1:]]))
            run.step()
        return most

    def reading(self, tick: float) -> Reading | None:
        """None after its finish, and while it is catching up."""
        return self._recording.reading(tick, 0, self.vehicle) if tick <= self._recording.last_tick else None

    def lead_over(self, distance: float, tick: float) -> float | None:
        """Seconds, over a player who is there now. None on the grid, and until it is driven that far."""
        after = bisect_left(self._reached, distance)
        if distance < _OFF_THE_GRID or not 0 < after < len(self._reached):
            return None
        beyond = (self._reached[after] - distance) / (self._reached[after] - self._reached[after - 1])
        return (tick - (after - beyond) * SAMPLE_TICKS) * TICK


class Target(NamedTuple):
    row: Posted
    is_beaten: bool
    """By a score so far, or by an earlier run. That is so only when nobody is left."""
    gap: float | None
    """Seconds that the player is behind them, against the clock."""
    ghost: RivalGhost


class Chase:
    """It outlasts restarts, so that each ghost is driven only once."""

    def __init__(self, table: RivalTable, world: World) -> None:
        """It makes every ghost now, because making one during the run would drop frames."""
        self.table, self._world = table, world
        self.setups = {row.rival.name: table.setup_of(row).revised(track=world.track) for row in table.rows()}
        self._ghosts: dict[tuple[str, int], RivalGhost] = {}
        self._left_behind: list[Posted] = []
        self._tick = 0.0
        for row in table.rows():
            self._ghost_of(row)

    def follow(self, racer: Racer, tick: float, best: float | None) -> Target | None:
        """Once a frame. `best` is the player's earlier result here: whoever that beat is beaten already."""
        table, scored = self.table, self.table.setup.mode_class.scored
        table.drive_in_background()
        if tick < self._tick:
            self._left_behind.clear()
        elapsed, self._tick = max(tick - self._tick, 0), tick
        if not (table.is_complete and (rows := table.rows()) and racer.progress):
            return None
        standard = max(best or 0, racer.score.total) if scored else best
        unbeaten = rows if standard is None else rows[: table.place_of(standard) - 1]
        # The best of them stays, for a player who leads them all.
        row, *coming = *(each for each in unbeaten[:0:-1] if each not in self._left_behind), rows[0]
        distance = 0 if scored or racer.finished else racer.progress.distance
        budget = min(round(_GHOST_TICKS * elapsed) + 1, _MOST_TICKS)
        budget -= (ghost := self._ghost_of(row)).drive_until(tick, distance, budget)
        gap = ghost.lead_over(distance, tick)
        if gap is not None and gap > _FALLEN_BACK and self._left_behind:
            (last := self._ghost_of(self._left_behind[-1])).drive_until(tick, distance, budget)
            if (last.lead_over(distance, tick) or 0) > 0:
                self._left_behind.pop()
        elif coming:
            self._ghost_of(coming[0]).drive_until(tick, distance, budget)
            if gap is not None and gap < -_SHAKEN_OFF:
                self._left_behind.append(row)
        return Target(row, not unbeaten, gap, ghost)

    def _ghost_of(self, row: Posted) -> RivalGhost:
        if (key := (row.rival.name, row.attempt)) not in self._ghosts:
            self._ghosts[key] = RivalGhost(self.setups[row.rival.name], row.attempt, self._world)
        return self._ghosts[key]
