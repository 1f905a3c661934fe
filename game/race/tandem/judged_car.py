"""One car of a tandem, as the judges and the steward see it."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.physics.controls import PRESSED, Controls
from game.race.field.racer import Body
from game.race.road.course import TrackPosition
from game.race.road.progress import OFF_ROAD
from game.race.tandem.section import Section

_SLIDING, SPUN = 10.0, 90.0  # degrees


class JudgedCar(NamedTuple):
    metres: float
    """Into the section."""
    position: LPoint3
    speed: float
    """Negative if it is going the wrong way along the road."""
    slip: float
    off_road: bool
    curvature: float = 0.0
    """Of the road, positive to the left."""
    braking: bool = False

    @property
    def side(self) -> int:
        """Of its slide; +1 is left. Going backwards is none."""
        return (1 if self.slip > 0 else -1) if _SLIDING <= abs(self.slip) <= SPUN else 0


def judged(section: Section, body: Body, here: TrackPosition, controls: Controls) -> JudgedCar:
    course, reading = section.course, body.reading()
    metres, slip = section.metres_in(here.along), reading.slip if reading.speed > 2 else 0.0
    left = LVector3(course.left_x[here.sample], course.left_y[here.sample], 0)
    speed = math.copysign(reading.speed, reading.velocity.cross(left).z)
    curvature, braking = course.curvatures[here.sample], controls.brake >= PRESSED
    return JudgedCar(metres, reading.position, speed, slip, here.astray > OFF_ROAD, curvature, braking)
