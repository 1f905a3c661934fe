"""One moment as the view, the audio and the HUD get it."""

from collections.abc import Sequence
from typing import NamedTuple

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
    (start, first), (end, last) = before, after
    way = end - start
    if before == after or way.length_squared() > 100:
        return after
    rotation = first * (1 - share if first.dot(last) >= 0 else share - 1)
    rotation += last * share
    rotation.normalize()
    return Pose(start + way * share, rotation)
