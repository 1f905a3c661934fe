"""Who and what takes part in a run, and where each starts."""

import math
import random
from itertools import compress

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint, load_pedestrian, load_vehicle
from game.config.car import CarSpec
from game.physics import MovementDriver, Vehicle
from game.race.course import Course
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.setup import Setup
from game.race.spawning import stand
from game.race.world import World
from game.track.model import Place

_RIVALS = {
    "car": ("coupe", "hatch", "muscle", "rally"),
    "walker": ("walker",),
    "hover": ("hover",),
}
_RELAY = ("walker", "hover")


class Field:
    def __init__(self, setup: Setup, world: World, course: Course | None) -> None:
        self._setup, self._world, self._course = setup, world, course
        self.blueprints: list[Blueprint] = []
        self.bodies: list[Body] = []
        self.present: list[bool] = []
        self.racers: list[Racer] = []
        self._loaded = {blueprint.id: blueprint for blueprint in setup.others}
        if setup.route and (setup.mode != "free" or setup.opponents):
            self._line_up(self._grid(setup.opponents + 1))
        else:
            self._scatter()
        player = self.bodies[0]
        if setup.mode == "free":
            self.racers[0].pedestrian = self._add(load_pedestrian()).index
        player.path.set_z(player.path.get_z() + setup.height)

    def _grid(self, count: int) -> list[Place]:
        """The track's own grid. A larger field has more rows behind it; on an open road, beyond the line."""
        course = self._course
        assert course is not None
        places = list(course.route.grid[:count])
        sample = course.nearest(LPoint3(*places[-1].position)) if course.closed else course.route.start
        while len(places) < count:
            sample = course.shifted(sample, -3 if course.closed else 3)
            x, y, z = course.point(
                sample, math.copysign(course.half_widths[sample] / 2, len(places) % 2 - 0.5)
            )
            places.append(Place((x, y, z), course.heading(sample)))
        return places

    def _line_up(self, places: list[Place]) -> None:
        """The player starts last. Rivals drive stock vehicles of the player's kind."""
        setup, mine = self._setup, self._setup.vehicle
        names = list(_RIVALS[mine.spec.kind])
        random.Random(setup.seed).shuffle(names)
        self._enter(mine, places[-1], setup.speed)
        for index, place in enumerate(places[:-1]):
            # Walkers and hover craft differ too much in pace to race each other.
            name = mine.id if mine.id in ("runner", "climber", "dart") else names[index % len(names)]
            self._enter(self._stock(name), place, setup.speed)
            if isinstance(rival := self.bodies[-1], Vehicle):
                rival.thrifty = True
        if setup.mode == "relay":
            for racer in self.racers:
                racer.relay = [self._add(self._stock(name)).index for name in _RELAY]

    def _scatter(self) -> None:
        setup = self._setup
        parked = list(setup.track.parked)
        mine = next((entry for entry in parked if entry[0] == setup.vehicle.id), None)
        self._enter(setup.vehicle, mine[1] if mine else setup.track.spawn, setup.speed)
        for entry in parked:
            if entry is not mine:
                self._add(self._stock(entry[0]), entry[1])

    def _stock(self, name: str) -> Blueprint:
        if name not in self._loaded:
            self._loaded[name] = load_vehicle(name, origin=f"track {self._setup.track.id}")
        return self._loaded[name]

    def _enter(self, blueprint: Blueprint, place: Place, speed: float) -> None:
        body = self._add(blueprint, place, speed)
        seat = next((index for index, seat in enumerate(body.seats) if seat.lock_controls), 0)
        body.sit(body.seats[seat])
        ground = LPoint3(*place.position)
        progress = Progress.at(self._course, ground + LVector3.up()) if self._course else None
        self.racers.append(Racer(body.index, seat, (ground, place.heading), progress=progress))

    def _add(self, blueprint: Blueprint, place: Place | None = None, speed: float = 0.0) -> Body:
        spec = blueprint.spec
        body: Body = Vehicle(spec) if isinstance(spec, CarSpec) else MovementDriver(spec)
        body.index = len(self.bodies)
        if place:
            stand(self._world, body, LPoint3(*place.position), place.heading, speed)
        self.blueprints.append(blueprint)
        self.bodies.append(body)
        self.present.append(place is not None)
        return body

    def in_the_world(self) -> list[Body]:
        return list(compress(self.bodies, self.present))

    def show(self, body: Body) -> None:
        self.present[body.index] = True
        self._world.bullet.attach(body.body)

    def hide(self, body: Body) -> None:
        self.present[body.index] = False
        self._world.bullet.remove(body.body)
