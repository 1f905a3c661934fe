"""The racers of a run, and every body in it: theirs, the parked ones, and those that they may change to."""

from collections.abc import Iterator, Sequence
from itertools import compress

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.looks.look import Look, Outfit, simple_look
from game.config.tracks.weather import Weather
from game.physics import MovementDriver, Vehicle
from game.race.entrants import Entrant, team_colours
from game.race.field.boarding import take_the_controls, with_a_passenger_seat
from game.race.field.racer import Body, Racer
from game.race.field.spawning import stand
from game.race.field.world import EVERY_PASSING_MASK, World
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.track.model import Place


class Roster:
    """Each racer starts in the body of the same index."""

    def __init__(
        self, entrants: Sequence[Entrant], world: World, weather: Weather, shares_rides: bool
    ) -> None:
        """With `shares_rides`, every vehicle has a seat for a passenger."""
        self.entrants, self._world, self._weather, self._shares_rides = entrants, world, weather, shares_rides
        self.racers: list[Racer] = []
        self.bodies: list[Body] = []
        self.blueprints: list[Blueprint] = []
        """Each body's."""
        self.present: list[bool] = []
        """Whether each body is in the world. A pedestrian who sits in a vehicle is not."""
        self.wet = 0.0
        self._teams: list[int | None] = []
        """The racer whose look each body wears."""
        self.outfit: Outfit | None = None
        """The first player's, in place of what they entered in. Parked vehicles wear its own looks too."""
        self.given_looks: Sequence[Look] = ()
        """Each body's, where a host has worked them out."""
        self._looks: tuple[object, list[Look]] = None, []
        self.garage: Sequence[Blueprint] = ()
        """What the players may call."""
        self.called: list[int] = []
        """For each body: 0 while it is what it began as, or else which of the garage it is, from 1."""
        self._first: list[Blueprint] = []
        self.hidden: dict[int, int] = {}
        """By a challenge's index, the body of the vehicle that stands there to be found."""

    def enter(self, place: Place, speed: float, course: Course | None) -> Body:
        """Adds the next entrant."""
        blueprint, ground = self.entrants[len(self.racers)].vehicle, LPoint3(*place.position)
        body = self.add(blueprint, len(self.racers), True)
        stand(self._world, body, ground, place.heading, speed)
        seat = take_the_controls(body)
        progress = Progress.at(course, ground + LVector3.up()) if course else None
        racer = Racer(body.index, seat, (ground, place.heading), progress=progress, index=len(self.racers))
        self.racers.append(racer)
        return body

    def add(self, blueprint: Blueprint, team: int | None, present: bool) -> Body:
        blueprint, body = self._made(blueprint, len(self.bodies))
        self.blueprints.append(blueprint)
        self._first.append(blueprint)
        self.bodies.append(body)
        self.present.append(present)
        self.called.append(0)
        self._teams.append(team)
        return body

    def _made(self, blueprint: Blueprint, index: int) -> tuple[Blueprint, Body]:
        blueprint = with_a_passenger_seat(blueprint) if self._shares_rides else blueprint
        spec = blueprint.spec
        body: Body = Vehicle(spec, self._weather) if isinstance(spec, CarSpec) else MovementDriver(spec)
        body.index = index
        return blueprint, body

    def replace(self, index: int, blueprint: Blueprint, called: int) -> Body:
        """Puts a new body in place of one. It is not in Bullet until it is shown, or the world is rebuilt."""
        mask = self.bodies[index].body.get_into_collide_mask()
        self.blueprints[index], body = self._made(blueprint, index)
        if mask.has_bits_in_common(EVERY_PASSING_MASK):
            body.body.set_into_collide_mask(mask)
        if isinstance(body, Vehicle) and self.wet:
            body.set_wet(self.wet)
        self.bodies[index], self.called[index] = body, called
        return body

    def set_wet(self, share: float) -> None:
        """As the rain of a passing day comes and goes."""
        self.wet = share
        for body in self.bodies:
            if isinstance(body, Vehicle):
                body.set_wet(share)

    def blueprint_as(self, body: int, called: int) -> Blueprint:
        """What that body was, or will be, with that entry in `called`."""
        if called == self.called[body]:
            return self.blueprints[body]
        return self.garage[called - 1] if called else self._first[body]

    def look_as(self, body: int, called: int) -> Look:
        """The same for its look. A called vehicle wears the one that its player has for it."""
        team, blueprint = self._teams[body], self.blueprint_as(body, called)
        if called and team is not None:
            return self._in_their_outfits()[team].look_in(blueprint).or_painted(blueprint.spec.paint)
        return self.given_looks[body] if self.given_looks else list(self._worn())[body]

    def is_passenger(self, racer: Racer) -> bool:
        """Whether another drives what they sit in."""
        others = (seat for index, seat in enumerate(self.bodies[racer.body].seats) if index != racer.seat)
        return any(seat.occupied and seat.lock_controls for seat in others)

    def looks(self) -> Sequence[Look]:
        """Each body's, none of them `stock` in colour. Every frame asks, so the answer is kept."""
        if (self.outfit, self.blueprints, self.given_looks) != self._looks[0]:
            first = self.given_looks if len(self.given_looks) == len(self.blueprints) else self._worn()
            pairs = enumerate(zip(first, self.called, strict=True))
            looks = [self.look_as(body, called) if called else look for body, (look, called) in pairs]
            self._looks = (self.outfit, list(self.blueprints), self.given_looks), looks
        return self._looks[1]

    def _in_their_outfits(self) -> list[Entrant]:
        entrants = list(self.entrants)
        if self.outfit:
            first = self.players[0].index
            entrants[first] = entrants[first].in_outfit(self.outfit)
        return entrants

    def _worn(self) -> Iterator[Look]:
        """Through a relay, a racer keeps one colour on every vehicle that has no look of its own."""
        entrants, own = self._in_their_outfits(), self.outfit.own if self.outfit else {}
        blueprints = [self.blueprint_as(body, 0) for body in range(len(self.bodies))]
        colours = team_colours(entrants, blueprints[: len(entrants)])
        for blueprint, team in zip(blueprints, self._teams, strict=True):
            if team is None:
                yield own.get(blueprint.id, simple_look()).or_painted(blueprint.spec.paint)
            elif blueprint.id in entrants[team].own_looks:
                yield entrants[team].look_in(blueprint)
            else:
                yield entrants[team].look.painted(colours[team])

    @property
    def players(self) -> list[Racer]:
        return [racer for racer in self.racers if self.entrants[racer.index].is_player]

    def in_the_world(self) -> list[Body]:
        return list(compress(self.bodies, self.present))

    def show(self, body: Body) -> None:
        self.present[body.index] = True
        self._world.bullet.attach(body.body)

    def hide(self, body: Body) -> None:
        self.present[body.index] = False
        self._world.bullet.remove(body.body)
