"""Hides a correction: a body is shown where it was, and the difference then dies away."""

import math

from panda3d.core import LQuaternion, LVector3

from game.physics.reading import Pose, Reading

_DECAY_TIME = 0.1  # s
_FURTHEST = 8.0
"""Metres. A body that is further off than this jumps."""


class Smoothing:
    def __init__(self) -> None:
        self._offset, self._twist = LVector3(), LQuaternion()

    def absorb(self, before: Pose, after: Pose) -> bool:
        """Returns False if it is too far to hide."""
        self._offset += before.position - after.position
        twist = after.rotation.conjugate() * before.rotation * self._twist
        self._twist = LQuaternion(-twist if twist[0] < 0 else twist)
        return self._offset.length() < _FURTHEST

    def decay(self, dt: float) -> None:
        left = math.exp(-dt / _DECAY_TIME)
        self._offset *= left
        self._twist = LQuaternion(self._twist * left + LQuaternion() * (1 - left))
        self._twist.normalize()

    def applied(self, reading: Reading) -> Reading:
        return reading._replace(
            position=reading.position + self._offset, rotation=reading.rotation * self._twist
        )
