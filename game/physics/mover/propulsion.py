"""The level force that moves a walker or a hover craft: two speed ramps, and what the ground allows."""

import math

from panda3d.core import LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.ground import GRAVITY
from game.physics.mover.sensing import Footing, Inputs
from game.physics.mover.state import MoverState
from game.physics.scalars import clamp, easing, lerp

WADING_DEPTH = 1.1
"""The deepest water that a walker can cross, in ride heights."""

_EFFORT_RATE = 6.0  # 1/s
_SCRAPE_SPEED = 6.0  # m/s from which a wall slows it
_SCRAPE_DRAG = 0.5  # 1/s
_SLOPE_MARGIN = 3.0  # degrees past `max_slope` over which it loses its footing


def propel(
    spec: MoverSpec,
    state: MoverState,
    inputs: Inputs,
    footing: Footing,
    velocity: LVector3,
    yaw_rate: float,
    dt: float,
) -> LVector3:
    """The drive's acceleration. `velocity` and `yaw_rate` are relative to the ground."""
    nose, right, gradient = footing.nose, footing.right, state.gradient or LVector2()
    ahead, aside = velocity.dot(nose), velocity.dot(right)
    forward = inputs.forward * (spec.max_forward_speed if inputs.forward > 0 else spec.max_backward_speed)
    strafe = inputs.strafe * spec.max_sideways_speed
    share = _speed_share(spec, footing, gradient.dot((nose * forward + right * strafe).xy.normalized()))
    lengthways, sideways = (spec.max_backward_speed, spec.max_forward_speed), (spec.max_sideways_speed,) * 2
    push = nose * state.forward.update(spec, forward * share, ahead, lengthways, dt)
    push += right * state.sideways.update(spec, strafe * share, aside, sideways, dt)
    effort = min(push.length() / max(spec.pid.accelerate.limit, 1), 1)
    state.effort = lerp(state.effort, effort, easing(_EFFORT_RATE, dt))

    # A fast turn needs more force than the PIDs' clamp allows, so this turns the velocity with the body.
    turn = yaw_rate * spec.turn_grip * dt
    push += (nose * ahead + right * aside) * ((math.cos(turn) - 1) / dt)
    push += (nose * aside - right * ahead) * (math.sin(turn) / dt)
    if state.scrape.time_left and velocity.length() > _SCRAPE_SPEED:
        push -= velocity * _SCRAPE_DRAG
    return push + _sliding_back(spec, gradient, push)


def coast(state: MoverState, footing: Footing, velocity: LVector3) -> None:
    """In the air the ramps follow the real speed, so that they take up from it on landing."""
    state.forward.coast(velocity.dot(footing.nose))
    state.sideways.coast(velocity.dot(footing.right))


def is_out_of_depth(spec: MoverSpec, water_depth: float) -> bool:
    return water_depth > WADING_DEPTH * spec.ride_height and not spec.traits.floats


def _speed_share(spec: MoverSpec, footing: Footing, grade: float) -> float:
    """The share of its top speed that slope, rubble and water leave. `grade` is along the wanted way."""
    if is_out_of_depth(spec, footing.water_depth):
        return 0.0
    share = 1 / math.hypot(1, grade) / (1 + 0.8 * max(grade, 0.0) ** 2)
    on_rock = sum(leg.surface == "rock" for leg in footing.standing) / len(footing.standing)
    share *= lerp(1, spec.rock_grip, min(2 * on_rock, 1.0))
    if not spec.traits.floats:
        share *= 1 - 0.5 * footing.water_depth / spec.ride_height
    return share


def _sliding_back(spec: MoverSpec, gradient: LVector2, push: LVector3) -> LVector3:
    """On ground steeper than `max_slope`, cancels the push uphill and adds gravity's pull downhill."""
    slope = math.degrees(math.atan(gradient.length()))
    too_steep = clamp((slope - spec.max_slope) / _SLOPE_MARGIN, 0.0, 1.0)
    if not too_steep:
        return LVector3()
    uphill = LVector3(gradient.normalized(), 0)
    return uphill * (-too_steep * (max(push.dot(uphill), 0.0) + GRAVITY * min(gradient.length(), 2)))
