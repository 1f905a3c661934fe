"""The finished ground of a track, and the questions that scenery asks of it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.track.model import Flags, Floats, Water
from game.track.ribbon import Ribbon
from game.track.terrain import Terrain


@dataclass(frozen=True)
class Land:
    terrain: Terrain
    ribbons: dict[str, Ribbon]
    """By route, the same whichever way it is driven. `relay` is only the part that leaves the road."""
    barriers: Flags
    """Whether the main road has one at each sample, left and right."""
    clearance: Callable[[Floats], Floats]
    """From each place to the nearest edge of a route, pad or feature; negative inside one."""
    bounds: tuple[Floats, Floats]
    """Opposite corners, in plan, of all routes and features."""
    water_level: float | None
    water: Water | None

    def height(self, places: Floats) -> Floats:
        return self.terrain.height(places)
