"""One run in real time: its drivers, its recording, rewinding, and what it earns. It has no window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.app.frame_interpolator import FrameInterpolator
from game.app.ghost_field import GhostField
from game.config.blueprint import Blueprint
from game.physics.controls import RELEASED
from game.physics.reading import Event
from game.profile.contest import Contest, Void
from game.profile.records import Records
from game.race.clock import TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.field.world import World
from game.race.frame import Frame
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.retry import Take
from game.replay.run import Run
from game.replay.run_options import RunOptions
from game.replay.tuning import History, Tuning

_REWIND_RATE = 2.0
_PLAYED_OUT = 180 * TICKS_PER_SECOND
"""Ticks, after which a rival who has still not finished is placed by how far they have come."""
_RESTING = TICKS_PER_SECOND
"""Ticks with nothing pressed, after which a player is taken to have stopped driving."""


@dataclass(frozen=True)
class Entry:
    """What a session starts from. A restart makes a new session from a changed copy."""

    setup: Setup
    stocks: Mapping[int, Blueprint]
    """By racer, each player's vehicle as its file has it."""
    options: RunOptions = field(default_factory=RunOptions)
    histories: dict[int, History] = field(default_factory=dict)
    make_contest: Callable[[Records, Setup, Blueprint], Contest] = Contest
    make_simulation: Callable[[Setup, World], Simulation] = Simulation
    ghosts: GhostField = field(default_factory=GhostField)

    @classmethod
    def alone(cls, setup: Setup, stock: Blueprint, options: RunOptions | None = None) -> "Entry":
        """For a setup with one player."""
        return cls(setup, {setup.owner: stock}, options or RunOptions())


class PlaySession:
    def __init__(self, entry: Entry, world: World, records: Records) -> None:
        self.entry, self.setup, self.options = entry, entry.setup, entry.options
        self.simulation = entry.make_simulation(entry.setup, world)
        self.run = Run(self.simulation, telemetry=entry.options.telemetry)
        self.tuning = Tuning(self.run, entry.stocks, entry.histories)
        self.contest = entry.make_contest(records, entry.setup, entry.stocks[entry.setup.owner])
        if entry.options.bot:
            self.contest.void = Void.BOT
        elif not entry.options.by_hand:
            self.contest.void = Void.AUTOPILOT if entry.options.autopilot else Void.SCRIPT
        self.after_each_tick: list[Callable[[], None]] = []
        self.camera_columns: tuple[float, ...] = ()
        """What ends the telemetry's rows."""
        self.rewound_to: float | None = None
        """The tick that is shown while the player rewinds."""
        self._drivers: dict[int, Driver] = {}
        for racer in self.simulation.players:
            self.seat(racer, lambda: RELEASED)
        self._rivals = entry.options.rival_drivers(self.simulation)
        self._interpolator, self._frame = FrameInterpolator(self.run), self.run.frame()
        self._take: Take | None = None
        self._resting = _RESTING

    def seat(self, racer: int, driver: Driver) -> None:
        """Has it drive one of the players, unless the options name a script, a bot or the autopilot."""
        self._drivers[racer] = self.options.driver(self.simulation, driver, racer)

    @property
    def shown_tick(self) -> float:
        return self._interpolator.shown_tick if self.rewound_to is None else self.rewound_to

    @property
    def finished(self) -> bool:
        return all(self.simulation.racers[racer].finished for racer in self.simulation.players)

    def frame_for(self, racer: int) -> Frame:
        """The present picture, with its focus on one of the players."""
        run = self.run
        if self.rewound_to is None:
            focus, seat = self.simulation.racers[racer].body, self.simulation.racers[racer].seat
        else:
            focus, seat = run.pose_recording.focus(
                self.rewound_to - run.recording_start, self.simulation.players.index(racer)
            )
        return self._frame._replace(focus=focus, seat=seat)

    def advance(self, dt: float) -> None:
        if self.rewound_to is not None:
            self.run.rewind(self.rewound_to)
            self.rewound_to, self._take = None, None
        self._frame = self._interpolator.advance(dt, self._step)

    def _step(self) -> list[Event] | None:
        if self.options.are_met(self.simulation):
            return None
        if self.tuning.handling_changed and self.contest.record is None:
            self.contest.void = self.contest.void or Void.RETUNED
        pressed = [driver() for driver in self._drivers.values()]
        events = self.run.step_all([*pressed, *(rival() for rival in self._rivals)], self.camera_columns)
        self._resting = self._resting + 1 if all(each == RELEASED for each in pressed) else 0
        if self._resting == _RESTING:
            self._take = Take.latest(self.run)
        self.contest.follow(self.simulation)
        for watcher in self.after_each_tick:
            watcher()
        if self.contest.record is None and self.finished:
            self._finish()
        return events

    def play_out(self, show_progress: Callable[[], None]) -> None:
        """Runs on at full speed until the rivals have finished, since only that settles their order."""
        simulation, last = self.simulation, self.simulation.tick + _PLAYED_OUT
        rivals = [simulation.racers[index] for index in self.setup.rivals]
        for racer in simulation.players:
            self._drivers[racer] = lambda: RELEASED
        while simulation.tick < last and not all(map(simulation.mode.has_finished, rivals)):
            if not simulation.tick % (2 * TICKS_PER_SECOND):
                show_progress()
            if self._step() is None:
                break

    def _finish(self) -> None:
        ghost = self.run.replay() if self.simulation.mode.has_ghost else None
        self.contest.finish(self.simulation.result(), ghost)

    def rewind(self, dt: float) -> None:
        """Only the picture goes back. The simulation follows when `advance` is next called."""
        run, now = self.run, self.simulation.tick if self.rewound_to is None else self.rewound_to
        if len(run.pose_recording) and not self.finished:
            self.rewound_to = max(now - _REWIND_RATE * TICKS_PER_SECOND * dt, run.earliest_tick)
            self._frame = run.pose_recording.frame(
                self.rewound_to - run.recording_start, self.tuning.vehicles
            )
            self.contest.void = self.contest.void or Void.REWOUND

    def take(self) -> Take | None:
        """The last seconds in which anything was pressed."""
        return self._take if self._resting >= _RESTING else Take.latest(self.run)
