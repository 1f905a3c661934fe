"""How the AI races a hover craft: it carves the corners and the air, and keeps off buoys and sandbanks."""

import math

from game.physics import MovementDriver
from game.physics.boost import STAGES
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.physics.moves.carve import BEST_TURN, SLOWEST_CARVE, WOUND_UP
from game.race.ai.mover.carve_plan import CarvePlan, Carving, flight_time
from game.race.ai.mover.line import clearance_of
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.road.corridor import way_past

_FORESIGHT = 1.6  # s
_STRETCH = 40  # samples over which a pilot that misses a carve goes without


def plan_hover(craft: MovementDriver, outlook: CourseAhead) -> Tactic:
    tactic, plan, state = Tactic(*_clear_lanes(craft, outlook)), outlook.line.carves, craft.state
    if plan is None or outlook.speed < SLOWEST_CARVE or state.carve.ran_out:
        return tactic
    if not state.carve.side:
        return tactic._replace(carve=_side_to_start(craft, outlook, plan))
    if not state.airborne and _turn_to_next_stage(craft) < math.radians(craft.spec.pilot.overturn):
        lock = BEST_TURN / max(craft.spec.steer_force * TURN_PER_STEER_FORCE, BEST_TURN)
        return tactic._replace(carve=state.carve.side, least_turn=lock)
    carve, boost, flight = state.carve, state.boost, _flight(craft, outlook)
    carving = Carving(
        carve.side, outlook.speed, boost.charge, carve.wind_up, carve.age, boost.time_left, flight
    )
    holds = plan.should_hold(_ahead(outlook, craft.spec.pilot.exit_lead), carving)
    return tactic._replace(carve=carve.side * holds)


def _turn_to_next_stage(craft: MovementDriver) -> float:
    """In radians. Infinite if there is none, or no time for it."""
    spec, carve, boost = craft.spec, craft.state.carve, craft.state.boost
    charge = (boost.stage + 1) / STAGES - max(boost.charge, WOUND_UP)
    turn = carve.wind_up + charge * spec.boost.charge_time * BEST_TURN
    in_time = carve.age + turn / BEST_TURN < (spec.carve.time or math.inf)
    return turn if in_time and boost.stage < STAGES and spec.boost.acceleration else math.inf


def _side_to_start(craft: MovementDriver, outlook: CourseAhead, plan: CarvePlan) -> int:
    state, here, pilot = craft.state, outlook.here, craft.spec.pilot
    if not outlook.does_well(here.sample // _STRETCH):
        return 0
    surge_left = plan.surge_left(state.boost.time_left, state.surge)
    if not state.airborne:
        return plan.side_to_start(_ahead(outlook, pilot.entry_lead), surge_left)
    flight = _flight(craft, outlook)
    side = 1 if outlook.line.curvatures[_ahead(outlook, flight)] > 0 else -1
    return side * plan.is_worth_starting(here.sample, surge_left, Carving(side, outlook.speed, flight=flight))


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
        if part.kind in ("boom", "sandbank"):
            there = offsets[course.shifted(here.sample, round(max(part.start - here.along, 0) / course.step))]
            least, most = way_past(part, clearance_of(craft.spec))
            low, high = max(low, min(least - there, 0)), min(high, max(most - there, 0))
    return offsets[outlook.target] + low, offsets[outlook.target] + high
