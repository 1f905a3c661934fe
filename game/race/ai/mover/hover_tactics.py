"""How the AI races a hover craft: it carves the corners and the air, and keeps off buoys and sandbanks."""

import math

from game.physics import MovementDriver
from game.physics.moves.carve import BEST_TURN, LEAST_STEERING, WIND_UP
from game.race.ai.corners import CourseCorner
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.road.corridor import way_past

_FORESIGHT = 1.6  # s
_EXIT = math.radians(12)  # left of a corner when it lets a full charge go
_MARGIN = 0.6  # s of surge that a new carve must gain


def plan_hover(craft: MovementDriver, outlook: CourseAhead) -> Tactic:
    tactic, state = Tactic(*_clear_lanes(outlook)), craft.state
    if not craft.spec.carve.angle:
        return tactic
    if outlook.corner is not None:
        return tactic._replace(handbrake=_carves(craft, outlook, outlook.line.corners[outlook.corner]))
    parts = outlook.course.parts_between(outlook.here.along - 10, outlook.here.along)
    launch = next((part for part in parts if part.kind in ("wave", "ramp")), None)
    if state.carve.side:
        return tactic._replace(handbrake=state.boost.charge < 1 and (state.airborne or launch is not None))
    if state.airborne and launch and not state.boost.time_left and outlook.does_well(round(launch.start)):
        # It takes a touch of steering to swing the tail out.
        return tactic._replace(handbrake=True, steering=math.copysign(LEAST_STEERING, outlook.here.offset))
    return tactic


def _carves(craft: MovementDriver, outlook: CourseAhead, corner: CourseCorner) -> bool:
    """A carve ends a surge, so it waits until the rest of the corner will just earn a longer one."""
    course, boost, side = outlook.course, craft.state.boost, craft.state.carve.side
    samples = range(
        outlook.here.sample, outlook.here.sample + (corner.last - outlook.here.sample) % course.count
    )
    to_turn = corner.side * course.step * sum(outlook.line.curvatures[at % course.count] for at in samples)
    if side:
        return side == corner.side and not (boost.charge >= 1 and to_turn < _EXIT)
    charge = (to_turn - WIND_UP) / (BEST_TURN * craft.spec.boost.charge_time)
    worth_it = not boost.time_left or (
        charge < 1.2 and charge * craft.spec.boost.time > boost.time_left + _MARGIN
    )
    return worth_it and outlook.does_well(corner.first)


def _clear_lanes(outlook: CourseAhead) -> tuple[float, float]:
    """The line misses every snag. A lane beside it, to pass someone, must miss those ahead too."""
    course, here, offsets = outlook.course, outlook.here, outlook.line.offsets
    low, high = -math.inf, math.inf
    for part in course.parts_between(here.along, here.along + _FORESIGHT * outlook.speed):
        if part.kind in ("boom", "sandbank"):
            there = offsets[course.shifted(here.sample, round(max(part.start - here.along, 0) / course.step))]
            least, most = way_past(part)
            low, high = max(low, min(least - there, 0)), min(high, max(most - there, 0))
    return offsets[outlook.target] + low, offsets[outlook.target] + high
