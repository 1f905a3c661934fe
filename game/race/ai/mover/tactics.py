"""What the pilot of a walker or a hover craft sees of the course's pieces, and what it decides to do."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.physics.controls import Controls
from game.race.ai.racing_line import Line
from game.race.field.traffic import Neighbour
from game.race.road.course import Course, TrackPosition


class CourseAhead(NamedTuple):
    course: Course
    line: Line
    here: TrackPosition
    target: int
    """The sample that it steers for."""
    speed: float
    time: float
    """Seconds into the run, by which gates and sweepers move."""
    others: Sequence[Neighbour]
    corner: int | None
    """The one of the line's that it is in, or about to enter."""
    does_well: Callable[[int], bool]
    """Whether it makes its move well at this place, on this lap."""
    blunders: Callable[[int], bool]


class Tactic(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    """The offsets that it must steer between."""
    committed: bool = False
    """Whether it must keep its speed, whoever is ahead."""
    jump: bool = False
    strafe: int = 0
    handbrake: bool = False
    steering: float | None = None
    """Takes the place of the steering along its line."""

    def applied(self, controls: Controls) -> Controls:
        if self.steering is not None:
            controls = controls._replace(steering=self.steering)
        if self.jump or self.strafe or self.handbrake:
            return controls._replace(
                jump=float(self.jump), strafe=self.strafe, handbrake=float(self.handbrake)
            )
        return controls
