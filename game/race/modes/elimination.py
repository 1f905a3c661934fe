"""Elimination: every twenty seconds the last racer is out, and watches the rest."""

import math
from dataclasses import dataclass, field

from game.language import translatable
from game.physics.controls import Controls
from game.race.field.context import RunContext
from game.race.field.racer import Racer
from game.race.modes.mode import Mode
from game.race.readouts import Figure, Gauge, Marker, Message, Rank, Readouts, Scoreboard
from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.road.progress import Progress

ROUND = 20.0  # s
WARNING = 6.0  # s before the end of a round
_COUNTED_DOWN = 3  # s
_ROLLING_OUT = 2.0
"""Seconds for which one who is out stays in the world, so that they see what has happened."""
_NEWS = 3.5  # s for which the others are shown who is out


@dataclass(slots=True)
class Eliminated:
    racers: list[int] = field(default_factory=list)
    """In the order in which they went out: one for each round that is over."""
    counted: int = 0
    """How many seconds of this round's countdown have been called."""


class Elimination(Mode):
    id, name = "elimination", translatable("Elimination")
    about = translatable("Every 20 seconds the last racer is out. Be the one who is left.")
    usual_rivals = 7
    medals_by = "place"
    goals = ("start", "no_contact", "slipstream")
    counts_laps = False
    scored, score_unit = True, "metres"
    """The record is the furthest that the player has come before the end."""
    state: Eliminated

    def __init__(self, context: RunContext) -> None:
        super().__init__(context)
        self.state = Eliminated()

    @property
    def _round_ends(self) -> float:
        return ROUND * (len(self.state.racers) + 1)

    def _racing(self) -> list[Racer]:
        """The leader first."""
        return [racer for racer in self.standings() if not racer.finished]

    def judge(self, racer: Racer, progress: Progress, course: Course, clock: float, dt: float) -> None:
        racer.score.total = max(round(progress.distance), 0)
        speed = self.body_of(racer).body.get_linear_velocity().length()
        # A loop has no last lap. On an open road, those who reach the end are safe.
        if progress.completes_lap(course, clock, speed) and not course.closed:
            self.finish(racer, progress)

    def after_judging(self, clock: float, dt: float) -> None:
        state, racing = self.state, self._racing()
        left = self._round_ends - clock
        if len(racing) > 1 and left < dt / 2:
            self._eliminate(racing.pop(), clock)
        elif len(racing) > 1 and left < _COUNTED_DOWN - state.counted + dt / 2:
            self.context.emit("countdown", self.body_of(racing[-1]), _COUNTED_DOWN - state.counted)
            state.counted += 1
        if len(racing) == 1 and (len(self.roster.racers) > 1 or left < dt / 2):
            self.end_for(racing[0], clock)
        if state.racers and clock > self._round_ends - ROUND + _ROLLING_OUT:
            body = self.body_of(self.roster.racers[state.racers[-1]])
            if self.roster.present[body.index] and not self.is_over():
                self.context.emit("vanish", body)
                self.roster.hide(body)

    def _eliminate(self, racer: Racer, clock: float) -> None:
        assert racer.progress is not None
        racer.progress.finish_time, self.state.counted = round(clock, 3), 0
        self.state.racers.append(racer.index)
        self.context.emit("setback", self.body_of(racer), detail=Reason.ELIMINATED)

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        """One who is out rolls on without power."""
        return Controls(steering=controls.steering) if racer.index in self.state.racers else controls

    def is_last_lap(self, racer: Racer, clock: float) -> bool:
        return len(self._racing()) <= 2

    def rank(self, racer: Racer) -> tuple[float, ...]:
        """Those who are out come last, and the first of them last of all."""
        out = self.state.racers
        return len(out) - out.index(racer.index) if racer.index in out else 0, *super().rank(racer)

    def order(self) -> tuple[Rank, ...]:
        return tuple(Rank(each.index, out=each.index in self.state.racers) for each in self.standings())

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        racing, out = self._racing(), self.state.racers
        watched = racing[-1] if racing else self.standings()[0]
        watching = None if self.roster.present[racer.body] else watched.index
        if not racing:
            return Readouts(order=self.order(), watching=watching)
        left, last = min(self._round_ends - clock, ROUND), racing[-1]
        urgent = left < WARNING and len(racing) > 1
        board = Scoreboard(
            Figure("time", math.ceil(left), "seconds"),
            Message("next out" if len(racing) > 2 else "final round"),
            Gauge(left / ROUND, "bad" if last is racer else "fair" if urgent else "good"),
            (Message("still in", (len(racing),)), Message("last is", racers=(last.index,))),
        )
        is_news = out and out[-1] != racer.index and ROUND - left < _NEWS
        warning = self.road_warning(racer) or (Message("you are last") if urgent and last is racer else None)
        return Readouts(
            scoreboard=board,
            order=self.order(),
            advice=Message("is out", racers=(out[-1],)) if is_news else None,
            warning=warning,
            markers=(Marker("danger", racer=last.index),) if urgent else (),
            watching=watching,
        )

    def columns(self, racer: Racer) -> tuple[Figure, ...]:
        lasted = racer.progress.finish_time if racer.progress else None
        return Figure("lasted", lasted, "clock"), Figure("distance", racer.score.total, "metres")
