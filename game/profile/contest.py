"""What a run is measured against, and what its result earns: the record, its ghost and the medals."""

from bisect import bisect_left
from enum import Enum, auto
from itertools import accumulate

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.physics.reading import Reading
from game.profile.boards.board import Board
from game.profile.event_key import event_id
from game.profile.medals import (
    MEDALS,
    Medal,
    Targets,
    find_targets,
    has_targets,
    known_targets,
    medal_against,
    medal_for_place,
)
from game.profile.records import Record, Records
from game.profile.rivals.scores import Scores
from game.profile.rivals.speech import Speech, line_after
from game.profile.rivals.table import RivalTable
from game.race.clock import TICK
from game.race.jobs import Job
from game.race.result import Result, Standing
from game.race.road.progress import Progress
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.race.watchers.encounters import Encounters, Meeting
from game.race.watchers.goals import Goal
from game.replay.pose_recording import SAMPLE_TICKS
from game.replay.replay_file import Replay


class Void(Enum):
    """Why a run sets no record."""

    FLYING_START = auto()
    AUTOPILOT = auto()
    SCRIPT = auto()
    REWOUND = auto()
    RETUNED = auto()
    SHARED = auto()
    CHEAP_RIVALS = auto()
    PRACTICE = auto()
    TUNED = auto()
    BOT = auto()


class Contest:
    """What is at stake for the first player. `stock` is their vehicle as its file has it, without a tune."""

    arranged = False
    """Whether this is an event of the Tour or a knock-out. It counts although its rivals were named."""
    goal: Goal | None = None
    rival_table: RivalTable | None = None
    """The rivals' results to beat, if they are not on the road."""

    def __init__(self, records: Records, setup: Setup, stock: Blueprint) -> None:
        self._records, self.setup, self.event = records, setup, event_id(setup, stock)
        self._mode = mode = setup.mode_class
        self.board = Board(records, setup, stock)
        self.void: Void | None = None
        chosen_rivals = len(setup.chosen) > 1
        self.keeps_records = mode.timed and not (self.arranged and chosen_rivals)
        if setup.bots:
            self.void = Void.BOT
        elif chosen_rivals and not self.arranged:
            self.void = Void.SHARED
        elif setup.rival_interval > 1 and setup.opponents:
            self.void = Void.CHEAP_RIVALS
        elif setup.speed or setup.height:
            self.void = Void.FLYING_START
        elif self.arranged and self.event.tuned:
            self.void = Void.TUNED
        best = records.best(self.event.key) if self.keeps_records else None
        self.best = best if best and not best.is_earlier else None
        """The record as it stood before this run."""
        self.earlier = records.best_earlier(self.event.key) if self.keeps_records else None
        """The record with an earlier release's handling. Its ghost runs until there is a new one."""
        by_targets = has_targets(setup) and not self.event.tuned
        self.targets: Targets | None = known_targets(self.event.key, setup) if by_targets else ()
        """None until the AI has driven them: see `set_the_medals`."""
        self.record: Record | None = None
        """What the run has earned, once it is finished."""
        self.result: Result | None = None
        self.medal_before = records.medal(self.event.key) if self.keeps_records else "none"
        self.last_word: Speech | None = None
        """What a rival has to say, once a run that counts is finished."""
        self._encounters = Encounters()
        self._replay: Replay | None = None
        self._ghost = records.ghost(self.event.key) if mode.has_ghost else None
        self._reached = list(accumulate(self._ghost.pose_recording.distances(), max)) if self._ghost else []

    def follow(self, simulation: Simulation) -> None:
        """Called after each step."""
        if self.result is None and self._mode.timed and len(self.setup.entrants) > 1:
            self._encounters.follow(simulation)

    @property
    def waits_for_rivals(self) -> bool:
        """Whether what it saves still depends on rivals who have not finished."""
        return False

    def ghost(self, tick: float) -> tuple[Blueprint, Reading] | None:
        reading = self._ghost and self._ghost.pose_recording.ghost_at(tick, self.setup.vehicle)
        return (self.setup.vehicle, reading) if reading else None

    @property
    def ghost_look(self) -> Look | None:
        """What the record was set in."""
        return self._ghost.owners_look if self._ghost else None

    def gap(self, progress: Progress, tick: int) -> float | None:
        """Seconds behind the ghost, at the place where the player is."""
        reached = self._reached
        if not reached or progress.distance < 0:
            return None
        if progress.finish_time and (ghosts_record := self.best or self.earlier):
            return progress.finish_time - ghosts_record.time
        after = min(max(bisect_left(reached, progress.distance), 1), len(reached) - 1)
        beyond = (reached[after] - progress.distance) / max(reached[after] - reached[after - 1], 0.1)
        return round((tick - (after - beyond) * SAMPLE_TICKS) * TICK, 1)

    def split_gap(self, number: int, clock: float) -> float | None:
        return clock - self.best.splits[number] if self.best and number < len(self.best.splits) else None

    def next_medal(self, so_far: float) -> tuple[Medal, float] | None:
        """The best that a time can still win, or the next that a score can reach."""
        pairs = list(zip(MEDALS[1:], self.targets or (), strict=False))
        if self._mode.scored:
            return next((pair for pair in pairs if so_far < pair[1]), None)
        return next((pair for pair in reversed(pairs) if so_far <= pair[1]), None)

    def finish(self, result: Result, replay: Replay | None = None) -> Record:
        """Awards the medal and saves the record. `replay` becomes the ghost, in a mode that has one."""
        standing = result.racers[self.setup.owner]
        record = Record.of(result, standing, listed=not (self.event.own_vehicle or self.event.borrowed_id))
        self.result = result
        self._replay = replay if self._mode.has_ghost else None
        if self._mode.medals_by == "place":
            saved = self._save(record, self._medal_for_place(standing))
        else:
            saved = self._save(record, medal_against(self.targets or (), record.mode, record.figure))
        if self._mode.timed and not self.void:
            self.board.add(saved, replay)
            if self.rival_table and self.rival_table.entries:
                self.board.table = self.rival_table
        if not self.void and (meetings := self._meetings()):
            self.last_word = self._settle_scores(Scores(self._records.notices), meetings)
        return saved

    def _meetings(self) -> list[Meeting]:
        return self._encounters.meetings()

    def _settle_scores(self, scores: Scores, meetings: list[Meeting]) -> Speech:
        return line_after(scores, meetings, self.setup.track.theme)

    def _medal_for_place(self, standing: Standing) -> Medal:
        counts = not (self.event.tuned or self.event.own_vehicle)
        return medal_for_place(self.setup, standing.place) if counts else "none"

    def set_the_medals(self) -> Job[Targets]:
        """Has the AI drive the targets, and awards a finished run its medal by them."""
        targets = yield from find_targets(self.event.key, self.setup)
        self.take_targets(targets)
        return targets

    def take_targets(self, targets: Targets) -> None:
        self.targets = targets
        if record := self.record:
            self._save(record, medal_against(targets, record.mode, record.figure))

    def _save(self, record: Record, medal: Medal) -> Record:
        self.record = record if self.void else record.model_copy(update={"medal": medal})
        if self.keeps_records and not self.void:
            self._records.submit(self.event.key, self.record, self._replay)
        return self.record
