"""The kinds of vehicle. Outside physics, code asks what a kind can do, and never which one it is."""

from dataclasses import dataclass
from typing import Literal, get_args


@dataclass(frozen=True)
class Kind:
    id: str
    """As in a vehicle's file."""
    name: str
    stock: str
    """The shipped vehicle that stands for it: in a relay, in a track's check, and for a missing model."""
    route: str = "main"
    """The route that it races on, where a track has one of that name."""
    race_laps: int = 2
    is_vehicle: bool = True
    has_wheels: bool = False
    floats: bool = False
    slides: bool = False
    """Whether its nose often points away from its travel, so that the angle is worth showing."""
    jumps: bool = False


CAR = Kind("car", "car", "coupe", has_wheels=True, slides=True)
WALKER = Kind("walker", "walker", "walker", route="rough", race_laps=1, jumps=True)
HOVER = Kind("hover", "hover craft", "hover", route="water", floats=True, slides=True)
PERSON = Kind("person", "pedestrian", "walker", is_vehicle=False, jumps=True)

KINDS = {kind.id: kind for kind in (CAR, WALKER, HOVER, PERSON)}
VEHICLE_KINDS = tuple(kind.id for kind in KINDS.values() if kind.is_vehicle)

CarClass = Literal["street", "sport", "pro"]
CLASSES = {
    "street": ("minnow", "parcel", "liner", "hauler"),
    "sport": ("coupe", "hatch", "muscle", "rally"),
    "pro": ("gyre", "shard", "static", "squall"),
    WALKER.id: ("walker", "runner", "climber", "scuttler"),
    HOVER.id: ("hover", "dart", "razor", "tug"),
}
"""The shipped vehicles that race each other. The first of each is the one to start with."""
CLASS_LAPS = {"street": 1.12, "sport": 1.0, "pro": 0.88}
"""How long a lap takes in a car of each class."""


def shipped_of(kind: str) -> tuple[str, ...]:
    classes = get_args(CarClass) if kind == CAR.id else (kind,)
    return tuple(vehicle for each in classes for vehicle in CLASSES[each])
