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
from game.race.field.boarding import with_a_passenger_seat
from game.race.field.racer import Body, Racer
from game.race.field.spawning import stand
from game.race.field.world import World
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

    def enter(self, place: Place, speed: float, course: Course | None) -> Body:
        """Adds the next entrant."""
        blueprint, ground = self.entrants[len(self.racers)].vehicle, LPoint3(*place.position)
        body = self.add(blueprint, len(self.racers), True)
        stand(self._world, body, ground, place.heading, speed)
        seat = next((index for index, seat in enumerate(body.seats) if seat.lock_controls), 0)
        body.sit(body.seats[seat])
        progress = Progress.at(course, ground + LVector3.up()) if course else None
        racer = Racer(body.index, seat, (ground, place.heading), progress=progress, index=len(self.racers))
        self.racers.append(racer)
        return body

    def add(self, blueprint: Blueprint, team: int | None, present: bool) -> Body:
        blueprint = with_a_passenger_seat(blueprint) if self._shares_rides else blueprint
        spec = blueprint.spec
        body: Body = Vehicle(spec, self._weather) if isinstance(spec, CarSpec) else MovementDriver(spec)
        body.index = len(self.bodies)
        self.blueprints.append(blueprint)
        self.bodies.append(body)
        self.present.append(present)
        self._teams.append(team)
        return body

    def set_wet(self, share: float) -> None:
        """As the rain of a passing day comes and goes."""
        self.wet = share
        for body in self.bodies:
            if isinstance(body, Vehicle):
                body.set_wet(share)

    def is_passenger(self, racer: Racer) -> bool:
        """Whether another drives what they sit in."""
        others = (seat for index, seat in enumerate(self.bodies[racer.body].seats) if index != racer.seat)
        return any(seat.occupied and seat.lock_controls for seat in others)

    def looks(self) -> Sequence[Look]:
        """Each body's, none of them `stock` in colour. Every frame asks, so the answer is kept."""
        if len(self.given_looks) == len(self.blueprints):
            return self.given_looks
        if (self.outfit, self.blueprints) != self._looks[0]:
            self._looks = (self.outfit, list(self.blueprints)), list(self._worn())
        return self._looks[1]

    def _worn(self) -> Iterator[Look]:
        """Through a relay, a racer keeps one colour on every vehicle that has no look of its own."""
        entrants, own = list(self.entrants), self.outfit.own if self.outfit else {}
        if self.outfit:
            first = self.players[0].index
            entrants[first] = entrants[first].in_outfit(self.outfit)
        colours = team_colours(entrants, self.blueprints[: len(entrants)])
        for blueprint, team in zip(self.blueprints, self._teams, strict=True):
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
