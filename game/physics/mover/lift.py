"""Holds a body up on its legs, leaning with the ground and into turns."""

import math
from dataclasses import dataclass

from panda3d.core import LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.ground import UP
from game.physics.mover.leg import Leg
from game.physics.mover.sensing import Footing, MoverInputs, MoverTravel
from game.physics.mover.state import MoverState
from game.physics.scalars import clamp, easing, lerp

_GROUND_RATE = 14.0  # 1/s at which its idea of the ground follows the feet
_BANK_RATE = 4.0  # 1/s
_SHARING_RATE = 3.0  # 1/s at which the legs' integrals even out
_FASTEST_RISE = 14.0  # m/s
# Two feet show no slope across their line, so the fit also counts the normals, with this weight in m².
_TRUST_IN_NORMALS = 0.3
_STEEPEST_NORMAL = 0.45


@dataclass(slots=True)
class Lift:
    """All the legs' pushes together, about the centre of mass."""

    force: LVector3
    torque: LVector3
    lean: LVector3
    """The up axis that the legs' lengths were chosen for."""


def hold_up(
    spec: MoverSpec,
    state: MoverState,
    inputs: MoverInputs,
    footing: Footing,
    travel: MoverTravel,
    frame: BodyFrame,
    dt: float,
) -> Lift:
    """Each standing leg's PID pushes toward the length that gives the wanted height and lean."""
    standing, count, spin = footing.standing, len(footing.standing), travel.spin
    for leg, found in zip(state.legs, footing.leg_hits, strict=True):
        leg.reach_for(found)
        if not standing or found.normal is None:
            leg.dangle(spec.leg_reach, dt)
    if not standing:
        state.gradient = state.rise = None
        return Lift(LVector3(), LVector3(), (UP + footing.right * inputs.effects.air_lean).normalized())

    middle = LVector3()
    for leg in standing:
        middle += leg.point
    middle /= count
    velocity = travel.world_velocity
    gradient = state.gradient = _smoothed_gradient(state.gradient, standing, middle, dt)
    rise = state.rise = _smoothed_rise(state.rise, standing, gradient.dot(velocity.xy), dt)
    wanted_bank = inputs.steering * (travel.ahead / spec.max_forward_speed) + 0.5 * inputs.strafe
    state.bank = lerp(state.bank, -spec.bank * clamp(wanted_bank, -1.0, 1.0), easing(_BANK_RATE, dt))
    tilt = gradient * spec.terrain_follow + footing.right.xy * math.tan(math.radians(state.bank))
    if inputs.effects.nose_dip:
        tilt -= footing.nose.xy * (inputs.effects.nose_dip / (spec.size[1] / 2))

    lift, slope_to_add = Lift(LVector3(), LVector3(), normal_of(tilt)), tilt - gradient
    mean_integral, sharing = sum(leg.pid.i for leg in standing) / count, easing(_SHARING_RATE, dt)
    tilt_x, tilt_y, upright, climb, turn = tilt.x, tilt.y, lift.lean.z, velocity.z, spin.z
    for leg in standing:
        # On uneven ground the legs cannot all be right, and would wind up against each other.
        leg.pid.i = lerp(leg.pid.i, mean_integral, sharing)
        arm = leg.start - frame.centre
        length = spec.ride_height + leg.position[2] / upright + slope_to_add.dot(arm.xy)
        # A tilted body that turns raises and lowers its hips. That is meant, so it is not damped.
        from_turning = (tilt_y * arm.x - tilt_x * arm.y) * turn
        lengthening = climb + spin.cross(arm).z - rise - from_turning
        push = UP * (leg.hold(spec.pid.leg, length, lengthening, dt) * spec.mass / count)
        lift.force += push
        # Measured from the middle of the feet, as a walker shifts its weight over those that it has.
        lift.torque += (leg.start - middle).cross(push)
    return lift


def gradient_of(normal: LVector3) -> LVector2:
    """Rise per metre along X and Y."""
    return LVector2(-normal.x, -normal.y) / max(normal.z, _STEEPEST_NORMAL)


def normal_of(gradient: LVector2) -> LVector3:
    return LVector3(-gradient.x, -gradient.y, 1).normalized()


def _smoothed_gradient(before: LVector2 | None, legs: list[Leg], middle: LVector3, dt: float) -> LVector2:
    """The least-squares plane through the feet, whose mean is `middle`. It sees stairs as a slope."""
    normal = LVector3()
    xx = yy = _TRUST_IN_NORMALS
    xy = xz = yz = 0.0
    for leg in legs:
        offset = leg.point - middle
        x, y, z = offset.x, offset.y, offset.z
        xx, xy, yy, xz, yz = xx + x * x, xy + x * y, yy + y * y, xz + x * z, yz + y * z
        normal += leg.normal
    guess = gradient_of(normal.normalized()) * _TRUST_IN_NORMALS
    xz, yz = xz + guess.x, yz + guess.y
    fitted = LVector2(xz * yy - yz * xy, yz * xx - xz * xy) / (xx * yy - xy * xy)
    return fitted if before is None else before + (fitted - before) * easing(_GROUND_RATE, dt)


def _smoothed_rise(before: float | None, standing: list[Leg], by_slope: float, dt: float) -> float:
    """On landing the feet have no last height to compare with, so the slope's own rise stands in."""
    rises = [leg.rise for leg in standing if leg.rise is not None]
    if before is None or not rises:
        return clamp(by_slope, -_FASTEST_RISE, _FASTEST_RISE)
    measured = clamp(sum(rises) / len(rises) / dt, -_FASTEST_RISE, _FASTEST_RISE)
    return lerp(before, measured, easing(_GROUND_RATE, dt))
