"""What a run is measured against: the record, its ghost and the medals."""

from bisect import bisect_left
from itertools import accumulate

from game.config.blueprint import Blueprint
from game.physics.reading import Reading
from game.profile.event_key import event_id
from game.profile.medals import (
    MEDALS,
    Medal,
    Targets,
    has_targets,
    known_targets,
    medal_against,
    medal_for_place,
)
from game.profile.records import Record, Records
from game.race.clock import TICK
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.pose_recording import SAMPLE_TICKS
from game.replay.run import Run


class Contest:
    def __init__(self, records: Records, setup: Setup, stock: Blueprint) -> None:
        self._records, self.setup, self.event = records, setup, event_id(setup, stock)
        self.void = "A flying start sets no record." if setup.speed or setup.height else ""
        """Why this run sets no record, if it does not."""
        self.best = records.best(self.event.key) if setup.mode != "free" else None
        self.by_targets = has_targets(setup) and not self.event.tuned
        self.targets: Targets | None = known_targets(self.event.key) if self.by_targets else ()
        """None until the AI has driven them."""
        self._ghost = records.ghost(self.event.key) if setup.mode == "trial" else None
        self._reached = list(accumulate(self._ghost.tape.distances(), max)) if self._ghost else []

    def ghost(self, tick: float) -> tuple[Blueprint, Reading] | None:
        if not self._ghost or tick > self._ghost.tape.last_tick:
            return None
        return self.setup.vehicle, self._ghost.tape.reading(tick, 0, self.setup.vehicle)

    def gap(self, simulation: Simulation) -> float | None:
        """Seconds behind the ghost, at the place where the player is."""
        progress, reached = simulation.racers[0].progress, self._reached
        if not reached or not progress or progress.distance < 0:
            return None
        if progress.finish_time and self.best:
            return progress.finish_time - self.best.time
        after = min(max(bisect_left(reached, progress.distance), 1), len(reached) - 1)
        beyond = (reached[after] - progress.distance) / max(reached[after] - reached[after - 1], 0.1)
        return round((simulation.tick - (after - beyond) * SAMPLE_TICKS) * TICK, 1)

    def split_gap(self, number: int, clock: float) -> float | None:
        return clock - self.best.splits[number] if self.best and number < len(self.best.splits) else None

    def next_medal(self, so_far: float) -> tuple[Medal, float] | None:
        """The best that a time can still win, or the next that a score can reach."""
        pairs = list(zip(MEDALS[1:], self.targets or (), strict=False))
        if self.setup.mode == "drift":
            return next((pair for pair in pairs if so_far < pair[1]), None)
        return next((pair for pair in reversed(pairs) if so_far <= pair[1]), None)

    def result(self, simulation: Simulation) -> Record:
        setup, racer = self.setup, simulation.racers[0]
        assert racer.progress is not None and racer.progress.finish_time is not None
        time, score = racer.progress.finish_time, racer.score.total
        medal = medal_against(self.targets or (), setup.mode, score if setup.mode == "drift" else time)
        if setup.mode in ("race", "relay") and not self.event.tuned:
            medal = medal_for_place(setup, simulation.standings().index(0) + 1)
        return Record(
            track=setup.track.id,
            mode=setup.mode,
            vehicle=setup.vehicle.id,
            time=time,
            score=score,
            splits=tuple(round(split, 3) for split in racer.progress.splits),
            medal="none" if self.void else medal,
        )

    def submit(self, run: Run) -> Record:
        record = self.result(run.simulation)
        if not self.void:
            self._records.submit(self.event.key, record, run.replay() if self.setup.mode == "trial" else None)
        return record
