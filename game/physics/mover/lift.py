"""Holds a body up on its legs, leaning with the ground and into turns."""

import math
from dataclasses import dataclass

from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.body import Frame
from game.physics.ground import UP
from game.physics.mover.leg import Leg
from game.physics.mover.sensing import Footing, Inputs
from game.physics.mover.stance import fit_gradient, leaning, normal_of
from game.physics.mover.state import MoverState
from game.physics.scalars import clamp, easing, lerp

_GROUND_RATE = 14.0  # 1/s at which its idea of the ground follows the feet
_BANK_RATE = 4.0  # 1/s
_SHARING_RATE = 3.0  # 1/s at which the legs' integrals even out
_FASTEST_RISE = 14.0  # m/s
_DIP = 0.28  # of the ride height: how far a stumble drops its nose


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
    inputs: Inputs,
    footing: Footing,
    body: BulletRigidBodyNode,
    frame: Frame,
    dt: float,
) -> Lift:
    """Each standing leg's PID pushes toward the length that gives the wanted height and lean."""
    standing, count = footing.standing, len(footing.standing)
    velocity, spin = body.get_linear_velocity(), body.get_angular_velocity()
    middle = LVector3()
    for leg in standing:
        middle += leg.point
    middle /= count
    gradient = state.gradient = _smoothed_gradient(state.gradient, standing, middle, dt)
    rise = state.rise = _smoothed_rise(state.rise, standing, gradient.dot(velocity.xy), dt)
    pace = (velocity - state.ground_velocity).dot(footing.nose) / spec.max_forward_speed
    wanted_bank = -spec.bank * clamp(inputs.steering * pace + 0.5 * inputs.strafe, -1.0, 1.0)
    state.bank = lerp(state.bank, wanted_bank, easing(_BANK_RATE, dt))
    tilt = leaning(gradient * spec.terrain_follow, footing.right, state.bank)
    if state.stumbling and spec.stumble.time:
        dip = _DIP * spec.ride_height * math.sin(math.pi * min(state.stumbling / spec.stumble.time, 1.0))
        tilt -= footing.nose.xy * (dip / (spec.size[1] / 2))

    lift = Lift(LVector3(), LVector3(), normal_of(tilt))
    mean_integral = sum(leg.pid.i for leg in standing) / count
    for leg in standing:
        # On uneven ground the legs cannot all be right, and would wind up against each other.
        leg.pid.i = lerp(leg.pid.i, mean_integral, easing(_SHARING_RATE, dt))
        arm = leg.start - frame.centre
        length = spec.ride_height + leg.position[2] / lift.lean.z + (tilt - gradient).dot(arm.xy)
        # A tilted body that turns raises and lowers its hips. That is meant, so it is not damped.
        from_turning = (tilt.y * arm.x - tilt.x * arm.y) * spin.z
        lengthening = velocity.z + spin.cross(arm).z - rise - from_turning
        push = UP * (leg.hold(spec.pid.leg, length, lengthening, dt) * spec.mass / count)
        lift.force += push
        # Measured from the middle of the feet, as a walker shifts its weight over those that it has.
        lift.torque += LVector3(leg.start - middle).cross(push)
    return lift


def _smoothed_gradient(before: LVector2 | None, standing: list[Leg], middle: LVector3, dt: float) -> LVector2:
    fitted = fit_gradient(standing, middle)
    return fitted if before is None else before + (fitted - before) * easing(_GROUND_RATE, dt)


def _smoothed_rise(before: float | None, standing: list[Leg], by_slope: float, dt: float) -> float:
    """On landing the feet have no last height to compare with, so the slope's own rise stands in."""
    rises = [leg.rise for leg in standing if leg.rise is not None]
    if before is None or not rises:
        return clamp(by_slope, -_FASTEST_RISE, _FASTEST_RISE)
    measured = clamp(sum(rises) / len(rises) / dt, -_FASTEST_RISE, _FASTEST_RISE)
    return lerp(before, measured, easing(_GROUND_RATE, dt))
