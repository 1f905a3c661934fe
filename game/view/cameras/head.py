"""The driver's head: it looks along the travel in a drift, and leans with the forces."""

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.settings import CameraSettings
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.view.smoothing import Follower, rotation_of, smooth

_DOWNWARD = 3.0  # degrees
_GLANCE, _WIDEST_GLANCE = 0.6, 22.0
"""The share of the slip angle that the head turns by, and the most degrees. The dials stay in view."""
_NECK_RATE = 7.0  # 1/s
_SWAY, _FURTHEST = (0.002, 0.002, 0.001), (0.04, 0.03, 0.02)
"""For each of the body's axes, the metres that it gives for each m/s², and the most."""
_TILT = 60.0  # degrees of roll for each metre of sway


class DriverHead:
    def __init__(self) -> None:
        self._heading, self._pitch, self._roll = Follower(angle=True), Follower(), Follower(angle=True)
        self._glance = Follower()
        self._velocity = [Follower() for _ in range(3)]

    def update(
        self,
        settings: CameraSettings,
        reading: Reading,
        eye: LVector3,
        heading: float,
        slip: float,
        look: tuple[float, float],
        dt: float,
    ) -> tuple[LPoint3, LQuaternion]:
        """`eye` is in the body's axes. `look` is the degrees by which the player looks left and up."""
        motion = float(settings.motion)
        # How far a velocity runs ahead of its follower is its smoothed acceleration, at any frame rate.
        lags = [
            now - each.follow(now, _NECK_RATE, dt)
            for each, now in zip(self._velocity, reading.velocity, strict=True)
        ]
        push = reading.rotation.conjugate().xform(LVector3(*lags) * _NECK_RATE)
        limits = zip(push, _SWAY, _FURTHEST, strict=True)
        sway = LVector3(*(clamp(-each * give, -most, most) for each, give, most in limits))
        glance = self._glance.follow(clamp(-_GLANCE * slip, -_WIDEST_GLANCE, _WIDEST_GLANCE), 5, dt)
        _, pitch, roll = reading.rotation.get_hpr()
        facing = rotation_of(
            self._heading.follow(heading, 5 * settings.damping, dt),
            self._pitch.follow(pitch, 16 if settings.motion else 4, dt),
            (self._roll.follow(roll * 0.7, 10, dt) - _TILT * sway.x) * motion,
        )
        # To look behind, one leans to the middle and sees between the seats.
        eye = LVector3(eye.x * (1 - smooth((abs(look[0]) - 90) / 70)), eye.y, eye.z) + sway * motion
        turned = rotation_of(look[0] + glance * motion * (abs(look[0]) < 180), look[1] - _DOWNWARD)
        return reading.position + LVector3(reading.rotation.xform(eye)), turned * facing
