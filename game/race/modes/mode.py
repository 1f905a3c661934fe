"""What a mode decides. As it stands here, it is a plain run against the clock."""

import math
from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any, ClassVar, Literal

from game.config.vehicles.kinds import VEHICLE_KINDS, Kind
from game.physics.controls import Controls
from game.physics.reading import Event
from game.race.ai.pilot import Pilot
from game.race.ai.style import BEST, Style
from game.race.entrants import Entrant
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.readouts import Figure, Marker, Message, Rank, Readouts, Unit
from game.race.result import ResultCard
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.track.day import Day
from game.track.model import Route, Track


class Mode:
    """The class says what menus, records and the HUD need to know. An instance judges one run."""

    id: ClassVar[str]
    name: ClassVar[str]
    about: ClassVar[str]
    needs_route: ClassVar[str | None] = "main"
    """A track offers the mode if it has this route."""
    kinds: ClassVar[tuple[str, ...]] = VEHICLE_KINDS
    """Of the vehicles that it can start in."""
    timed: ClassVar[bool] = True
    """Whether it has a countdown, a finish and records."""
    scored: ClassVar[bool] = False
    """Whether points decide it, and not time."""
    score_unit: ClassVar[Unit] = "points"
    reversible: ClassVar[bool] = True
    share_ahead: ClassVar[float] = 1.0
    """The share of the rivals who stand before the players on the grid."""
    usual_rivals: ClassVar[int] = 0
    """A full field of them, against which its medals are won."""
    mixed_field: ClassVar[bool] = False
    """Whether friends may each choose another kind of vehicle."""
    racers: ClassVar[int | None] = None
    """How many take part, if that is fixed. They then drive the same model."""
    counts_laps: ClassVar[bool] = True
    """If not, the mode itself says when the racers have finished."""
    start_boost: ClassVar[bool] = True
    """Whether a well-timed start earns a boost."""
    keeps_to_the_road: ClassVar[bool] = True
    """Whether one who takes a short cut, or strays far, is reset."""
    has_ghost: ClassVar[bool] = False
    medals_by: ClassVar[Literal["targets", "place"] | None] = None
    podium: ClassVar[int] = 3
    """How many places earn a medal, if they do."""
    showy: ClassVar[bool] = False
    """Whether the AI drifts wherever it can, and not only where it must."""
    goals: ClassVar[tuple[str, ...]] = ()
    """Those of a cup's goals that are possible in it, but not in every mode."""

    @classmethod
    def is_offered_on(cls, track: Track) -> bool:
        return cls.needs_route is None or cls.needs_route in track.routes

    @classmethod
    def usual_laps(cls, kind: Kind) -> int:
        return 1

    @classmethod
    def route_for(cls, kind: Kind, routes: Container[str], chosen: str | None) -> str:
        return chosen or (kind.route if kind.route in routes else "main")

    @classmethod
    def route(cls, track: Track, name: str) -> Route | None:
        """`name` is what `route_for` gave."""
        return track.routes.get(name)

    @classmethod
    def day_on(cls, track: Track, start: float) -> Day | None:
        """It passes only where there are no records. `start` is seconds on its clock."""
        return replace(track.day, start=start) if track.day and not cls.timed else None

    @classmethod
    def spares(cls, entrant: Entrant) -> tuple[str, ...]:
        """The ids of the shipped bodies that an entrant may change to."""
        return ()

    def __init__(self, context: RunContext) -> None:
        self.context, self.roster = context, context.roster
        self.state: Any = None
        """Whatever else it must remember, as plain data. This is saved, restored and hashed."""

    def pilot(self, racer: int, style: Style = BEST) -> Pilot:
        """The AI that plays this mode."""
        return Pilot(self.context, racer, style, self.showy)

    def body_of(self, racer: Racer) -> Body:
        return self.roster.bodies[racer.body]

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        """What reaches the vehicle, after the start signal."""
        return controls

    def cruising(self, tick: int) -> Iterable[tuple[Racer, Controls]]:
        """Those that it drives itself, each with what they press."""
        return ()

    def may_roam(self, racer: Racer) -> bool:
        """If not, a reset puts them back on the road."""
        return False

    def judge(self, racer: Racer, progress: Progress, course: Course, clock: float, dt: float) -> None:
        """Called twenty times a second until they finish."""

    def after_judging(self, clock: float, dt: float) -> None:
        """Called twenty times a second, when every racer has been measured."""

    def hit(self, racer: Racer, impact: Event) -> None:
        """Their vehicle has hit something."""

    def landed(self, racer: Racer) -> None:
        """They have landed a big jump well."""

    def is_busy(self, racer: Racer) -> bool:
        """Whether one who roams is in a duel."""
        return False

    def signal(self, racer: Racer) -> None:
        """A player has pressed the key to signal."""

    def was_reset(self, racer: Racer) -> None:
        """They have been put back."""

    def finish(self, racer: Racer, progress: Progress) -> None:
        """They have driven all the laps."""
        self.end_for(racer, progress.lap_started)

    def end_for(self, racer: Racer, clock: float) -> None:
        """Their run is over, and the AI drives on for them."""
        assert racer.progress is not None
        racer.progress.finish_time = round(clock, 3)
        self.context.emit("finish", self.body_of(racer), racer.progress.finish_time)

    def has_finished(self, racer: Racer) -> bool:
        return racer.finished

    def is_over(self) -> bool:
        return all(map(self.has_finished, self.roster.racers))

    def is_last_lap(self, racer: Racer, clock: float) -> bool:
        """Or whatever stands for it: the music rises. A run of one lap has its last quarter."""
        course, laps = self.context.course, max(self.context.laps - 1, 0.75)
        return bool(
            self.timed and course and racer.progress and racer.progress.distance > laps * course.length
        )

    def rank(self, racer: Racer) -> tuple[float, ...]:
        """Lower is better."""
        progress = racer.progress
        return (progress.finish_time or math.inf, -progress.distance) if progress else (math.inf, 0.0)

    def standings(self) -> list[Racer]:
        """The leader first."""
        return sorted(self.roster.racers, key=self.rank)

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        """What their HUD shows. It changes nothing."""
        progress, laps = racer.progress, self.context.laps
        if progress is None:
            return Readouts()
        figures = [Figure("lap", min(len(progress.lap_times) + 1, laps), out_of=laps)] if laps > 1 else []
        if laps > 1 and progress.lap_times:
            figures.append(Figure("best lap", min(progress.lap_times), "clock"))
        return Readouts(
            progress.finish_time or clock,
            tuple(figures),
            order=self.order(),
            warning=self.road_warning(racer),
        )

    def markers(self) -> tuple[Marker, ...]:
        """Those that stand in the world, for everyone and in replays."""
        return ()

    def order(self) -> tuple[Rank, ...]:
        racers = self.standings()
        ranks = (Rank(racer.index, racer.score.total if self.scored else None) for racer in racers)
        return tuple(ranks) if len(racers) > 1 else ()

    def road_warning(self, racer: Racer) -> Message | None:
        if racer.progress is None or racer.finished:
            return None
        if racer.progress.lost_for:
            return Message("off course")
        moving = self.body_of(racer).body.get_linear_velocity().length() > 2
        return Message("wrong way") if racer.progress.wrong_way and moving else None

    def columns(self, racer: Racer) -> tuple[Figure, ...]:
        """Their line in the table of results."""
        if self.scored:
            return (Figure("score", racer.score.total, self.score_unit),)
        return (Figure("time", racer.progress.finish_time if racer.progress else None, "clock"),)

    def feats(self, racer: Racer) -> dict[str, float]:
        """By a goal's name, what only this mode can count."""
        return {}

    def card(self) -> ResultCard | None:
        return None
