"""What the pilot of a walker or a hover craft sees of the course's pieces, and what it decides to do."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.physics import MovementDriver
from game.physics.controls import Controls
from game.physics.moves.carve import LEAST_STEERING
from game.race.ai.mover.carve_model import least_turn
from game.race.ai.mover.limits import full_lock
from game.race.ai.racing_line import Line
from game.race.field.racer import Body
from game.race.field.traffic import Neighbour
from game.race.road.course import Course, TrackPosition
from game.track.model import Part

_OTHER_WAY = 0.8  # of full lock


class CourseAhead(NamedTuple):
    course: Course
    line: Line
    here: TrackPosition
    lane: float
    """Metres to the left of its line that it keeps, because of others."""
    target: int
    """The sample that it steers for."""
    speed: float
    time: float
    """Seconds into the run, by which gates and sweepers move."""
    others: Sequence[Neighbour]
    does_well: Callable[[int], bool]
    """Whether it makes its move well at this place, on this lap."""
    blunders: Callable[[int], bool]

    def sample_of(self, part: Part) -> int:
        """At its middle."""
        metres = (part.start + part.end) / 2 - self.here.along
        return self.course.shifted(self.here.sample, round(metres / self.course.step))


class Tactic(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    """The offsets that it must steer between."""
    committed: bool = False
    """Whether it must keep its speed, whoever is ahead."""
    jump: bool = False
    strafe: int = 0
    carve: int = 0
    """The side that it carves to: 1 is left."""
    steering: float | None = None
    """Takes the place of the steering along its line."""

    def applied(self, controls: Controls, body: Body) -> Controls:
        if self.steering is not None:
            controls = controls._replace(steering=self.steering)
        if self.jump or self.strafe:
            return controls._replace(jump=float(self.jump), strafe=self.strafe)
        if self.carve and isinstance(body, MovementDriver):
            return _carving(body, controls, self.carve)
        return controls


def _carving(craft: MovementDriver, controls: Controls, side: int) -> Controls:
    """The controls that turn as `controls` would, in a carve. It lets go if it must turn the other way."""
    lock, spec, state = -side * controls.steering, craft.spec, craft.state
    if state.carve.ran_out or state.carve.side == -side:
        return controls
    if lock < (-_OTHER_WAY if state.carve.side else 0) and not state.airborne:
        return controls
    if not state.carve.side:
        lock = max(lock, LEAST_STEERING)
    elif not state.airborne:
        lock = max(lock, least_turn(spec, state.carve.wind_up, state.boost.charge) / full_lock(spec))
        lock = min(lock, 1.0) - spec.carve.pull
    return controls._replace(handbrake=1.0, steering=-side * lock)
