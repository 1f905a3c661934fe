"""The rivals: the characters of models/rivals.yaml, each with a look, vehicles and a manner of driving."""

from typing import Any, Literal, NamedTuple

from game.config.looks.look import Look, simple_look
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
    look: Look
    about: str


def _character(row: dict[str, Any]) -> Character:
    name, look = row["name"], simple_look("stock", row["livery"], row["rims"], row["smoke"])
    look = look.changed(number=row["number"], plate=name.upper())
    return Character(name, row["manner"], tuple(row["vehicles"]), row["paint"], look, row["about"])


CAST = {row["name"].lower(): _character(row) for row in read_document(MODELS / "rivals.yaml").data["rivals"]}
