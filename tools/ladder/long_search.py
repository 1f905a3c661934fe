"""Tunes the AI's own values on one track alone, to see how much the general pilot leaves there."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.config.blueprint import load_shipped, shipped_vehicles
from game.race.setup import solo
from tools.ladder.drivers import best_ai
from tools.ladder.laps import Event
from tools.ladder.rungs import Outcome
from tools.pilots.roads import Road, lap_cost, world_of
from tools.pilots.search import Search

_STEP = 0.04


def search_one_track(road: Road, generations: int, vehicles: Sequence[str] = ()) -> Iterator[Outcome]:
    world = world_of(road)
    for vehicle in map(load_shipped, vehicles or shipped_vehicles()):
        if vehicle.spec.traits.route not in world.track.routes:
            continue
        search = Search(vehicle, "pilot", _STEP)
        found = (search.generation(partial(lap_cost, "trial"), [road]) for _ in range(generations))
        fastest = min(found, key=lambda each: each[0])[1]
        usual, tuned = (Event(solo(world.track, each, "trial"), world) for each in (vehicle, fastest))
        yield Outcome("long search", str(usual), tuned.drive(best_ai), usual.drive(best_ai).time)
