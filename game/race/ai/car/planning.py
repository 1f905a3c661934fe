"""What a car should do next: how to bend its path, how fast to go, and which way to drift."""

import math
from dataclasses import dataclass, field

from panda3d.core import LPoint3, LVector3

from game.config.vehicles.car_pilot import CarPilotSpec
from game.physics import Vehicle
from game.physics.car.cornering import FULL_ANGLE, fastest_turn
from game.physics.scalars import clamp, lerp
from game.race.ai.racing_line import Line
from game.race.ai.steering import Aim, Travel, arc
from game.race.road.course import Course

_RESPONSE = 0.07  # s that the path takes to follow the steering
_SWERVE = 0.55  # the share of the way to the arc that just misses an edge
_NEAREST_EDGE = 4.0  # m ahead
_SLOWEST = 6.0  # m/s


@dataclass(slots=True)
class CarOutlook:
    """The road and the line, as seen from a car."""

    course: Course
    line: Line
    sample: int
    position: LPoint3
    heading: float
    """Of its travel, in radians."""
    speed: float
    past_sample: float = field(init=False)
    """Metres. The sample is measured less often than the car moves."""

    def __post_init__(self) -> None:
        course, at = self.course, self.sample
        east, north = self.position.x - course.x[at], self.position.y - course.y[at]
        along = east * course.left_y[at] - north * course.left_x[at]
        self.past_sample = clamp(along, -3 * course.step, 3 * course.step)

    @property
    def bank_share(self) -> float:
        """0..1: how much a bowl or a wall helps it here."""
        return min(self.course.bank_gain(self.sample, self.line.offsets[self.sample]) - 1, 1.0)

    def ahead(self, seconds: float, metres: float = 0.0) -> int:
        steps = (self.speed * seconds + metres + self.past_sample) / self.course.step
        return self.course.shifted(self.sample, round(steps))

    def bend_in(self, seconds: float) -> float:
        return self.line.curvatures[self.ahead(seconds)]

    def arc_to_edge(self, side: int, seconds: float, room: float) -> float:
        """The curvature that brings it to `room` metres from an edge, so far ahead. +1 is the left."""
        sample = self.ahead(seconds, _NEAREST_EDGE)
        edge = self.course.point(sample, side * (self.course.half_widths[sample] - room))
        return arc(edge - self.position, self.heading)

    def arc_along_line(self, target: int) -> float:
        """The curvature with which a car that is right on the line would reach it again at `target`."""
        course, line, at, past = self.course, self.line, self.sample, self.past_sample
        heading = line.headings[at]
        start = course.point(at, line.offsets[at]) + LVector3(math.cos(heading), math.sin(heading), 0) * past
        return arc(course.point(target, line.offsets[target]) - start, heading + line.curvatures[at] * past)


@dataclass(slots=True)
class Temper:
    """How its driver takes this part of the road. The defaults are the best AI's."""

    daring: float = 1.0
    eagerness: float = 1.0
    """Times the demand that it sees in a bend. With 0 it never drifts."""
    refires: bool = True
    """Whether it fires a full charge in the middle of a corner, and drifts again."""


def plan_car(
    car: Vehicle, pilot: CarPilotSpec, road: CarOutlook, target: int, aim: Aim, travel: Travel, temper: Temper
) -> Aim:
    """`aim` comes with the arc to the sample `target`, and the speed of the line."""
    # That arc alone would cut every corner. What it has beyond the line's own says how far off the car is.
    error = aim.curvature - road.arc_along_line(target)
    correction = pilot.drift_correction if car.state.drift.hold else pilot.grip_correction
    # On a bank it turns on time, having grip to spare.
    tightening = lerp(pilot.tightening, 1.0, road.bank_share) if road.bank_share else pilot.tightening
    following = road.bend_in(_RESPONSE) * tightening + error * correction
    curvature = _off_the_edges(pilot, road, following)
    speed = min(aim.speed, _safe_speed(car, pilot, road, 1 if curvature > 0 else -1, travel.slip, temper))
    side = _drift_side(car, pilot, road, curvature, error + curvature - following, temper)
    return aim._replace(curvature=curvature, speed=speed, side=side)


def _off_the_edges(pilot: CarPilotSpec, road: CarOutlook, curvature: float) -> float:
    for side in (-1, 1):
        to_edge = road.arc_to_edge(side, pilot.swerve_time, pilot.swerve_room)
        if (curvature - to_edge) * side > 0:
            curvature = lerp(curvature, to_edge, _SWERVE)
    return curvature


def _safe_speed(
    car: Vehicle, pilot: CarPilotSpec, road: CarOutlook, side: int, slip: float, temper: Temper
) -> float:
    """The most at which it can still turn to `side` inside the outer edge, from where it really is."""
    spec, speed = car.spec, math.inf
    omega = max(spec.omega_max_drift if temper.eagerness else 0.0, spec.omega_max)
    swinging = 1 - clamp(side * slip / FULL_ANGLE, 0.0, 1.0) if temper.eagerness else 0.0
    force = omega * spec.corner_speed * pilot.watch_daring * (1 - pilot.swing_caution * swinging)
    for seconds in (pilot.watch_time / 2, pilot.watch_time):
        needed = side * road.arc_to_edge(-side, seconds, pilot.watch_room)
        if needed > 0:
            grip = road.line.grips[road.ahead(seconds * 2 / 3)]
            speed = min(speed, math.sqrt(force * grip * temper.daring / needed))
    return max(speed, _SLOWEST)


def _drift_side(
    car: Vehicle, pilot: CarPilotSpec, road: CarOutlook, curvature: float, error: float, temper: Temper
) -> int:
    """+1 is left. 0 is grip, or the counter-steer that ends a drift and fires its boost."""
    spec, drift, charged = car.spec, car.state.drift, car.state.boost.charge >= 1
    speed, grip = max(road.speed, 2.0), road.line.grips[road.sample]
    in_grip = fastest_turn(spec, spec.omega_max, speed, grip) / speed
    in_drift = fastest_turn(spec, spec.omega_max_drift, speed, grip) / speed
    if in_drift <= in_grip:
        return 0
    scale = temper.eagerness / in_grip / (1 + pilot.loose_demand * (1 - grip))
    entering = (road.bend_in(pilot.entry_lead) + error * pilot.entry_correction) * scale
    side = 1 if entering > 0 else -1
    if abs(entering) <= pilot.entry_demand or curvature * side < -pilot.overlap * in_grip:
        side = 0
    if not drift.hold:
        return side
    leaving = (road.bend_in(pilot.exit_lead) + error * pilot.exit_correction) * scale * drift.side
    goes_on = side == drift.side or leaving > pilot.exit_demand - (0.0 if charged else pilot.patience)
    fires = (
        charged
        and temper.refires
        and road.bank_share < 1
        and curvature * drift.side < pilot.refire * in_drift
    )
    # Even a change of side begins with a counter-steer: the nose swings as fast, and the boost fires.
    return drift.side if goes_on and not fires and not drift.countered else 0
