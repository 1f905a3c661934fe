"""The controls that make a car follow a curvature at a speed: into a drift, and out on the boost."""

import math

from game.physics import Vehicle
from game.physics.car.cornering import FULL_ANGLE, NEUTRAL_LINE, fastest_turn, omega_in_grip
from game.physics.controls import Controls
from game.physics.scalars import clamp, lerp
from game.race.ai.steering import Aim, Travel, limited
from game.race.ai.style import Style

LIGHTEST_THROTTLE = 0.12  # any less would count as a lift
FEATHERED = 0.28  # throttle that does not count as pressing again
_STARTING = 0.3  # steering that starts a drift with the handbrake
NO_KICK = 0.44  # steering that starts none after a lift
_HOLDING, _COUNTER_STEER = 0.05, 0.9  # the least steering into a drift, and against one
_FADED = 0.3  # of a drift's hold
_SLIDING = 0.1  # radians
_WAY_ROUND = 0.8  # radians


def drive_car(car: Vehicle, aim: Aim, speed: float, slip: float) -> Controls:
    """`slip` is in radians, from the travel to the nose."""
    drift, left, handbrake = car.state.drift, _steering(car, aim, max(speed, 2.0), slip), False
    side = aim.side if speed > car.spec.drift.min_speed + 1 else 0
    if side and (side != drift.side or drift.hold < _FADED):
        left, handbrake = side * max(left * side, _STARTING), True
    elif side:
        left = side * max(left * side, _HOLDING)
        handbrake = drift.throttle < aim.flair and left * side > _STARTING
    elif drift.hold:
        left = -drift.side * max(_COUNTER_STEER, -left * drift.side) if aim.tidy else 0.0
    pedal = _pedal(aim, speed)
    if drift.may_link and left * side <= 0 and abs(left) > NO_KICK:
        # Pressing again so soon after a lift would start a drift, so the throttle or the steering gives way.
        if drift.kick or (pedal > FEATHERED and (drift.hold or abs(left) < 0.8)):
            left = clamp(left, -NO_KICK, NO_KICK)
        else:
            pedal = min(pedal, FEATHERED)
    steering = -clamp(left, -1.0, 1.0)
    return Controls(max(pedal, 0.0), clamp(-pedal, 0.0, 1.0), float(handbrake), steering=steering)


def _steering(car: Vehicle, aim: Aim, speed: float, slip: float) -> float:
    """To the left, for the aim's curvature. It undoes the car's own rules for grip and for a drift."""
    spec, drift, turn = car.spec, car.state.drift, aim.curvature * speed
    if not drift.hold and slip * drift.side < _SLIDING:
        return turn / fastest_turn(spec, omega_in_grip(spec, aim.grip), speed, aim.grip)
    depth = clamp(slip * drift.side / FULL_ANGLE, 0.0, 1.0)
    tightest = fastest_turn(spec, lerp(spec.omega_max, spec.omega_max_drift, depth), speed, aim.grip)
    share = turn * drift.side / tightest - NEUTRAL_LINE * depth
    return drift.side * share / lerp(1.0, 1 - NEUTRAL_LINE if share > 0 else NEUTRAL_LINE, depth)


def _pedal(aim: Aim, speed: float) -> float:
    pedal = clamp((aim.speed - speed) * 1.5 + 0.8, -1.0, 1.0)
    return LIGHTEST_THROTTLE if -0.3 < pedal < LIGHTEST_THROTTLE else pedal


class CarSteering:
    def follow(self, body: Vehicle, aim: Aim, travel: Travel, style: Style) -> Controls:
        return limited(
            drive_car(body, aim, travel.speed if travel.forward else 0.0, travel.slip), style.power
        )

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        """It swings its nose past its target, toward the road, or it would hit the same tree again."""
        swing = travel.bearing - math.copysign(_WAY_ROUND, travel.offset)
        return Controls(brake=0.7, steering=math.copysign(1, swing))
