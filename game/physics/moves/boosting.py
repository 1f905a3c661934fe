"""How any move charges the boost, spends it and loses it; and the push of a boost or a slipstream."""

from typing import Any

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.physics.chassis import Chassis
from game.physics.ground import SEES_HULLS, VEHICLE_TAG, cast_ray
from game.physics.scalars import clamp, easing

_SLOWEST, _FULL_SPEED = 14.0, 24.0  # m/s at which a slipstream starts, and has its full pull
_REACH = 0.9  # s of travel that a slipstream reaches back
_SLIPSTREAM_RATE = 2.5  # 1/s


def charge(vehicle: Chassis[Any, Any], quality: float, dt: float) -> None:
    """`quality` is 1 for the move at its best."""
    spec, boost, before = vehicle.spec.boost, vehicle.state.boost, vehicle.state.boost.stage
    if spec.acceleration:
        boost.charge = min(boost.charge + quality * dt / spec.charge_time, 1.0)
    if boost.stage > before:
        vehicle.emit("charge", boost.stage)


def spend_charge(vehicle: Chassis[Any, Any], stages_wasted: int = 0) -> None:
    vehicle.give_boost(vehicle.state.boost.stage - stages_wasted)
    vehicle.state.boost.charge = 0.0


def lose_charge(vehicle: Chassis[Any, Any]) -> None:
    if vehicle.state.boost.stage:
        vehicle.emit("charge", 0)
    vehicle.state.boost.charge = 0.0


def extra_push(vehicle: Chassis[Any, Any], world: BulletWorld, centre: LPoint3, dt: float) -> float:
    """The acceleration from the boost and the slipstream. Call it once in every step."""
    spec, state, found = vehicle.spec, vehicle.state, 0.0
    if spec.slipstream:
        velocity = vehicle.body.get_linear_velocity() - state.ground_velocity
        found = _shelter(world, centre, velocity, spec.size[1])
    state.slipstream += (found - state.slipstream) * easing(_SLIPSTREAM_RATE, dt)
    state.boost.time_left = max(state.boost.time_left - dt, 0.0)
    return float(spec.boost.acceleration * state.boost.strength + spec.slipstream * state.slipstream)


def _shelter(world: BulletWorld, centre: LPoint3, velocity: LVector3, length: float) -> float:
    """0..1: it grows with the speed, and with the nearness of a vehicle that is straight ahead."""
    speed = velocity.length()
    if speed < _SLOWEST:
        return 0.0
    start = centre + velocity * (length * 0.6 / speed)
    hit = cast_ray(world, start, start + velocity * _REACH, SEES_HULLS)
    if hit is None or not hit.node.has_tag(VEHICLE_TAG):
        return 0.0
    return clamp((speed - _SLOWEST) / (_FULL_SPEED - _SLOWEST), 0.0, 1.0) * min(2 * (1 - hit.fraction), 1.0)
