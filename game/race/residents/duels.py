"""The rules of a race or a tandem that starts on the road, from a signal."""

from typing import NamedTuple

from game.config.vehicles.kinds import CLASS_LAPS
from game.physics.controls import Controls
from game.physics.reading import Event, EventKind
from game.race.clock import COUNTDOWN
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.reasons import Reason
from game.race.residents.cruising import Cruising
from game.race.residents.state import Company, Duel, DuelKind, Phase
from game.race.residents.ways import Legs, Ways, joining
from game.race.road.course import Course
from game.race.tandem.card import Card
from game.race.tandem.faults import Fault, Steward
from game.race.tandem.judged_car import JudgedCar, judged
from game.race.tandem.judges import CHASE, LEAD, Judges
from game.race.tandem.section import RUN_UP, Section

_RACE, _SHORTEST_RACE, _RUN_OFF = 1600.0, 450.0, 70.0  # m
_TANDEM_WAYS = 720.0, 1200.0  # m within which bends are looked for, at first and at most
_ALONGSIDE, _IN_TOW, _WITHIN_CALL = 6.0, 24.0, 90.0  # m ahead or behind
_SAME_WAY = 0.5  # the cosine between two noses
_WAIT = 12.0  # s for one who has signalled from afar
OFF_COURSE_FOR = 8.0
"""Seconds, after which a player has driven off."""
_OUT_OF_SIGHT = 350.0  # m
IN_LINE = 4.0, 30.0
"""Metres between a leader and a chaser who are ready for a run."""
_READY, _BETWEEN_RUNS, _SHOWN_FOR, _LONGEST_WAIT = 1.5, 2.5, 5.0, 90.0  # s
_HEAD_START = 3.0  # m
_RAM = 2.5  # m/s


class Offer(NamedTuple):
    rival: int
    kind: DuelKind | None
    """None for one who is too far off, or faces another way. A signal makes them wait."""


class Duels:
    def __init__(self, context: RunContext, ways: Ways, cruising: Cruising) -> None:
        self._context, self._roster, self._ways, self._cruising = context, context.roster, ways, cruising

    def _body(self, racer: int) -> Body:
        return self._roster.bodies[self._roster.racers[racer].body]

    def course(self, company: Company, duel: Duel) -> Course:
        return self._ways.course(company.cruises[duel.rival].legs)

    def finish_of(self, company: Company, duel: Duel) -> float:
        """Metres along the course."""
        if duel.kind == "race":
            return self.course(company, duel).length - _RUN_OFF
        section = self.section(company, duel)
        return section.length - section.metres_in(0.0)

    def section(self, company: Company, duel: Duel) -> Section:
        return self._ways.section(company.cruises[duel.rival].legs, duel.slowness)

    def seen(self, company: Company, player: int) -> tuple[JudgedCar, JudgedCar]:
        """The rival and the player."""
        duel, racers = company.duels[player], self._roster.racers
        section, rival = self.section(company, duel), company.cruises[duel.rival].progress
        return (
            judged(section, self._body(duel.rival), rival.position, racers[duel.rival].controls),
            judged(section, self._body(player), duel.progress.position, racers[player].controls),
        )

    def offer(self, company: Company, racer: Racer) -> Offer | None:
        """What a signal would do now. Alongside it starts a race, and from behind a tandem."""
        body, taken = self._body(racer.index), {duel.rival for duel in company.duels.values()}
        free = (each for each in sorted(company.cruises) if each not in taken and each != racer.body)
        away, rival = min(
            (((self._body(each).position - body.position).length(), each) for each in free), default=(1e9, 0)
        )
        if away > _WITHIN_CALL or racer.index in company.duels or self._roster.is_passenger(racer):
            return None
        other, cruise = self._body(rival), company.cruises[rival]
        there = self._ways.course(cruise.legs).locate(body.position, cruise.progress.position.sample)
        nose, lead = other.pose().rotation.get_forward(), cruise.progress.position.along - there.along
        faces_along = (
            nose.dot(body.pose().rotation.get_forward()) > _SAME_WAY and not cruise.progress.wrong_way
        )
        if (
            racer.seat is None
            or not faces_along
            or there.astray > 3
            or away > _IN_TOW
            or lead < -2 * _ALONGSIDE
        ):
            return Offer(rival, None)
        return Offer(rival, "tandem" if lead > _ALONGSIDE and body.spec.traits.has_wheels else "race")

    def signal(self, company: Company, racer: Racer) -> None:
        body, context = self._body(racer.index), self._context
        context.emit("signal", body)
        if not (offer := self.offer(company, racer)):
            return
        cruise, other = company.cruises[offer.rival], self._body(offer.rival)
        context.emit("signal", other)
        cruise.waits_for = 0.0 if offer.kind else _WAIT
        if offer.kind is None:
            context.emit("hint", body, detail=Reason.RIVAL_WAITS)
            return
        slowness = max(CLASS_LAPS.get(each.spec.class_id, 1.0) for each in (body, other))
        duel = Duel(offer.kind, offer.rival, company.duels_begun, cruise.progress, slowness)
        if duel.kind == "tandem" and not self._find_bends(company, racer.index, duel):
            duel.kind = "race"
            context.emit("hint", body, detail=Reason.NO_BENDS)
        if duel.kind == "race":
            start = self._ways.around(cruise.legs, cruise.progress.position.sample)
            legs = self._ways.for_a_race(start, _RACE, self._cruising.chance(duel.number, company.arrivals))
            if self._ways.course(legs).length < _SHORTEST_RACE:
                context.emit("hint", body, detail=Reason.ROAD_ENDS)
                return
            self._set_off(company, racer.index, duel, legs)
        company.duels[racer.index] = duel
        company.duels_begun += 1

    def _find_bends(self, company: Company, player: int, duel: Duel) -> bool:
        cruise, chance = (
            company.cruises[duel.rival],
            self._cruising.chance(duel.number, company.arrivals, len(duel.cards)),
        )
        start = self._ways.around(cruise.legs, cruise.progress.position.sample)
        for metres in _TANDEM_WAYS:
            legs = self._ways.for_a_tandem(start, metres, chance)
            if (
                self._ways.course(legs).length > _SHORTEST_RACE
                and self._ways.section(legs, duel.slowness).bends
            ):
                self._set_off(company, player, duel, legs)
                return True
        return False

    def _set_off(self, company: Company, player: int, duel: Duel, legs: Legs) -> None:
        self._cruising.send(company.cruises[duel.rival], self._body(duel.rival), legs)
        duel.progress = joining(self._ways.course(legs), self._body(player).position)

    def allowed(self, company: Company, racer: Racer, controls: Controls) -> Controls:
        """Nobody gets away before the count is over."""
        duel = company.duels.get(racer.index)
        if duel and (duel.kind, duel.phase) == ("race", "rolling"):
            lead = duel.progress.distance - company.cruises[duel.rival].progress.distance
            return controls._replace(accelerate=0.0) if lead > _HEAD_START else controls
        return controls

    def follow(self, company: Company, dt: float) -> None:
        """Twenty times a second, when the rivals have been measured."""
        for player, duel in sorted(company.duels.items()):
            duel.seconds += dt
            if duel.outcome:
                if duel.seconds > _SHOWN_FOR:
                    del company.duels[player]
                continue
            body, progress = self._body(player), duel.progress
            progress.advance(self.course(company, duel), body.position, body.body.get_linear_velocity(), dt)
            behind = company.cruises[duel.rival].progress.distance - progress.distance
            dawdles = duel.seconds > _LONGEST_WAIT and duel.kind == "tandem"
            if progress.lost_for > OFF_COURSE_FOR or self._roster.racers[player].seat is None or dawdles:
                self.give_up(company, player)
            elif behind > _OUT_OF_SIGHT:
                self._end(player, duel, Reason.DUEL_LOST, behind / 25)
            elif duel.kind == "race":
                self._judge_the_race(company, player, duel, behind)
            else:
                self._judge_the_tandem(company, player, duel, dt)

    def _judge_the_race(self, company: Company, player: int, duel: Duel, behind: float) -> None:
        body = self._body(player)
        if duel.phase == "rolling" and duel.seconds > duel.counted + _READY:
            self._context.emit("countdown", body, COUNTDOWN - duel.counted)
            duel.counted += 1
            if duel.counted > COUNTDOWN:
                _begin(duel, "on")
        elif duel.progress.distance + max(behind, 0.0) > self.finish_of(company, duel):
            last = body if behind > 0 else self._body(duel.rival)
            seconds = abs(behind) / max(last.body.get_linear_velocity().length(), 15.0)
            self._end(player, duel, Reason.DUEL_LOST if behind > 0 else Reason.DUEL_WON, seconds)

    def _judge_the_tandem(self, company: Company, player: int, duel: Duel, dt: float) -> None:
        section, cars = self.section(company, duel), self.seen(company, player)
        lead, chase = cars[::-1] if duel.player_leads else cars
        if duel.phase == "between" and duel.seconds > _BETWEEN_RUNS:
            if self._find_bends(company, player, duel):
                duel.judges, duel.steward = Judges(), Steward()
                _begin(duel, "rolling")
            else:
                self._decide(player, duel)
        elif duel.phase == "rolling":
            gap = lead.metres - chase.metres
            if (
                lead.metres > -RUN_UP / 2
                and IN_LINE[0] < gap < IN_LINE[1]
                and min(lead.speed, chase.speed) > 6
            ):
                self._context.emit("countdown", self._body(player), 0)
                _begin(duel, "on")
            elif max(lead.metres, chase.metres) > 0:
                # The rival does all that it can to be in line, so it is the player who is not.
                too_far = Reason.RAN_AWAY if duel.player_leads else Reason.FELL_BEHIND
                why = (
                    too_far
                    if gap >= IN_LINE[1]
                    else Reason.DID_NOT_START
                    if duel.player_leads
                    else Reason.OVERTOOK
                )
                self._end_the_run(player, duel, Fault(duel.player_leads, why))
        elif duel.phase == "on":
            fault = duel.steward.watch(section, lead, chase, dt)
            duel.judges.watch(section, lead, chase, dt)
            if fault or lead.metres > section.length:
                self._end_the_run(player, duel, fault)

    def _end_the_run(self, player: int, duel: Duel, fault: Fault | None) -> None:
        leader = player if duel.player_leads else duel.rival
        duel.cards = [*duel.cards, Card(leader, duel.judges.points(LEAD), duel.judges.points(CHASE), fault)]
        _begin(duel, "between")
        if len(duel.cards) == 2:
            self._decide(player, duel)

    def _decide(self, player: int, duel: Duel) -> None:
        """A tie goes to the rival, as in a tandem event."""
        margin = duel.total_of(player) - duel.total_of(duel.rival)
        self._end(player, duel, Reason.DUEL_WON if margin > 0 else Reason.DUEL_LOST, abs(margin))

    def _end(self, player: int, duel: Duel, outcome: Reason, margin: float = 0.0) -> None:
        duel.outcome, duel.margin = outcome, margin
        _begin(duel, "over")
        kind: EventKind = (
            "gain" if outcome == Reason.DUEL_WON else "hint" if outcome == Reason.CALLED_OFF else "setback"
        )
        self._context.emit(kind, self._body(player), detail=outcome)

    def give_up(self, company: Company, player: int) -> None:
        """Before the start, it costs nothing."""
        if (duel := company.duels.get(player)) and not duel.outcome:
            has_begun = duel.phase != "rolling" or duel.cards
            self._end(player, duel, Reason.GAVE_UP if has_begun else Reason.CALLED_OFF)

    def rival_was_reset(self, company: Company, rival: int) -> None:
        for player, duel in company.duels.items():
            if (duel.rival, duel.kind, duel.phase) == (rival, "tandem", "on"):
                self._end_the_run(player, duel, Fault(not duel.player_leads, Reason.RESET))

    def hit(self, company: Company, racer: Racer, impact: Event) -> None:
        duel = company.duels.get(racer.index)
        if duel and duel.phase == "on" and impact.other == self._body(duel.rival).index:
            lead = company.cruises[duel.rival].progress.distance - duel.progress.distance
            duel.rammed |= impact.strength > _RAM and lead > 1
            duel.was_rammed |= impact.strength > _RAM and lead < -1
            if duel.kind == "tandem" and (fault := duel.steward.contact(impact.strength)):
                self._end_the_run(racer.index, duel, fault)


def _begin(duel: Duel, phase: Phase) -> None:
    duel.phase, duel.seconds = phase, 0.0
