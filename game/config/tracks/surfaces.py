"""What the ground can be made of, and what that does to a vehicle."""

from typing import Literal, NamedTuple

SurfaceName = Literal["tarmac", "gravel", "grass", "snow", "ice", "water", "rock", "ash", "mud", "concrete"]
PAVED: tuple[SurfaceName, ...] = ("tarmac", "concrete")
"""Tyres squeal and smoke on these, and lines are painted on them."""


class Surface(NamedTuple):
    name: SurfaceName
    grip: float
    """The share of a car's cornering and braking force that is left."""
    drag: float
    """A car's extra deceleration per m/s of speed, in 1/s."""
    loose: bool
    """Whether rally tyres win back some of the lost grip."""


TARMAC = Surface("tarmac", 1.0, 0.0, False)
WATER = Surface("water", 0.5, 0.5, False)
ROCK = Surface("rock", 0.5, 0.9, False)
SURFACES: dict[str, Surface] = {
    surface.name: surface
    for surface in (
        TARMAC,
        Surface("gravel", 0.74, 0.035, True),
        Surface("grass", 0.62, 0.13, True),
        Surface("snow", 0.58, 0.05, True),
        Surface("ice", 0.36, 0.0, False),
        WATER,
        ROCK,
        Surface("ash", 0.66, 0.05, True),
        Surface("mud", 0.6, 0.085, True),
        Surface("concrete", 0.9, 0.0, False),
    )
}
