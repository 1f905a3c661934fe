"""The source of ticks for a local run: its drivers, its recording, rewinding, and what it earns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.app.play.frame_interpolator import FrameInterpolator
from game.app.play.ghost_field import GhostField
from game.app.play.tick_source import Bodies
from game.config.bindings import AssistLevel
from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.looks.store import LookStore
from game.config.settings_stack import SettingsStack
from game.physics.controls import RELEASED
from game.physics.reading import Event
from game.profile.career import Career
from game.profile.contest import Contest, Void
from game.profile.records import Records
from game.race.assist.assist import Assist
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.field.world import World
from game.race.frame import Frame
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.dirt_log import DirtLog
from game.replay.retry import RecordedInput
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
    ghosts: GhostField = field(default_factory=GhostField)

    @classmethod
    def in_stock_vehicles(cls, setup: Setup, options: RunOptions | None = None) -> "Entry":
        """For a setup in which no player's vehicle is tuned."""
        stocks = {racer: setup.entrants[racer].vehicle for racer in setup.players}
        return cls(setup, stocks, options or RunOptions())


class PlaySession:
    def __init__(self, entry: Entry, world: World, records: Records) -> None:
        self.entry, self.setup, self.options = entry, entry.setup, entry.options
        self.simulation = Simulation(entry.setup, world)
        self.run = Run(self.simulation, telemetry=entry.options.telemetry)
        self.tuning = Tuning(self.run, entry.stocks, entry.histories)
        self.racers = self.simulation.players
        self.contest = entry.make_contest(records, entry.setup, entry.stocks[entry.setup.owner])
        if entry.options.bot:
            self.contest.void = Void.BOT
        elif not entry.options.by_hand:
            self.contest.void = Void.AUTOPILOT if entry.options.autopilot else Void.SCRIPT
        self.after_each_tick: list[Callable[[], None]] = []
        self.camera_columns: tuple[float, ...] = ()
        """What ends the telemetry's rows."""
        self._dirt = DirtLog(entry.setup.track.weather)
        self.assist: AssistLevel = "off"
        self._assists = [Assist(self.simulation, racer) for racer in self.racers]
        self.is_held = False
        """While it is set, `advance` makes no tick."""
        self.is_rewinding = False
        """While it is set, `advance` takes the picture back. The simulation follows once it is cleared."""
        self._rewound_to: float | None = None
        self._stand_ins: dict[int, Driver] = {}
        for racer in () if self.options.by_hand else self.racers:
            self.seat(racer, self.options.driver(self.simulation, lambda: RELEASED, racer))
        self._rivals = entry.options.rival_drivers(self.simulation)
        self._interpolator, self._frame = FrameInterpolator(self.run), self.run.frame()
        self._recorded: RecordedInput | None = None
        self._resting = _RESTING

    def seat(self, racer: int, driver: Driver) -> None:
        """Has it drive in a player's place, as a script, a bot or the autopilot does."""
        self._stand_ins[racer] = driver

    def bodies(self) -> Bodies:
        """In a rewind, as they were then."""
        roster, run = self.simulation.roster, self.run
        now = Bodies(roster.blueprints, roster.looks())
        if self._rewound_to is None or not any(roster.called):
            return now

        def then(body: int, called: int) -> tuple[Blueprint, Look] | None:
            is_other = called != roster.called[body]
            return (roster.blueprint_as(body, called), roster.look_as(body, called)) if is_other else None

        called = run.pose_recording.called_at(self._rewound_to - run.recording_start)
        return now.after(called or [0] * len(roster.called), then)

    @property
    def rewound(self) -> float:
        """Seconds that the picture lies behind the simulation."""
        return 0.0 if self._rewound_to is None else (self.simulation.tick - self._rewound_to) * TICK

    @property
    def shown_tick(self) -> float:
        return self._interpolator.shown_tick if self._rewound_to is None else self._rewound_to

    @property
    def finished(self) -> bool:
        return all(self.simulation.racers[racer].finished for racer in self.simulation.players)

    def frame_for(self, racer: int) -> Frame:
        run = self.run
        if self._rewound_to is None:
            focus, seat = self.simulation.racers[racer].body, self.simulation.racers[racer].seat
        else:
            focus, seat = run.pose_recording.focus(
                self._rewound_to - run.recording_start, self.racers.index(racer)
            )
        tick, blueprints = self.shown_tick - run.recording_start, self.simulation.roster.blueprints
        dirt = self._dirt.at(run.pose_recording, tick, blueprints)
        return self._frame._replace(focus=focus, seat=seat, dirt=dirt)

    def advance(self, dt: float, drivers: Sequence[Driver] = ()) -> float:
        if self.is_held:
            return dt
        if self.is_rewinding:
            self._rewind(dt)
            return dt
        if self._rewound_to is not None:
            self.run.rewind(self._rewound_to)
            self._rewound_to, self._recorded = None, None
        seated = dict(zip(self.racers, drivers, strict=False)) | self._stand_ins
        self._frame = self._interpolator.advance(dt, lambda: self._step(seated))
        return dt

    def _step(self, seated: Mapping[int, Driver]) -> list[Event] | None:
        if self.options.are_met(self.simulation):
            return None
        if self.tuning.handling_changed and self.contest.record is None:
            self.contest.void = self.contest.void or Void.RETUNED
        pressed = [seated[racer]() if racer in seated else RELEASED for racer in self.racers]
        level = "off" if self.options.autopilot else self.assist
        helped = (assist.help(each, level) for assist, each in zip(self._assists, pressed, strict=True))
        events = self.run.step(*helped, *(rival() for rival in self._rivals), camera=self.camera_columns)
        self._resting = self._resting + 1 if all(each == RELEASED for each in pressed) else 0
        if self._resting == _RESTING:
            self._recorded = RecordedInput.latest(self.run)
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
        while simulation.tick < last and not all(map(simulation.mode.has_finished, rivals)):
            if not simulation.tick % (2 * TICKS_PER_SECOND):
                show_progress()
            if self._step({}) is None:
                break

    def _finish(self) -> None:
        self.contest.finish(self.simulation.result(), self.run.replay())

    def _rewind(self, dt: float) -> None:
        run, now = self.run, self.simulation.tick if self._rewound_to is None else self._rewound_to
        if len(run.pose_recording) and not self.finished:
            self._rewound_to = max(now - _REWIND_RATE * TICKS_PER_SECOND * dt, run.earliest_tick)
            tick = self._rewound_to - run.recording_start
            self._frame = run.pose_recording.frame(tick, self.bodies().blueprints)
            self.contest.void = self.contest.void or Void.REWOUND

    def recent_input(self) -> RecordedInput | None:
        """The last seconds in which anything was pressed."""
        return self._recorded if self._resting >= _RESTING else RecordedInput.latest(self.run)


@dataclass
class PlayerData:
    stack: SettingsStack
    records: Records
    looks: LookStore
    career: Career
    keys_used: set[tuple[str, str]] = field(default_factory=set)
    """Each kind of vehicle's actions that the player has tried, and so needs no card for."""
    last_run: Run | None = None
    """For the outputs of `play`, and for a crash report."""
