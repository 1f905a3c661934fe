"""Who takes part in a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import Literal

from game.config.blueprint import Blueprint
from game.config.looks.colours import PaintChoice, are_alike
from game.config.looks.look import Look, Outfit
from game.config.vehicles.vehicle import Paint
from game.race.cast import Manner

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")

# Neighbours in this order are easy to tell apart. Black is too hard to see at night.
_RIVAL_PAINTS: tuple[Paint, ...]
_RIVAL_PAINTS = ("red", "teal", "pink", "yellow", "blue", "white", "lime", "violet", "orange")


@dataclass(frozen=True)
class Entrant:
    name: str
    vehicle: Blueprint
    paint: PaintChoice = "stock"
    """With `stock`, the colour of their look, or else a player's vehicle's. A rival never has another's."""
    driver: Literal["player", "bot", Level] = "player"
    """The AI at a level, or a player: any `Driver` whose controls are handed to `Simulation.step`.

    A bot is a rival whose controls are handed over too.
    """
    manner: Manner = "plain"
    """Of the AI's driving."""
    look: Look = field(default_factory=Look)
    picked: bool = False
    """Whether the seed picked this rival, so that another seed gives another."""
    cruises: bool = False
    """Whether they only drive about in free roam. They come last, and are in no result."""
    own_looks: Mapping[str, Look] = field(default_factory=dict, hash=False)
    """By id, the vehicles that wear another look than `look` when they are this entrant's."""

    @property
    def is_player(self) -> bool:
        return self.driver == "player"

    def in_outfit(self, outfit: Outfit) -> "Entrant":
        return replace(self, look=outfit.usual, own_looks=outfit.own)

    def look_in(self, vehicle: Blueprint) -> Look:
        """As they wish it. Its colour is `stock` only where they have no wish."""
        own = self.own_looks.get(vehicle.id)
        return (own.or_painted(vehicle.spec.paint) if own else self.look).painted(self.paint)


def team_colours(entrants: Sequence[Entrant], vehicles: Sequence[Blueprint]) -> list[str]:
    """`vehicles` are the entrants' as they are now: an edit of a file may have changed a colour."""
    wishes = [_wished_colour(each, vehicle) for each, vehicle in zip(entrants, vehicles, strict=True)]
    # A rival gives way to a player, or to an earlier rival, who wears much the same.
    for index, entrant in enumerate(entrants):
        prior = [wishes[at] for at, other in enumerate(entrants) if other.is_player or at < index]
        if not entrant.is_player and _is_taken(wishes[index], prior):
            wishes[index] = None
    unused = cycle([paint for paint in _RIVAL_PAINTS if not _is_taken(paint, wishes)] or _RIVAL_PAINTS)
    return [wish or next(unused) for wish in wishes]


def _is_taken(colour: str | None, others: Sequence[str | None]) -> bool:
    return any(colour and other and are_alike(colour, other) for other in others)


def _wished_colour(entrant: Entrant, vehicle: Blueprint) -> str | None:
    if (colour := entrant.look_in(vehicle).colour) != "stock":
        return colour
    return vehicle.spec.paint if entrant.is_player else None
