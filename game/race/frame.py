"""One moment as the view, the audio and the HUD get it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.physics.reading import Event, Pose, Reading
from game.race.dirt import Dirt
from game.race.field.breakage import Break
from game.race.readouts import Marker
from game.track.day import Sky


class Frame(NamedTuple):
    readings: Sequence[Reading]
    props: Sequence[Pose]
    events: Sequence[Event]
    """Since the last frame."""
    focus: int
    """The body that the player is in."""
    seat: int | None
    markers: Sequence[Marker] = ()
    """What the mode shows to everyone."""
    time: float = 0.0
    """Seconds since the run began, countdown included. Trains and vents go by it."""
    breaks: Sequence[Break] = ()
    """All that has given way so far. It is the very same object until that changes."""
    dirt: Sequence[Dirt] = ()
    """Each body's, or none at all."""
    sky: Sky | None = None
    """Unset, the time and the weather are the track's own."""


def between(before: Pose | Reading, after: Pose | Reading, share: float) -> Pose:
    """Blends two poses. A body that moved over 10 m was reset, and is shown at its new place."""
    start, first, last = before.position, before.rotation, after.rotation
    way = after.position - start
    squared = way.length_squared()
    if squared > 100 or (not squared and first == last):
        return Pose(after.position, last)
    rotation = first * (1 - share if first.dot(last) >= 0 else share - 1)
    rotation += last * share
    rotation.normalize()
    return Pose(start + way * share, rotation)
