"""Steering on a bowl or a wall. A pilot plans as if seen from above, but a car turns about its own axis."""

import math

from panda3d.core import LVector3

from game.physics import Vehicle
from game.physics.car.banking import grip_share
from game.physics.ground import GRAVITY
from game.race.ai.car.planning import CarOutlook
from game.race.ai.steering import Aim

_FLATTEST = 0.45  # the least cosine that it reckons with


def on_the_bank(car: Vehicle, road: CarOutlook, offset: float, aim: Aim) -> Aim:
    """The same aim, in the plane of the ground that it is on."""
    course, normal = road.course, car.state.steep_ground or LVector3.up()
    grip = road.line.grips[road.sample] / course.bank_gain(road.sample, road.line.offsets[road.sample])
    sine = normal.y * math.cos(road.heading) - normal.x * math.sin(road.heading)
    cosine, bend = max(math.sqrt(1 - sine * sine), _FLATTEST), course.curvatures[road.sample]
    # The bank itself turns a car that keeps its height. To climb or come down takes more than on the flat.
    level = bend / (1 - bend * offset)
    curvature = level * cosine + (aim.curvature - level) / cosine
    if car.state.drift.side:
        # Only in grip do the tyres cancel the pull down the slope.
        curvature -= GRAVITY * sine / max(road.speed, 8.0) ** 2
    return aim._replace(curvature=curvature, grip=grip * max(grip_share(normal.z, car.state.load), 0.5))
