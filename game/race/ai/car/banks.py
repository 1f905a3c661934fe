"""Steering on a bowl or a wall. A pilot plans as if seen from above, but a car turns about its own axis."""

import math

from panda3d.core import LVector3

from game.physics import Vehicle
from game.physics.car.banking import grip_share
from game.physics.ground import GRAVITY
from game.race.ai.car.planning import CarOutlook
from game.race.ai.steering import Aim
from game.race.road.course import Course

_FLATTEST = 0.45  # the least cosine that it reckons with


def on_the_bank(car: Vehicle, road: CarOutlook, offset: float, aim: Aim) -> Aim:
    """The same aim, in the plane of the ground that it is on."""
    course = road.course
    grip = road.line.grips[road.sample] / course.bank_gain(road.sample, road.line.offsets[road.sample])
    level = level_curvature(course, road.sample, offset)
    curvature = banked_curvature(car, aim.curvature, level, road.heading, road.speed)
    return aim._replace(curvature=curvature, grip=banked_grip(car, grip))


def level_curvature(course: Course, sample: int, offset: float) -> float:
    """That of a path which keeps its offset, and so its height on a bank."""
    bend = course.curvatures[sample]
    return bend / (1 - bend * offset)


def banked_curvature(car: Vehicle, curvature: float, level: float, heading: float, speed: float) -> float:
    """What it must steer for, to have that curvature as seen from above."""
    normal = car.state.steep_ground or LVector3.up()
    sine = normal.y * math.cos(heading) - normal.x * math.sin(heading)
    cosine = max(math.sqrt(1 - sine * sine), _FLATTEST)
    # The bank itself turns a car that keeps its height. To climb or come down takes more than on the flat.
    curvature = level * cosine + (curvature - level) / cosine
    if car.state.drift.side:
        # Only in grip do the tyres cancel the pull down the slope.
        curvature -= GRAVITY * sine / max(speed, 8.0) ** 2
    return curvature


def banked_grip(car: Vehicle, grip: float) -> float:
    """`grip` is the surface's."""
    normal = car.state.steep_ground or LVector3.up()
    return grip * max(grip_share(normal.z, car.state.load), 0.5)
