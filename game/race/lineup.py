"""Fills in a run before it starts: picks the rivals, and loads every vehicle that nobody chose."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.catalogue import id_of, locate_parked
from game.config.vehicles.kinds import CAR, CLASSES, shipped_of
from game.race.cast import CAST, Character
from game.race.entrants import Entrant, Level
from game.track.model import Track


class VehicleLoader:
    def __init__(self, loaded: Iterable[Blueprint]) -> None:
        """`loaded` are used in place of the files of the same ids."""
        self._given = {blueprint.id: blueprint for blueprint in loaded}
        self.shipped = cache(lambda name: self._given.get(name) or load_shipped(name))

    def parked_on(self, track: Track, before: Mapping[str, Blueprint]) -> dict[str, Blueprint]:
        """A track of the player's own may park their own vehicles. `before` are not loaded again."""
        known, parked = {**before, **self._given}, dict[str, Blueprint]()
        for number, (name, _) in enumerate(track.parked):
            found = parked.get(name) or known.get(name) or known.get(id_of(Path(name)))
            parked[name] = found or load_vehicle(str(locate_parked(track.document, number, name)))
        hidden = (each.parks for each in track.challenges if each.parks)
        return {name: known.get(name) or self.shipped(name) for name in hidden} | parked


def rival_vehicles(against: Blueprint, seed: int, same: bool = False) -> list[str]:
    """The shipped ones of its class, in the seed's order. With `same`, only its own model if that is one."""
    ids = list(CLASSES.get(against.spec.class_id, ()))
    random.Random(seed).shuffle(ids)
    return [against.id] if same and against.id in ids else ids


def pick_rivals(
    ids: Sequence[str], count: int, level: Level, seed: int, load: Callable[[str], Blueprint]
) -> list[Entrant]:
    """Characters of the cast, who take those vehicles in turn."""
    waiting, rivals = random.Random(seed).sample(list(CAST.values()), len(CAST)), list[Entrant]()
    for vehicle in islice(cycle(ids), count):
        waiting = waiting or list(CAST.values())
        worn = [rival.paint for rival in rivals]
        character = min(waiting, key=lambda each: (vehicle not in each.vehicles, each.paint in worn))
        waiting.remove(character)
        rivals.append(replace(enter(character, load(vehicle), level), picked=True))
    return rivals


def pick_cruisers(track: Track, level: Level, seed: int, load: Callable[[str], Blueprint]) -> list[Entrant]:
    """Whoever is at home there, and others of the cast. Each drives their own car."""
    cast = sorted(
        random.Random(seed).sample(list(CAST.values()), len(CAST)), key=lambda each: each.home != track.theme
    )
    cars = [
        each.signature if each.signature in shipped_of(CAR.id) else each.vehicle_in("sport") for each in cast
    ]
    pairs = islice(zip(cast, cars, strict=True), track.cruisers if track.network else 0)
    return [replace(enter(each, load(car), level), picked=True, cruises=True) for each, car in pairs]


def enter(character: Character, vehicle: Blueprint, level: Level) -> Entrant:
    look = character.look_on(vehicle)
    return Entrant(character.name, vehicle, character.paint, level, character.manner, look)
