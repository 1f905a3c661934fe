"""A built track's lava and plumes."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

_CELL = 16.0
_DEEPEST = 8.0  # m. A tunnel may pass further below.


class Plume(NamedTuple):
    """A column that rises for ever. It is only seen."""

    kind: Literal["steam", "ash"]
    """Ash is dark, glows at its foot, and throws up sparks."""
    foot: tuple[float, float, float]
    radius: float
    """At its foot."""
    height: float


@dataclass(frozen=True, eq=False)
class Lava:
    """Nothing collides with it. The rules take out whatever touches it."""

    vertices: NDArray[np.float32]
    triangles: NDArray[np.uint32]
    flow: NDArray[np.float32]
    """For each vertex: metres across and along the flow, its heat from 0 to 1, and its speed in m/s."""
    molten: NDArray[np.float64]
    """Discs that cover what is not crust: x, y, the height of the top, and the radius."""

    def covers(self, x: float, y: float, z: float) -> bool:
        near = self._cells.get((int(x // _CELL), int(y // _CELL)), ())
        return any(
            top - _DEEPEST < z < top and (x - east) ** 2 + (y - north) ** 2 < radius**2
            for east, north, top, radius in near
        )

    @cached_property
    def _cells(self) -> dict[tuple[int, int], list[list[float]]]:
        cells = defaultdict(list)
        for disc in self.molten.tolist():
            x, y, _, radius = disc
            spans = (range(int((at - radius) // _CELL), int((at + radius) // _CELL) + 1) for at in (x, y))
            for east, north in product(*spans):
                cells[east, north].append(disc)
        return cells
