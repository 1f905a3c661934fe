"""The parts that are fitted to a car, and how it stands. They are for the eye only."""

from typing import Literal, NamedTuple

Wing = Literal["stock", "none", "lip", "tall"]
Bumpers = Literal["stock", "splitter", "guards"]
Arches = Literal["stock", "wide"]
RimStyle = Literal["stock", "star", "mesh", "dish", "fan", "steel", "split", "rally"]


class FittedParts(NamedTuple):
    """By slot. A model that lacks a part keeps its stock one."""

    wing: Wing = "stock"
    bumpers: Bumpers = "stock"
    arches: Arches = "stock"
    rims: RimStyle = "stock"


class Kit(NamedTuple):
    wing: Wing = "stock"
    bumpers: Bumpers = "stock"
    arches: Arches = "stock"
    rims: RimStyle = "stock"
    rim_colour: tuple[float, float, float] | None = None
    """sRGB from 0 to 1. With None the rims keep their own."""
    drop: float = 0.0
    """Like `camber` and `spread`, a share from 0 to 1 of what the car has room for."""
    camber: float = 0.0
    spread: float = 0.0
    """How far the wheels are pushed out."""

    @property
    def parts(self) -> FittedParts:
        """What a rig is built from. The rest can change while it stands."""
        return FittedParts(self.wing, self.bumpers, self.arches, self.rims)
