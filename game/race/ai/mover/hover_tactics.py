"""How the AI races a hover craft: it carves the corners and the air, and keeps off buoys and sandbanks."""

import math

from game.physics import MovementDriver
from game.physics.moves.carve import SLOWEST_CARVE
from game.physics.scalars import clamp
from game.race.ai.mover.carve_model import Carving, flight_time
from game.race.ai.mover.carve_plan import CarvePlan
from game.race.ai.mover.line import clearance_of
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.road.corridor import SNAGS, way_past
from game.race.road.course import LINE_MARGIN

_FORESIGHT = 1.6  # s
_OFF_THE_PLAN = 0.15  # s by which a carve may turn out worse than planned, and still be started
_STRETCH = 40  # samples over which a pilot that misses a carve goes without


def plan_hover(craft: MovementDriver, outlook: CourseAhead) -> Tactic:
    tactic, plan, carve = Tactic(*_clear_lanes(craft, outlook)), outlook.line.carves, craft.state.carve
    if plan is None or outlook.speed < SLOWEST_CARVE:
        return tactic
    if not carve.side:
        return tactic._replace(carve=_side_to_start(craft, outlook, plan))
    boost = craft.state.boost
    so_far = _new_carve(craft, outlook, carve.side)._replace(
        charge=boost.charge, wind_up=carve.wind_up, age=carve.age, boost=boost.time_left
    )
    holds = plan.should_hold(_ahead(outlook, craft.spec.pilot.exit_lead), so_far)
    return tactic._replace(carve=carve.side * holds)


def _side_to_start(craft: MovementDriver, outlook: CourseAhead, plan: CarvePlan) -> int:
    """The plan supposes that it is on its line, so it tries the carve from where it really is."""
    state, sample, pilot = craft.state, outlook.here.sample, craft.spec.pilot
    surge_left = plan.surge_left(state.boost.time_left, state.surge)
    if state.airborne:
        side = 1 if outlook.line.curvatures[_ahead(outlook, _flight(craft, outlook))] > 0 else -1
    else:
        side = plan.side_to_start(_ahead(outlook, pilot.entry_lead), surge_left)
    if not (side and outlook.does_well(sample // _STRETCH)):
        return 0
    gain = plan.gain(sample, surge_left, _new_carve(craft, outlook, side))
    return side if gain > (pilot.air_gain if state.airborne else -_OFF_THE_PLAN) else 0


def _new_carve(craft: MovementDriver, outlook: CourseAhead, side: int) -> Carving:
    course, here, offsets = outlook.course, outlook.here, outlook.line.offsets
    before, after = (course.shifted(here.sample, step) for step in (-1, 1))
    along = course.point(after, offsets[after]) - course.point(before, offsets[before])
    velocity = craft.body.get_linear_velocity()
    overturn = side * math.atan2(along.cross(velocity).z, along.xy.dot(velocity.xy))
    room = max(course.half_widths[here.sample] - LINE_MARGIN, abs(offsets[here.sample]))
    inside = side * (here.offset - clamp(offsets[here.sample] + outlook.lane, -room, room))
    return Carving(side, outlook.speed, flight=_flight(craft, outlook), overturn=overturn, inside=inside)


def _ahead(outlook: CourseAhead, seconds: float) -> int:
    return outlook.course.shifted(outlook.here.sample, round(seconds * outlook.speed / outlook.course.step))


def _flight(craft: MovementDriver, outlook: CourseAhead) -> float:
    """Seconds until its pods would find level water."""
    if not craft.state.airborne:
        return 0.0
    spec, height = craft.spec, craft.position.z - outlook.course.z[outlook.here.sample]
    return flight_time(craft.body.get_linear_velocity().z, height - spec.ride_height - spec.leg_reach)


def _clear_lanes(craft: MovementDriver, outlook: CourseAhead) -> tuple[float, float]:
    """The line misses every snag. A lane beside it, to pass someone, must miss those ahead too."""
    course, here, offsets = outlook.course, outlook.here, outlook.line.offsets
    low, high = -math.inf, math.inf
    for part in course.parts_between(here.along, here.along + _FORESIGHT * outlook.speed):
        if part.kind in SNAGS:
            there = offsets[course.shifted(here.sample, round(max(part.start - here.along, 0) / course.step))]
            least, most = way_past(part, clearance_of(craft.spec))
            low, high = max(low, min(least - there, 0)), min(high, max(most - there, 0))
    return offsets[outlook.target] + low, offsets[outlook.target] + high
