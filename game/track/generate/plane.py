"""Geometry that gives the same bits everywhere.

The maths library's last digits differ between platforms, and `sum` and `hypot` between versions of Python.
So angles are whole degrees, their sines are rounded, and the rest is plain arithmetic and square roots.
"""

import math
from typing import NamedTuple

_SINES = [round(math.sin(math.radians(degrees)), 6) for degrees in range(360)]


def sin(degrees: int) -> float:
    return _SINES[degrees % 360]


def cos(degrees: int) -> float:
    return sin(degrees + 90)


class Spot(NamedTuple):
    x: float
    y: float

    def moved(self, heading: int, metres: float) -> "Spot":
        """As in a track's file, heading 0 faces +Y and 90 faces -X."""
        return Spot(self.x - metres * sin(heading), self.y + metres * cos(heading))

    def distance(self, other: "Spot") -> float:
        across, up = self.x - other.x, self.y - other.y
        return math.sqrt(across * across + up * up)

    def rounded(self) -> list[int]:
        return [round(self.x), round(self.y)]
