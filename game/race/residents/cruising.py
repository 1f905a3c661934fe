"""Keeps a few rivals on the roads near the players. The rest are out of the world, and cost nothing."""

from collections.abc import Iterator
from random import Random

from panda3d.core import LPoint3, LVector3

from game.physics.controls import RELEASED
from game.race.ai.pilot import PilotState
from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.residents.state import Company, Cruise
from game.race.residents.ways import BEHIND, Legs, Ways, joining, steps_of
from game.track.network.paths import Leg, reversed_legs

_WAY, _RENEWED_AT, _TURNS_AT = 900.0, 260.0, 22.0
"""Metres: planned at once, left when more are planned, and short of a free end when it turns round."""
_NEAR_EACH, _MOST = 2, 4
"""Rivals round one player, and in all."""
_UNSEEN, _HIDDEN, _GONE = 250.0, 110.0, 400.0
"""Metres from every player: where one appears in the open, or behind something, and where one leaves."""
_BETWEEN_ARRIVALS, _TRY_AGAIN = 12.0, 1.0  # s
_SAME_WAY = 0.6
"""The chance that one appears going a moving player's way, and not toward them."""
_MOVING, _ENTRY_SPEED = 8.0, 10.0  # m/s
_LOST_FOR, _HELD_UP_FOR = 5.0, 8.0  # s
_EYES = LVector3(0, 0, 4)


class Cruising:
    def __init__(self, context: RunContext, ways: Ways) -> None:
        self._context, self._roster, self._ways = context, context.roster, ways
        self._rivals = [index for index, each in enumerate(context.roster.entrants) if each.cruises]

    def chance(self, *occasion: int) -> Random:
        """One occasion always gives the same, so no generator need be saved."""
        return Random(repr((self._context.seed, occasion)))

    def _body(self, racer: int) -> Body:
        return self._roster.bodies[self._roster.racers[racer].body]

    def _players(self) -> list[Body]:
        return [self._roster.bodies[each.body] for each in self._roster.players]

    def follow(self, company: Company, clock: float, dt: float) -> None:
        """Twenty times a second."""
        players, duelling = (
            self._players(),
            {duel.rival for duel in company.duels.values() if not duel.outcome},
        )
        for rival, cruise in sorted(company.cruises.items()):
            body, course = self._body(rival), self._ways.course(cruise.legs)
            cruise.progress.advance(course, body.position, body.body.get_linear_velocity(), dt)
            cruise.waits_for = max(cruise.waits_for - dt, 0.0)
            if cruise.progress.lost_for > _LOST_FOR:
                self.put_back(company, rival)
            elif rival in duelling:
                continue
            elif _distance(body.position, players) > _GONE:
                self._roster.hide(body)
                del company.cruises[rival]
            else:
                self._plan_ahead(cruise, body, (rival, round(clock / dt)))
        if clock >= company.next_arrival:
            company.arrivals += 1
            company.next_arrival = clock + (
                _BETWEEN_ARRIVALS if self._bring_one(company, players) else _TRY_AGAIN
            )

    def _plan_ahead(self, cruise: Cruise, body: Body, occasion: tuple[int, int]) -> None:
        ways, here = self._ways, cruise.progress.position
        left = ways.course(cruise.legs).length - here.along
        is_at_an_end = left < _RENEWED_AT and not ways.goes_on(cruise.legs)
        if (is_at_an_end and left < _TURNS_AT) or cruise.held_up_for > _HELD_UP_FOR:
            back = reversed_legs(ways.network.roads, ways.around(cruise.legs, here.sample, BEHIND))
            self.send(cruise, body, ways.extended(back, _WAY, self.chance(*occasion)))
            cruise.pilot, cruise.held_up_for = PilotState(resets=cruise.pilot.resets), 0.0
        elif left < _RENEWED_AT and not is_at_an_end:
            rest = ways.around(cruise.legs, here.sample, steps_of(cruise.legs))
            self.send(cruise, body, ways.extended(rest, _WAY, self.chance(*occasion)))

    def send(self, cruise: Cruise, body: Body, legs: Legs) -> None:
        """Along a way that starts just behind them."""
        cruise.legs, cruise.progress = legs, joining(self._ways.course(legs), body.position)
        cruise.pilot.lane, cruise.pilot.furthest = None, cruise.progress.distance

    def put_back(self, company: Company, rival: int) -> None:
        """On their way, where they left it."""
        cruise, body = company.cruises[rival], self._body(rival)
        course, others = self._ways.course(cruise.legs), self._roster.in_the_world()
        point, sample = spawning.on_the_road(course, body, cruise.progress.on_road.sample, others)
        spawning.stand(self._context.world, body, point, course.heading(sample))
        cruise.progress.put_back(course, point, sample)
        self._context.emit("reset", body)

    def _bring_one(self, company: Company, players: list[Body]) -> bool:
        away = [each for each in self._rivals if each not in company.cruises]
        player, chance = players[company.arrivals % len(players)], self.chance(company.arrivals)
        near = sum((self._body(each).position - player.position).length() < _GONE for each in company.cruises)
        if not away or near >= _NEAR_EACH or len(company.cruises) >= _MOST:
            return False
        racer = self._roster.racers[chance.choice(away)]
        legs = next(self._entries(player, players, self._body(racer.index), chance), None)
        return legs is not None and self.enter(company, racer, self._ways.extended(legs, _WAY, chance))

    def _entries(self, player: Body, players: list[Body], body: Body, chance: Random) -> Iterator[Legs]:
        """Out of sight, on a road that the player may well take. The nearest come first."""
        network, velocity = self._ways.network, player.body.get_linear_velocity()
        road, sample, way = network.nearest(tuple(player.position), spawning.heading(player))
        is_moving = velocity.length() > _MOVING
        start = [Leg(road, sample, 0, way if is_moving else chance.choice((1, -1)))]
        ahead = self._ways.extended(start, 2 * _GONE, chance)
        same_way = is_moving and chance.random() < _SAME_WAY
        for steps in range(BEHIND, steps_of(ahead) - BEHIND, 15):
            there = self._ways.stretch(ahead, 0, steps)
            point = LPoint3(*network.place(self._ways.end_of(there)).position)
            gap, world = _distance(point, players), self._context.world
            is_unseen = gap > _UNSEEN or (
                gap > _HIDDEN and all(world.probe(each.position + _EYES, point + _EYES) for each in players)
            )
            if (
                is_unseen
                and gap < _GONE - 60
                and spawning.is_clear(body, point, self._roster.in_the_world(), 3.0)
            ):
                yield (
                    self._ways.stretch(ahead, steps, steps_of(ahead))
                    if same_way
                    else tuple(reversed_legs(network.roads, there))
                )

    def enter(self, company: Company, racer: Racer, legs: Legs) -> bool:
        """At the start of that way, unless a jump or a crossing is there."""
        body, course = self._body(racer.index), self._ways.course(legs)
        if course.parts_between(0, 60):
            return False
        point = course.point(2, -course.half_widths[2] / 2)
        spawning.stand(self._context.world, body, point, course.heading(2), _ENTRY_SPEED)
        self._roster.show(body)
        racer.controls, racer.safe_place = RELEASED, (point, course.heading(2))
        company.cruises[racer.index] = Cruise(legs, joining(course, point), PilotState(resets=racer.resets))
        self._context.emit("reset", body)
        return True


def _distance(point: LPoint3, bodies: list[Body]) -> float:
    return min((each.position - point).length() for each in bodies)
