"""The parts that are fitted to a car's model, and how it stands. They are for the eye only."""

from typing import Literal, NamedTuple

Wing = Literal["stock", "none", "lip", "tall"]
Bumpers = Literal["stock", "splitter", "guards"]
Arches = Literal["stock", "wide"]
RimStyle = Literal["stock", "star", "mesh", "dish", "fan", "steel", "split", "rally"]


class Kit(NamedTuple):
    wing: Wing = "stock"
    bumpers: Bumpers = "stock"
    arches: Arches = "stock"
    rims: RimStyle = "stock"
    rim_colour: tuple[float, float, float] | None = None
    drop: float = 0.0
    camber: float = 0.0
    spread: float = 0.0
