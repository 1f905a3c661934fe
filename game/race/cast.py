"""The rivals: the characters of models/rivals.yaml, each with a look, vehicles and a manner of driving."""

from typing import Any, Literal, NamedTuple

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.vehicles.kinds import CLASSES
from game.config.vehicles.vehicle import Paint
from game.files.document import read_document
from game.files.paths import MODELS

Manner = Literal["plain", "late braker", "showman", "blocker", "smooth", "wild"]
FOLDER = MODELS / "rivals"
"""Of their lines and portraits."""
_DRAWN_FOR = 1.8, 4.3, 1.0
"""The size of the body that the file's layers are placed on."""


class Character(NamedTuple):
    name: str
    manner: Manner
    vehicles: tuple[str, ...]
    """The ids of what they drive."""
    paint: Paint
    look: Look
    about: str
    home: str
    """The id of a place."""
    signature: str
    """The id of the vehicle that they are known for."""

    @property
    def id(self) -> str:
        return self.name.lower()

    def vehicle_in(self, class_id: str) -> str:
        """Their own choice in that class, or its first if they have none."""
        shipped = CLASSES[class_id]
        return next((name for name in (self.signature, *self.vehicles) if name in shipped), shipped[0])

    def look_on(self, vehicle: Blueprint) -> Look:
        x, y, z = (new / old for new, old in zip(vehicle.spec.size, _DRAWN_FOR, strict=True))
        return self.look.refitted((x, y, z)).painted(self.paint)


def _character(row: dict[str, Any]) -> Character:
    row = row | {"vehicles": tuple(row["vehicles"]), "look": Look(plate=row["name"].upper(), **row["look"])}
    return Character(**row)


CAST = {each.id: each for each in map(_character, read_document(MODELS / "rivals.yaml").data["rivals"])}
