"""The rivals: the characters of models/rivals.yaml, each with a look, vehicles and a manner of driving."""

from typing import Literal, NamedTuple

from game.config.vehicles.trim import Trim
from game.config.vehicles.vehicle import Paint
from game.files.document import read_document
from game.files.paths import MODELS

Manner = Literal["plain", "late braker", "showman", "blocker", "smooth", "wild"]


class Character(NamedTuple):
    name: str
    manner: Manner
    vehicles: tuple[str, ...]
    """The ids of what they drive. Of several in one class, the first is theirs in the Tour."""
    paint: Paint
    trim: Trim
    about: str


_ROWS = read_document(MODELS / "rivals.yaml").data["rivals"]
CAST = {
    row["name"].lower(): Character(**row | {"vehicles": tuple(row["vehicles"]), "trim": Trim(*row["trim"])})
    for row in _ROWS
}
