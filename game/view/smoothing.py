"""Smooth motion for cameras and animations."""

from panda3d.core import LQuaternion

from game.physics.scalars import clamp, easing, wrapped


class Follower:
    """A value that closes on a moving target at a fixed rate, in the same way at any frame rate."""

    def __init__(self, angle: bool = False) -> None:
        self._angle = angle
        self.target: float | None = None
        self.value = 0.0

    def follow(self, target: float, rate: float, dt: float) -> float:
        if self.target is None:
            self.value = self.target = target
        moved = wrapped(target - self.target) if self._angle else target - self.target
        if dt > 0:
            # Exact for a target that moved steadily through the frame.
            closed = easing(rate, dt)
            lag = (self.target - self.value) * (1 - closed) + moved * closed / (rate * dt)
            self.target += moved
            self.value = self.target - lag
        return self.value


def rotation_of(heading: float, pitch: float, roll: float = 0.0) -> LQuaternion:
    rotation = LQuaternion()
    rotation.set_hpr((heading, pitch, roll))
    return rotation


def smooth(share: float) -> float:
    """From 0 to 1 as `share` goes from 0 to 1, starting and ending at rest."""
    share = clamp(share, 0.0, 1.0)
    return share * share * (3 - 2 * share)
