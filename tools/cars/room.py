"""The room inside each car, which its body and its cabin are both made to."""

from typing import NamedTuple


class Room(NamedTuple):
    """Heights are from the ground."""

    floor: float
    belt: float
    """Where the side windows start."""
    roof: float
    glass: tuple[float, float]
    """The y at which the rear window and the windscreen meet the body."""
    door: tuple[float, float]
    """The y of its back and of its front."""
    sill: float


ROOMS = {
    "coupe": Room(0.26, 0.87, 1.31, (-1.55, 0.80), (-0.60, 0.72), 0.30),
    "hatch": Room(0.26, 0.90, 1.40, (-1.74, 0.92), (-0.50, 0.72), 0.30),
    "muscle": Room(0.30, 0.93, 1.35, (-2.00, 0.55), (-0.85, 0.52), 0.33),
    "rally": Room(0.36, 1.00, 1.48, (-1.42, 0.92), (-0.50, 0.72), 0.40),
    "minnow": Room(0.22, 0.76, 1.16, (-0.80, 0.50), (-0.62, 0.42), 0.27),
    "parcel": Room(0.40, 1.05, 1.76, (-1.60, 1.42), (0.02, 1.10), 0.44),
    "liner": Room(0.28, 0.93, 1.42, (-1.55, 1.00), (-0.24, 0.92), 0.32),
    "hauler": Room(0.56, 1.27, 1.85, (-0.45, 1.20), (-0.22, 0.96), 0.60),
    "gyre": Room(0.22, 0.82, 1.24, (-1.68, 0.58), (-0.70, 0.55), 0.27),
    "shard": Room(0.19, 0.76, 1.11, (-0.50, 1.30), (-0.28, 0.80), 0.25),
    "static": Room(0.24, 0.87, 1.30, (-1.90, 1.15), (-0.32, 0.90), 0.29),
    "squall": Room(0.48, 1.08, 1.56, (-1.20, 0.95), (-0.42, 0.70), 0.52),
}
