"""The paints that a vehicle can wear, as sRGB from 0 to 1."""

from game.config.vehicles.vehicle import Paint

PAINTS: dict[Paint, tuple[float, float, float]] = {
    "red": (0.84, 0.11, 0.14),
    "orange": (0.98, 0.43, 0.10),
    "yellow": (0.99, 0.78, 0.13),
    "lime": (0.58, 0.80, 0.16),
    "teal": (0.07, 0.66, 0.64),
    "blue": (0.12, 0.38, 0.85),
    "violet": (0.47, 0.24, 0.76),
    "pink": (0.97, 0.45, 0.64),
    "white": (0.93, 0.92, 0.89),
    "black": (0.13, 0.14, 0.17),
}
