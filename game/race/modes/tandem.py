"""The tandem battle: two runs over one section, with each car leading once."""

from collections import ChainMap
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import LPoint3, LVector3

from game.config.vehicles.kinds import CAR, CLASS_LAPS, Kind
from game.language import translatable
from game.physics import Vehicle
from game.physics.controls import RELEASED, Controls
from game.physics.reading import Event
from game.physics.scalars import clamp, toward
from game.race.ai.pilot import Pilot, PilotState
from game.race.ai.racing_line import Line
from game.race.ai.steering import Aim
from game.race.ai.style import BEST, Style
from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.field.traffic import Neighbour
from game.race.modes.mode import Mode
from game.race.readouts import Figure, Gauge, Marker, Message, Readouts, Scoreboard, as_point
from game.race.reasons import Reason
from game.race.result import CardRow, ResultCard
from game.race.road.course import TrackPosition
from game.race.road.progress import Progress
from game.race.tandem.card import Card
from game.race.tandem.faults import Fault, Steward
from game.race.tandem.judged_car import JudgedCar, judged
from game.race.tandem.judges import CHASE, LEAD, Judges
from game.race.tandem.pilot import COOLING_DOWN, GRID_GAP, chasing_speed, leading_speed, without_twitches
from game.race.tandem.section import RUN_UP, Section

NEAR_TIE, MOST_ROUNDS = 3, 3
_COUNTDOWN, _AFTER_A_RUN = 3, 2.5  # s
_GRID_SIDE = 1.6  # m


@dataclass(slots=True)
class Battle:
    cards: list[Card] = field(default_factory=list)
    judges: Judges = field(default_factory=Judges)
    steward: Steward = field(default_factory=Steward)
    run: int = 0
    starts_at: float = 0.0
    """On the clock, as is `ended_at`."""
    ended_at: float | None = None
    waiting: bool = False
    """On the line, for any run but the first, which has the event's own countdown."""
    counted: int = 0
    clock: float = 0.0
    """When the judges last looked."""

    @property
    def round(self) -> list[Card]:
        """The cards of the present pair of runs."""
        return self.cards[self.run // 2 * 2 :]

    def total_of(self, racer: int) -> int:
        return sum(card.points_of(racer) for card in self.round)


class Tandem(Mode):
    id, name = "tandem", translatable("Tandem")
    about = translatable("A drift battle. Lead once and chase once, and the judges decide.")
    kinds = (CAR.id,)
    scored = showy = True
    usual_rivals = 1
    medals_by = "place"
    goals = ("no_contact", "lead", "chase")
    racers = 2
    counts_laps = start_boost = False
    state: Battle

    @classmethod
    def route_for(cls, kind: Kind, routes: Container[str], chosen: str | None) -> str:
        return "main"

    def __init__(self, context: RunContext) -> None:
        super().__init__(context)
        assert context.course is not None
        slowness = max(CLASS_LAPS[self.body_of(racer).spec.class_id] for racer in self.roster.racers)
        self._course = context.course
        self.section = Section(context.course, context.world.track.tandem, slowness)
        self.state = Battle()
        self._line_up()

    @property
    def leader(self) -> int:
        """The first entrant leads first."""
        return self.state.run % 2

    def pilot(self, racer: int, style: Style = BEST) -> Pilot:
        return TandemPilot(self, racer, style)

    def _line_up(self) -> None:
        course, section = self._course, self.section
        inside = section.bends[0].side if section.bends else 1
        start = -RUN_UP if course.closed else max(-RUN_UP, section.metres_in(course.distances[2]) + GRID_GAP)
        for racer in self.roster.racers:
            leads = racer.index == self.leader
            sample = section.sample_at(start if leads else start - GRID_GAP)
            point = course.point(sample, _GRID_SIDE * (-inside if leads else inside))
            spawning.stand(self.context.world, self.body_of(racer), point, course.heading(sample))
            racer.progress = Progress.at(course, LPoint3(point + LVector3.up()))

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        return Controls(controls.accelerate, handbrake=1) if self.state.waiting else controls

    def seen(self, index: int) -> JudgedCar:
        racer = self.roster.racers[index]
        assert racer.progress is not None
        return judged(self.section, self.body_of(racer), racer.progress.position, racer.controls)

    def after_judging(self, clock: float, dt: float) -> None:
        state = self.state
        if clock <= 0 or self.is_over():
            return
        if state.ended_at is not None:
            if clock > state.ended_at + _AFTER_A_RUN:
                self._go_on(clock, state.ended_at)
        elif state.waiting:
            self._count_down(clock)
        else:
            lead, chase = self.seen(self.leader), self.seen(1 - self.leader)
            fault = state.steward.watch(self.section, lead, chase, dt)
            if state.steward.run_counts:
                state.judges.watch(self.section, lead, chase, dt)
            if fault or lead.metres > self.section.length:
                self._end_the_run(fault)
            state.clock = clock

    def _end_the_run(self, fault: Fault | None) -> None:
        state = self.state
        if state.ended_at is None and not state.waiting:
            card = Card(self.leader, state.judges.points(LEAD), state.judges.points(CHASE), fault)
            state.cards, state.ended_at = [*state.cards, card], state.clock
            for racer in self.roster.racers:
                racer.score.total = state.total_of(racer.index)

    @property
    def goes_again(self) -> bool:
        """After a pair of runs that was a near tie."""
        state = self.state
        tied = len(state.round) == 2 and abs(state.total_of(0) - state.total_of(1)) < NEAR_TIE
        return tied and len(state.cards) < 2 * MOST_ROUNDS

    def _go_on(self, clock: float, ended_at: float) -> None:
        state, racers = self.state, self.roster.racers
        if len(state.round) == 2 and not self.goes_again:
            for racer in racers:
                self.end_for(racer, clock)
            return
        starts_at = ended_at + _AFTER_A_RUN + _COUNTDOWN
        self.state = Battle(state.cards, run=state.run + 1, starts_at=starts_at, waiting=True)
        self._line_up()
        for racer in racers:
            racer.score.total = self.state.total_of(racer.index)
            self.context.emit("reset", self.body_of(racer))

    def _count_down(self, clock: float) -> None:
        state, racers = self.state, self.roster.racers
        if clock >= state.starts_at - _COUNTDOWN + state.counted:
            for player in self.roster.players:
                self.context.emit("countdown", self.body_of(player), _COUNTDOWN - state.counted)
            state.waiting, state.counted = state.counted < _COUNTDOWN, state.counted + 1
            state.clock = clock
        for racer in racers:
            racer.stuck_for = 0.0

    def hit(self, racer: Racer, impact: Event) -> None:
        if impact.detail == "vehicle" and (fault := self.state.steward.contact(impact.strength)):
            self._end_the_run(fault)

    def was_reset(self, racer: Racer) -> None:
        self._end_the_run(Fault(racer.index == self.leader, Reason.RESET))

    def rank(self, racer: Racer) -> tuple[float, ...]:
        """A tie to the last goes to the better total over all runs, and then to the second entrant."""
        return (
            -racer.score.total,
            -sum(card.points_of(racer.index) for card in self.state.cards),
            -racer.index,
        )

    def feats(self, racer: Racer) -> dict[str, float]:
        """Their best marks in each role. The points for a rival's fault are no feat."""
        own, cards = racer.index, self.state.cards
        runs = sorted((sum(card.marks_of(own).values()), card.leader == own) for card in cards)
        return {"lead" if led else "chase": points for points, led in runs}

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        state, own, section = self.state, racer.index, self.section
        leads, ended, nearness = own == self.leader, state.ended_at is not None, state.judges.nearness
        so_far = sum(state.judges.points(LEAD if leads else CHASE).values())
        left = clamp(section.length - self.seen(self.leader).metres, 0, section.length)
        notes = [Message("run", (state.run % 2 + 1, left // 10 * 10))]
        if state.run:
            notes.append(Message("totals", (state.total_of(own), state.total_of(1 - own)), (own, 1 - own)))
        board = Scoreboard(
            Figure("score", state.cards[-1].points_of(own) if ended else so_far, "points"),
            Message("you lead" if leads else "you chase"),
            Gauge(nearness, "good" if nearness > 0.75 else "fair" if nearness > 0.4 else "bad"),
            tuple(notes),
        )
        ahead = [
            bend.zone for bend in section.bends if leads and not ended and bend.end > self.seen(own).metres
        ]
        zones = (Marker("ring", as_point(zone + LVector3(0, 0, 0.4)), radius=80) for zone in ahead)
        return Readouts(
            scoreboard=board, advice=self._advice(own), warning=self.road_warning(racer), markers=tuple(zones)
        )

    def _advice(self, own: int) -> Message | None:
        state, leads, rival = self.state, own == self.leader, 1 - own
        if state.ended_at is not None:
            card = state.cards[-1]
            if card.fault:
                culprit = own if card.fault.by_leader == leads else rival
                return Message("fault", racers=(culprit,), reason=card.fault.why)
            points = card.points_of(own), card.points_of(rival)
            return Message("near tie" if self.goes_again else "totals", points, (own, rival))
        if warning := state.steward.warning(leads):
            return Message(warning)
        how = Message("how to lead" if leads else "how to chase", racers=(rival,))
        return how if self.seen(own).metres < -15 else None

    def card(self) -> ResultCard | None:
        """Of the deciding pair of runs."""
        cards, winner = self.state.round, self.standings()[0].index
        if not cards:
            return None
        marks = [dict(ChainMap(*(card.marks_of(racer) for card in cards))) for racer in (0, 1)]
        rows = [
            CardRow(Message(f"mark {name}", (most,)), (marks[0].get(name), marks[1].get(name)))
            for name, most in (LEAD | CHASE).items()
            if any(name in each for each in marks)
        ]
        won, lost = marks[winner], marks[1 - winner]
        best = max(won, key=lambda name: won[name] - lost.get(name, 0), default="speed")
        verdict = Message(f"won on {best}", racers=(winner,))
        for card in cards:
            if card.fault:
                rows.append(CardRow(Message(card.fault.why), (card.points_of(0), card.points_of(1))))
                if card.points_of(winner):
                    verdict = Message("lost a run", racers=(1 - winner,), reason=card.fault.why)
        total = CardRow(Message("total"), (self.state.total_of(0), self.state.total_of(1)))
        return ResultCard((*rows, total), verdict)


class TandemPilot(Pilot):
    """It leads at a pace that can be chased, and chases as closely as it dares."""

    def __init__(self, mode: Tandem, racer: int, style: Style) -> None:
        # Whatever its level it must be able to follow, so the level sets its pace, line and gap.
        self._mode, self.skill = mode, style.skill * style.pace**3
        style = Style(seed=style.seed, flair=self.skill)
        super().__init__(mode.context, racer, style, showy=True)

    def controls(self, tick: int) -> Controls:
        if self._mode.state.waiting:
            self.state = PilotState()
            return RELEASED
        return super().controls(tick)

    def _drive_car(self, car: Vehicle, progress: Progress, *plan: Any) -> Aim:
        aim = super()._drive_car(car, progress, *plan)
        return without_twitches(aim, self._mode.section, progress.position)

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        mode, state = self._mode, self.state
        lane = here.offset - line.offsets[here.sample] if state.lane is None else state.lane
        # Each run goes a little better or worse, except for the best.
        skill = self.skill ** (0.6 + 0.8 * self.style.luck("run", mode.state.run))
        state.lane = toward(lane, -line.offsets[here.sample] * (1 - skill), 0.1)
        own, other = mode.seen(self._racer), mode.seen(1 - self._racer)
        pace, lead = mode.section.pace(own.metres + 0.2 * speed), other.metres - own.metres
        if mode.state.ended_at is not None:
            pace = min(pace, COOLING_DOWN)
        if mode.leader == self._racer or lead < 0:
            return leading_speed(pace, skill)
        return chasing_speed(own, other, pace, skill)
