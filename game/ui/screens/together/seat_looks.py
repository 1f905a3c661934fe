"""What the players of a split screen wear: the vehicles' looks, as far as they can still be told apart."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol, get_args

from game.config.blueprint import Blueprint
from game.config.looks.colours import are_alike
from game.config.looks.look import Outfit
from game.config.looks.store import LookStore
from game.config.vehicles.vehicle import Paint
from game.race.entrants import Entrant


class Seat(Protocol):
    name: str
    paint: Paint
    has_chosen_paint: bool


def seated_entrants(
    seats: Sequence[Seat], vehicles: Sequence[Blueprint], looks: LookStore, spares: Collection[Blueprint] = ()
) -> list[Entrant]:
    """`look_in` of each gives what they wear. Those who share a model get the numbers of their seats."""
    # A relay's, but not the pedestrians of free roam.
    spares = [each for each in spares if each.spec.traits.is_vehicle]
    entrants, colours = list[Entrant](), list[str]()
    for number, (seat, vehicle) in enumerate(zip(seats, vehicles, strict=True), 1):
        usual, own = looks.outfit([vehicle, *spares])
        entrant = Entrant(seat.name, vehicle).in_outfit(Outfit(usual, own))
        if sum(each.id == vehicle.id for each in vehicles) > 1 or spares:
            numbered = {name: look.changed(number=number) for name, look in own.items()}
            entrant = entrant.in_outfit(Outfit(usual.changed(number=number), numbered))
        colour = entrant.look_in(vehicle).colour
        is_own = vehicle.id in own and not (seat.has_chosen_paint or spares)
        if not is_own or any(are_alike(colour, other) for other in colours):
            paints: tuple[Paint, ...] = seat.paint, *get_args(Paint)
            free = (each for each in paints if not any(are_alike(each, other) for other in colours))
            entrant = replace(entrant, paint=next(free, seat.paint))
        entrants.append(entrant)
        colours.append(entrant.look_in(vehicle).colour)
    return entrants
