"""Puts every body of a run in its starting place."""

import itertools
import math
from collections.abc import Sequence
from itertools import cycle

from panda3d.core import LPoint3

from game.race.field.roster import Roster
from game.race.field.spawning import stand
from game.race.field.world import PASSING_MASKS, World
from game.race.road.course import Course
from game.race.setup import Setup
from game.track.model import Place

_ROOM = 7.0
"""Metres between two vehicles that start a free roam."""


def line_up(setup: Setup, world: World, course: Course | None) -> Roster:
    shares_rides = len(setup.players) > 1 and not setup.mode_class.timed
    roster, places = (
        Roster(setup.entrants, world, setup.track.weather, shares_rides),
        _starting_places(setup, course),
    )
    for entrant, place in zip(setup.entrants, places, strict=True):
        body = roster.enter(place, setup.speed, course)
        if entrant.is_player:
            body.path.set_z(body.path.get_z() + setup.height)
    for name, place in () if setup.starts_on_grid else setup.track.parked:
        if not any(place is taken for taken in places):
            stand(world, roster.add(setup.parked[name], None, True), LPoint3(*place.position), place.heading)
    for racer, entrant in zip(roster.racers, setup.entrants, strict=True):
        for blueprint in (setup.spares[name] for name in setup.mode_class.spares(entrant)):
            if blueprint.spec.traits.is_vehicle:
                racer.relay.append(roster.add(blueprint, racer.index, False).index)
            else:
                racer.pedestrian = roster.add(blueprint, None, False).index
    for racer, mask in zip(() if setup.contact else roster.players, cycle(PASSING_MASKS)):
        for index in (racer.body, *racer.relay, racer.pedestrian or racer.body):
            roster.bodies[index].body.set_into_collide_mask(mask)
    return roster


def _starting_places(setup: Setup, course: Course | None) -> list[Place]:
    """One for each entrant. On a grid the players start behind the rivals."""
    if course and setup.starts_on_grid:
        places = dict(zip((*setup.rivals, *setup.players), _grid(course, len(setup.entrants)), strict=True))
        return [places[index] for index in range(len(places))]
    chosen: list[Place] = []
    for entrant in setup.entrants:
        bays = [place for name, place in setup.track.parked if setup.parked[name].id == entrant.vehicle.id]
        free = (place for place in (*bays, setup.track.spawn) if place not in chosen)
        chosen.append(next(free, None) or _spare_place(setup, chosen))
    return chosen


def _grid(course: Course, count: int) -> list[Place]:
    """The track's own grid. A larger field has more rows behind it; on an open road, beyond the line."""
    places = list(course.route.grid[:count])
    sample = course.nearest(LPoint3(*places[-1].position)) if course.closed else course.route.start
    while len(places) < count:
        sample = course.shifted(sample, -3 if course.closed else 3)
        side = 1 if len(places) % 2 else -1
        x, y, z = course.point(sample, side * course.half_widths[sample] / 2)
        places.append(Place((x, y, z), course.heading(sample)))
    return places


def _spare_place(setup: Setup, chosen: Sequence[Place]) -> Place:
    """On the grid if there is one, or else in a row beside the track's own start."""
    taken, spawn = [*chosen, *(place for _, place in setup.track.parked)], setup.track.spawn
    (x, y, z), turn = spawn.position, math.radians(spawn.heading)
    beside = (
        Place((x + metres * math.cos(turn), y + metres * math.sin(turn), z), spawn.heading)
        for metres in itertools.count(_ROOM, _ROOM)
    )
    return next(
        place
        for place in itertools.chain(setup.route.grid if setup.route else (), beside)
        if all(math.dist(place.position, other.position) > _ROOM - 1 for other in taken)
    )
