"""The figure's climb into or out of a vehicle. In the simulation, that takes no time."""

import math

from panda3d.core import LMatrix4, LPoint3, LVector3

from game.physics.reading import Pose, Reading
from game.physics.scalars import clamp
from game.race.frame import Frame, between
from game.view.rigs.rig import Rig
from game.view.smoothing import smooth

_TIME, _DOOR_TIME = 1.0, 0.25  # s
_FOLDED = 0.6
"""The figure cannot sit, so it shrinks to this as it ducks in."""
_EYE_HEIGHT = 0.5  # m above the figure's centre


class BoardingAnimation:
    def __init__(
        self, figure: Rig, vehicle: Rig, on_foot: Reading, seated: Reading, seat: int, entering: bool
    ) -> None:
        """`on_foot` is the figure's reading where it stands outside, and `seated` the vehicle's."""
        self._figure, self._vehicle, self._entering, self._time = figure, vehicle, entering, 0.0
        self.body, self._vehicle_body, self._on_foot = on_foot.body, seated.body, on_foot
        seats = vehicle.blueprint.spec.seats
        self._seat = LVector3(*seats[min(seat, len(seats) - 1)].position) - (0, 0, _EYE_HEIGHT * _FOLDED)
        self._start = _within(seated, on_foot.position)
        self._side = math.copysign(1, self._start.x)
        self._last: LPoint3 | None = None

    @property
    def is_over(self) -> bool:
        return self._time >= _TIME

    def advance(self, frame: Frame, dt: float) -> Reading:
        """Swings the door, and returns the reading with which to draw the figure."""
        self._time += dt
        vehicle, actual = frame.readings[self._vehicle_body], frame.readings[self.body]
        done = smooth((self._time - 0.05) / (_TIME - _DOOR_TIME))
        inside = done if self._entering else 1 - done
        on_foot = self._on_foot if self._entering else actual
        start = self._start if self._entering else _within(vehicle, actual.position)
        # A curve by way of the door, or over the rim of a cab that stands high.
        door = LVector3(self._side * (self._vehicle.blueprint.spec.size[0] / 2 + 0.5), self._seat.y, start.z)
        door.z = start.z if self._vehicle.has_wheels else self._seat.z + 1.1
        local = start * (1 - inside) ** 2 + door * (2 * inside * (1 - inside)) + self._seat * inside**2
        place = vehicle.position + LVector3(vehicle.rotation.xform(local))
        velocity = (place - self._last) / dt if self._last is not None and dt else on_foot.velocity
        self._last = place
        scale = 1 + (_FOLDED - 1) * smooth(2 * inside - 0.8)
        self._figure.top.set_mat(
            LMatrix4.translate_mat(-place) * LMatrix4.scale_mat(scale) * LMatrix4.translate_mat(place)
        )
        self._vehicle.open_door(smooth(min(self._time, _TIME - self._time) / _DOOR_TIME), self._side)
        self._vehicle.driver_is_boarding = inside < 1
        return on_foot._replace(
            position=place,
            rotation=between(Pose(place, on_foot.rotation), Pose(place, vehicle.rotation), inside).rotation,
            velocity=velocity * clamp(5 / max(velocity.length(), 0.1), 0.0, 1.0),
            present=inside < 1,
        )

    def finish(self) -> None:
        self._figure.top.clear_transform()
        self._vehicle.open_door(0.0, self._side)
        self._vehicle.driver_is_boarding = False


def _within(vehicle: Reading, place: LPoint3) -> LVector3:
    return LVector3(vehicle.rotation.conjugate().xform(place - vehicle.position))
