"""One car of a tandem, as the judges and the steward see it."""

from typing import NamedTuple

from panda3d.core import LPoint3

_SLIDING, SPUN = 10.0, 90.0  # degrees


class JudgedCar(NamedTuple):
    metres: float
    """Into the section."""
    position: LPoint3
    speed: float
    """Negative if it is going the wrong way along the road."""
    slip: float
    off_road: bool
    curvature: float = 0.0
    """Of the road, positive to the left."""
    braking: bool = False

    @property
    def side(self) -> int:
        """Of its slide; +1 is left. Going backwards is none."""
        return (1 if self.slip > 0 else -1) if _SLIDING <= abs(self.slip) <= SPUN else 0
