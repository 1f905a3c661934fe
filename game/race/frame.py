"""One moment as the view, the audio and the HUD get it."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import LQuaternion

from game.physics.reading import Event, Pose, Reading


class Frame(NamedTuple):
    readings: Sequence[Reading]
    props: Sequence[Pose]
    events: Sequence[Event]
    """Since the last frame."""
    focus: int
    """The body that the player is in."""
    seat: int | None


def between(before: Pose, after: Pose, share: float) -> Pose:
    """A body that was moved by a reset is not drawn on its way."""
    way = after.position - before.position
    if before == after or way.length_squared() > 100:
        return after
    sign = 1 if before.rotation.dot(after.rotation) >= 0 else -1
    rotation = LQuaternion(before.rotation * (sign * (1 - share)) + after.rotation * share)
    rotation.normalize()
    return Pose(before.position + way * share, rotation)
