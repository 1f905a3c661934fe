"""Who takes part in a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from game.config.blueprint import Blueprint
from game.config.vehicles.trim import Trim
from game.config.vehicles.vehicle import Paint
from game.race.cast import Manner

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")
PaintChoice = Literal["stock", Paint]

# Neighbours in this order are easy to tell apart. Black is too hard to see at night.
_RIVAL_PAINTS: tuple[Paint, ...]
_RIVAL_PAINTS = ("red", "teal", "pink", "yellow", "blue", "white", "lime", "violet", "orange")


@dataclass(frozen=True)
class Entrant:
    name: str
    vehicle: Blueprint
    paint: PaintChoice = "stock"
    """With `stock`, a player has the vehicle's own colour. A rival never has another's."""
    driver: Literal["player", "bot", Level] = "player"
    """The AI at a level, or a player: any `Driver` whose controls are handed to `Simulation.step`.

    A bot is a rival whose controls are handed over too.
    """
    manner: Manner = "plain"
    """Of the AI's driving."""
    trim: Trim = Trim()  # noqa: RUF009
    picked: bool = False
    """Whether the seed picked this rival, so that another seed gives another."""

    @property
    def is_player(self) -> bool:
        return self.driver == "player"


def team_paints(entrants: Sequence[Entrant], vehicles: Sequence[Blueprint]) -> list[Paint]:
    """`vehicles` are the entrants' as they are now: an edit of a file may have changed a colour."""
    wishes = [_wished_paint(each, vehicle) for each, vehicle in zip(entrants, vehicles, strict=True)]
    # A rival gives way to a player, or to an earlier rival, who wears the same.
    for index, entrant in enumerate(entrants):
        prior = (wishes[at] for at, other in enumerate(entrants) if other.is_player or at < index)
        if not entrant.is_player and wishes[index] in prior:
            wishes[index] = None
    unused = cycle([paint for paint in _RIVAL_PAINTS if paint not in wishes] or _RIVAL_PAINTS)
    return [wish or next(unused) for wish in wishes]


def _wished_paint(entrant: Entrant, vehicle: Blueprint) -> Paint | None:
    if entrant.paint != "stock":
        return entrant.paint
    return vehicle.spec.paint if entrant.is_player else None
