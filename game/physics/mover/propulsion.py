"""The level force that moves a walker or a hover craft: two speed ramps, and what the ground allows."""

import math

from panda3d.core import LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.ground import GRAVITY
from game.physics.mover.sensing import Footing, MoverInputs, MoverTravel
from game.physics.mover.state import MoverState
from game.physics.scalars import clamp, easing, lerp

SURGE_FADE = 5.0  # m/s² at which the extra speed from a boost dies away
_WADING_DEPTH = 1.1  # ride heights: the deepest water that a walker can cross
_EFFORT_RATE = 6.0  # 1/s
_SCRAPE_SPEED = 6.0  # m/s from which a wall slows it
_SCRAPE_DRAG = 0.5  # 1/s
_SLOPE_MARGIN = 3.0  # degrees past `max_slope` over which it loses its footing


def propel(
    spec: MoverSpec, state: MoverState, inputs: MoverInputs, footing: Footing, travel: MoverTravel, dt: float
) -> LVector3:
    """The drive's acceleration on the ground."""
    nose, right, gradient = footing.nose, footing.right, state.gradient or LVector2()
    forward, strafe = _wanted_speeds(spec, inputs)
    share = _speed_share(spec, footing, gradient.dot((nose * forward + right * strafe).xy.normalized()))
    lengthways, sideways = (spec.max_backward_speed, spec.max_forward_speed), (spec.max_sideways_speed,) * 2
    push = nose * state.forward.update(spec, forward * share, travel.ahead, lengthways, dt)
    push += right * state.sideways.update(spec, strafe * share, travel.aside, sideways, dt)
    if 0 < travel.ahead < forward * share:
        push += nose * inputs.effects.push
    effort = min(push.length() / max(spec.pid.accelerate.limit, 1), 1)
    state.effort = lerp(state.effort, effort, easing(_EFFORT_RATE, dt))

    # A fast turn needs more force than the PIDs' clamp allows, so this turns the velocity with the body.
    push += _turning(footing, travel, spec.turn_grip, dt)
    if state.scrape.time_left and travel.velocity.length() > _SCRAPE_SPEED:
        push -= travel.velocity * _SCRAPE_DRAG
    return push + _sliding_back(spec, gradient, push)


def coast(
    spec: MoverSpec, state: MoverState, inputs: MoverInputs, footing: Footing, travel: MoverTravel, dt: float
) -> LVector3:
    """The acceleration in the air. The ramps follow the real speed, to take up from it on landing."""
    state.forward.coast(travel.ahead)
    state.sideways.coast(travel.aside)
    push = _turning(footing, travel, spec.air_grip, dt)
    if spec.boost.acceleration and travel.ahead > spec.max_forward_speed + inputs.effects.surge:
        # Or hopping would keep a boost's speed for ever.
        push -= footing.nose * SURGE_FADE
    return push


def _wanted_speeds(spec: MoverSpec, inputs: MoverInputs) -> tuple[float, float]:
    """Forward and to the right, on good ground."""
    top = spec.max_forward_speed + inputs.effects.surge if inputs.forward > 0 else spec.max_backward_speed
    forward, strafe = inputs.forward * top, inputs.strafe * spec.max_sideways_speed
    share = inputs.effects.speed_share
    if spec.even_diagonal and forward and strafe:
        share *= max(abs(forward), abs(strafe)) / math.hypot(forward, strafe)
    return forward * share, strafe * share


def _turning(footing: Footing, travel: MoverTravel, grip: float, dt: float) -> LVector3:
    """The acceleration that turns the velocity by the share `grip` of the body's turn, and keeps its size."""
    nose, right, ahead, aside = footing.nose, footing.right, travel.ahead, travel.aside
    turn = travel.yaw_rate * grip * dt
    along = (nose * ahead + right * aside) * ((math.cos(turn) - 1) / dt)
    return along + (nose * aside - right * ahead) * (math.sin(turn) / dt)


def is_out_of_depth(spec: MoverSpec, water_depth: float) -> bool:
    return water_depth > _WADING_DEPTH * spec.ride_height and not spec.traits.floats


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
