"""Who takes part in a run."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal

from game.config.blueprint import Blueprint, shipped_vehicles
from game.config.vehicle import Paint

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
PaintChoice = Literal["stock", Paint]

# Neighbours in this order are easy to tell apart. Black is too hard to see at night.
_RIVAL_PAINTS: tuple[Paint, ...]
_RIVAL_PAINTS = ("red", "teal", "pink", "yellow", "blue", "white", "lime", "violet", "orange")


@dataclass(frozen=True)
class Entrant:
    name: str
    vehicle: Blueprint
    paint: PaintChoice = "stock"
    """With `stock`, a player has the vehicle's own colour, and a rival one that nobody else has."""
    driver: Literal["player", Level] = "player"
    """The AI at a level, or a player: any `Driver` whose controls are handed to `Simulation.step`."""

    @property
    def is_player(self) -> bool:
        return self.driver == "player"


def pick_rivals(
    against: Blueprint, count: int, level: Level, seed: int, load: Callable[[str], Blueprint]
) -> list[Entrant]:
    """In shipped vehicles of the same kind."""
    ids = list(against.spec.traits.rivals)
    random.Random(seed).shuffle(ids)
    # A shipped vehicle that is not among its kind's rivals differs in pace, so it races its own model.
    unlisted = count and against.id not in ids and against.id in shipped_vehicles()
    if unlisted and load(against.id).spec.kind == against.spec.kind:
        ids = [against.id]
    vehicles = map(load, islice(cycle(ids), count))
    return [Entrant(vehicle.spec.name, vehicle, driver=level) for vehicle in vehicles]


def team_paints(entrants: Sequence[Entrant], vehicles: Sequence[Blueprint]) -> list[Paint]:
    """`vehicles` are the entrants' as they are now: an edit of a file may have changed a colour."""
    wishes = [_wished_paint(each, vehicle) for each, vehicle in zip(entrants, vehicles, strict=True)]
    unused = cycle([paint for paint in _RIVAL_PAINTS if paint not in wishes] or _RIVAL_PAINTS)
    return [wish or next(unused) for wish in wishes]


def _wished_paint(entrant: Entrant, vehicle: Blueprint) -> Paint | None:
    if entrant.paint != "stock":
        return entrant.paint
    return vehicle.spec.paint if entrant.is_player else None
