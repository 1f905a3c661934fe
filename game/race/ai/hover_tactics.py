"""How the AI races a hover craft: it carves the corners and the air, and keeps off buoys and sandbanks."""

import math

from game.physics import MovementDriver
from game.physics.mover.carve import LEAST_STEERING
from game.race.ai.tactics import Outlook, Tactic
from game.race.corridor import way_past

_FORESIGHT = 1.6  # s


def plan_hover(craft: MovementDriver, outlook: Outlook) -> Tactic:
    tactic, state = Tactic(*_clear_lanes(outlook)), craft.state
    if not craft.spec.carve.angle or state.boost.charge >= 1:
        return tactic
    if outlook.corner is not None:
        return tactic._replace(handbrake=outlook.does_well(outlook.line.corners[outlook.corner].first))
    parts = outlook.course.parts_between(outlook.here.along - 10, outlook.here.along)
    launch = next((part for part in parts if part.kind in ("wave", "ramp")), None)
    if state.carve.side:
        return tactic._replace(handbrake=state.airborne or launch is not None)
    if state.airborne and launch and outlook.does_well(round(launch.start)):
        # It takes a touch of steering to swing the tail out.
        return tactic._replace(handbrake=True, steering=math.copysign(LEAST_STEERING, outlook.here.offset))
    return tactic


def _clear_lanes(outlook: Outlook) -> tuple[float, float]:
    """The line misses every snag. A lane beside it, to pass someone, must miss those ahead too."""
    course, here, offsets = outlook.course, outlook.here, outlook.line.offsets
    low, high = -math.inf, math.inf
    for part in course.parts_between(here.along, here.along + _FORESIGHT * outlook.speed):
        if part.kind in ("boom", "sandbank"):
            there = offsets[course.shifted(here.sample, round(max(part.start - here.along, 0) / course.step))]
            least, most = way_past(part)
            low, high = max(low, min(least - there, 0)), min(high, max(most - there, 0))
    return offsets[outlook.target] + low, offsets[outlook.target] + high
