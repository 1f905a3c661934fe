"""The racers of a run, and every body in it: theirs, the parked ones, and those that they may change to."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.trim import Trim
from game.config.vehicle import Paint
from game.physics import MovementDriver, Vehicle
from game.physics.reading import Reading
from game.race.boarding import with_a_passenger_seat
from game.race.course import Course
from game.race.entrants import PaintChoice, team_paints
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.setup import Setup
from game.race.spawning import stand, starting_places
from game.race.world import World
from game.track.model import Place


class Roster:
    """Each racer starts in the body of the same index."""

    def __init__(self, setup: Setup, world: World, course: Course | None) -> None:
        self._world, self._course, self._weather = world, course, setup.track.weather
        self.entrants = setup.entrants
        self._shares_rides = len(setup.players) > 1 and not setup.mode_class.timed
        self.racers: list[Racer] = []
        self.bodies: list[Body] = []
        self.blueprints: list[Blueprint] = []
        """Each body's."""
        self.present: list[bool] = []
        """Whether each body is in the world. A pedestrian who sits in a vehicle is not."""
        self.told: dict[int, Reading] = {}
        """By body, the readings of those that another machine simulates."""
        self._teams: list[int | None] = []
        """The racer whose colour each body wears."""

        places = starting_places(setup, course)
        for entrant, place in zip(self.entrants, places, strict=True):
            body = self._enter(entrant.vehicle, place, setup.speed)
            if entrant.is_player:
                body.path.set_z(body.path.get_z() + setup.height)
        for name, place in () if setup.starts_on_grid else setup.track.parked:
            if not any(place is taken for taken in places):
                stand(
                    world, self._add(setup.parked[name], None, True), LPoint3(*place.position), place.heading
                )
        for index, (racer, entrant) in enumerate(zip(self.racers, self.entrants, strict=True)):
            for blueprint in (setup.spares[name] for name in setup.mode_class.spares(entrant)):
                if blueprint.spec.traits.is_vehicle:
                    racer.relay.append(self._add(blueprint, index, False).index)
                else:
                    racer.pedestrian = self._add(blueprint, None, False).index

    def _enter(self, blueprint: Blueprint, place: Place, speed: float) -> Body:
        body, ground = self._add(blueprint, len(self.racers), True), LPoint3(*place.position)
        stand(self._world, body, ground, place.heading, speed)
        seat = next((index for index, seat in enumerate(body.seats) if seat.lock_controls), 0)
        body.sit(body.seats[seat])
        progress = Progress.at(self._course, ground + LVector3.up()) if self._course else None
        racer = Racer(body.index, seat, (ground, place.heading), progress=progress, index=len(self.racers))
        self.racers.append(racer)
        return body

    def _add(self, blueprint: Blueprint, team: int | None, present: bool) -> Body:
        blueprint = with_a_passenger_seat(blueprint) if self._shares_rides else blueprint
        spec = blueprint.spec
        body: Body = Vehicle(spec, self._weather) if isinstance(spec, CarSpec) else MovementDriver(spec)
        body.index = len(self.bodies)
        self.blueprints.append(blueprint)
        self.bodies.append(body)
        self.present.append(present)
        self._teams.append(team)
        return body

    def paints(self, worn: Mapping[int, PaintChoice] | None = None) -> list[Paint]:
        """Each body's. A racer keeps one colour through a relay, and what is parked wears its own.

        `worn` takes the place of those entrants' own choices.
        """
        entrants = [
            replace(entrant, paint=(worn or {}).get(index, entrant.paint))
            for index, entrant in enumerate(self.entrants)
        ]
        teams = team_paints(entrants, self.blueprints[: len(entrants)])
        return [
            blueprint.spec.paint if team is None else teams[team]
            for blueprint, team in zip(self.blueprints, self._teams, strict=True)
        ]

    def trims(self, worn: Mapping[int, Trim] | None = None) -> list[Trim]:
        """Each body's. `worn` takes the place of those entrants' own."""
        teams = [(worn or {}).get(index, entrant.trim) for index, entrant in enumerate(self.entrants)]
        return [Trim() if team is None else teams[team] for team in self._teams]

    def reading(self, body: Body) -> Reading:
        return self.told.get(body.index) or body.reading()

    def in_the_world(self) -> list[Body]:
        return list(compress(self.bodies, self.present))

    def show(self, body: Body) -> None:
        self.present[body.index] = True
        self._world.bullet.attach(body.body)

    def hide(self, body: Body) -> None:
        self.present[body.index] = False
        self._world.bullet.remove(body.body)
