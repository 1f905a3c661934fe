"""Puts every body of a run in its starting place."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from panda3d.core import LPoint3

from game.config.blueprint import ON_FOOT
from game.race.field.racer import Racer
from game.race.field.roster import Roster
from game.race.field.spawning import stand, surface_at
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
        elif entrant.cruises:
            roster.present[body.index], roster.racers[-1].progress = False, None
    if not setup.starts_on_grid:
        _park(setup, world, roster, places)
    for racer, entrant in zip(roster.racers, setup.entrants, strict=True):
        for blueprint in (setup.spares[name] for name in setup.mode_class.spares(entrant)):
            if blueprint.spec.traits.is_vehicle:
                racer.relay.append(roster.add(blueprint, racer.index, False).index)
            else:
                racer.pedestrian = roster.add(blueprint, None, False).index
    roster.garage = setup.garage
    for racer in roster.players if setup.garage else ():
        # Any body will do until the first call, and a pedestrian's is the cheapest.
        racer.spare = roster.add(setup.spares[ON_FOOT], racer.index, False).index
    if setup.resumed and setup.resumed.on_foot:
        _get_out(world, roster, roster.racers[setup.owner], setup.resumed.on_foot)
    for racer, mask in zip(() if setup.contact else roster.players, cycle(PASSING_MASKS)):
        for index in (racer.body, *racer.relay, racer.pedestrian or racer.body, racer.spare or racer.body):
            roster.bodies[index].body.set_into_collide_mask(mask)
    return roster


def _park(setup: Setup, world: World, roster: Roster, taken: Sequence[Place]) -> None:
    """The vehicles that wait, and those that are hidden, but none where a player starts."""

    def park(name: str, place: Place) -> int | None:
        is_resumed = setup.resumed and math.dist(setup.resumed.vehicle.position, place.position) < _ROOM / 2
        if is_resumed or any(place is each for each in taken):
            return None
        body = roster.add(setup.parked[name], None, True)
        stand(world, body, LPoint3(*place.position), place.heading)
        return body.index

    for name, place in setup.track.parked:
        park(name, place)
    for index, spec in enumerate(setup.track.challenges):
        if spec.parks:
            x, y, z = surface_at(world, *spec.at)
            if (body := park(spec.parks, Place((x, y, z), spec.heading))) is not None:
                roster.hidden[index] = body


def _get_out(world: World, roster: Roster, racer: Racer, place: Place) -> None:
    assert racer.pedestrian is not None and racer.seat is not None
    vehicle, ground = roster.bodies[racer.body], LPoint3(*place.position)
    vehicle.leave(vehicle.seats[racer.seat])
    stand(world, roster.bodies[racer.pedestrian], ground, place.heading)
    roster.present[racer.pedestrian] = True
    racer.body, racer.seat, racer.safe_place = racer.pedestrian, None, (ground, place.heading)


def _starting_places(setup: Setup, course: Course | None) -> list[Place]:
    """One for each entrant."""
    if course and setup.starts_on_grid:
        ahead = int(setup.mode_class.share_ahead * len(setup.rivals))
        order = *setup.rivals[:ahead], *setup.players, *setup.rivals[ahead:]
        places = dict(zip(order, _grid(course, len(order)), strict=True))
        return [places[index] for index in range(len(places))]
    chosen: list[Place] = []
    for entrant in setup.entrants:
        if entrant.cruises:
            # They are out of the world until they are wanted.
            chosen.append(replace(setup.track.spawn))
            continue
        bays = [place for name, place in setup.track.parked if setup.parked[name].id == entrant.vehicle.id]
        free = (place for place in (*bays, setup.track.spawn) if place not in chosen)
        chosen.append(next(free, None) or _spare_place(setup, chosen))
    if setup.resumed:
        chosen[setup.owner] = setup.resumed.vehicle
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
