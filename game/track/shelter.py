"""Tells whether a place lies under a roof: in a tunnel, a building or a spiral."""

import numpy as np
from numpy.typing import NDArray

_CELL = 8.0
_ROOM = 6.5  # m from a floor to its ceiling


class Shelter:
    def __init__(self, floors: NDArray[np.float64]) -> None:
        # From the bottom up, so that each cell keeps its highest floor.
        self._floors = {
            (int(x // _CELL) + east, int(y // _CELL) + north): z
            for x, y, z in floors[floors[:, 2].argsort()].tolist()
            for east in (-1, 0, 1)
            for north in (-1, 0, 1)
        }

    def covers(self, x: float, y: float, z: float) -> bool:
        floor = self._floors.get((int(x // _CELL), int(y // _CELL)))
        return floor is not None and z < floor + _ROOM
