"""A camera that travels with a vehicle through a few seconds of a recording."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.physics.reading import Reading
from game.physics.scalars import clamp, heading_of, lerp
from game.view.cameras.chase import Shot
from game.view.cameras.clearance import pulled_in
from game.view.cameras.director import looking_at
from game.view.probe import Probe
from game.view.smoothing import rotation_of

_UP = LVector3.up()
_LENS, _CHECKS = 40.0, 8
_STEADIED = 0.3  # s to either side, over which the way is taken


class Angle(NamedTuple):
    """Each pair is for the start and the end."""

    bearing: tuple[float, float]
    """Degrees round the vehicle: 0 is ahead of it, and 180 behind."""
    rise: tuple[float, float]
    """Degrees above it."""
    distance: tuple[float, float] = (1.0, 1.0)
    """Times the usual."""


_FROM_BEHIND = Angle((176, 180), (12, 12))
"""Where the vehicle has just been, there is room."""


class TrackingCamera:
    def __init__(
        self, probe: Probe, path: Callable[[float], Reading], seconds: float, size: float, angle: Angle
    ) -> None:
        """`path` gives the vehicle at any time, with the shot starting at 0."""
        self._probe, self._path, self._seconds, self._reach = probe, path, seconds, 3.0 + 1.15 * size
        # The side that the nose points to shows the vehicle's face.
        side = 1 if path(seconds / 2).slip > 0 else -1
        options = [(angle, side), (angle, -side), (_FROM_BEHIND, side)]
        self._angle, self._side = next((each for each in options if self._is_clear(*each)), options[-1])

    def _is_clear(self, angle: Angle, side: int) -> bool:
        arms = (self._arm(angle, side, self._seconds * step / _CHECKS) for step in range(_CHECKS + 1))
        return all((pulled_in(self._probe, *arm) - arm[1]).length() < 0.5 for arm in arms)

    def _arm(self, angle: Angle, side: int, time: float) -> tuple[LPoint3, LPoint3]:
        """The vehicle, and where the camera would be."""
        now, share = self._path(time), clamp(time / self._seconds, 0.0, 1.0)
        way = self._path(time + _STEADIED).position - self._path(time - _STEADIED).position
        way += LVector3(now.rotation.get_forward().xy, 0)
        bearing, rise, distance = (lerp(first, last, share) for first, last in angle)
        arm = rotation_of(heading_of(way.x, way.y) + side * bearing, rise).get_forward() * distance
        # On a hill it keeps its height over the road.
        arm.z += clamp(way.z * arm.xy.dot(way.xy) / max(way.xy.length_squared(), 4.0), -0.25, 0.5)
        anchor = now.position + _UP * 0.3
        return anchor, anchor + arm * self._reach

    def shot(self, time: float, off_centre: bool) -> Shot:
        """`off_centre` puts the vehicle low on the right, clear of the results."""
        anchor, wanted = self._arm(self._angle, self._side, time)
        eye = pulled_in(self._probe, anchor, wanted)
        raised = _UP * (eye - anchor).length() * (0.06 if off_centre else 0.03)
        return looking_at(eye, anchor + raised, _LENS + 9 * off_centre, aside=13 * off_centre)
