"""What the AI knows of a walker's jump."""

import math

from game.config.mover import MoverSpec
from game.physics import MovementDriver
from game.physics.ground import GRAVITY
from game.physics.mover.propulsion import SURGE_FADE
from game.physics.moves.stumble import SHIN
from game.race.ai.mover.tactics import CourseAhead
from game.track.model import Part

_RUN_UP = 4  # samples


def jump_time(spec: MoverSpec) -> float:
    return 2 * spec.jump_speed / GRAVITY


def rising_time(spec: MoverSpec, bar: Part, outlook: CourseAhead) -> float:
    """Seconds from the take-off until it is over a hurdle or a sweeper, which may stand up a slope."""
    course, sample = outlook.course, outlook.sample_of(bar)
    slope = max(course.z[sample] - course.z[course.shifted(sample, -_RUN_UP)], 0.0)
    rise, speed = bar.heights[0] - SHIN + slope, spec.jump_speed
    return (speed - math.sqrt(max(speed**2 - 2 * GRAVITY * rise, 0.0))) / GRAVITY


def speed_in(walker: MovementDriver, speed: float, seconds: float) -> float:
    """What is left of this speed after so long, as its boost ends and fades."""
    fading = max(seconds - walker.state.boost.time_left + 0.2, 0.0)
    return max(speed - SURGE_FADE * fading, min(speed, walker.spec.max_forward_speed))


def in_no_hurry(walker: MovementDriver) -> bool:
    """A boost starts as it lands. So it jumps early, unless the one that it has will outlast the jump."""
    return walker.state.boost.time_left > walker.spec.pilot.late_leap * jump_time(walker.spec)
