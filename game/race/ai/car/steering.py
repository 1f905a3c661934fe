"""The controls that make a car follow a curvature at a speed: into a drift, and out on the boost."""

import math

from game.physics import Vehicle
from game.physics.car.cornering import NEUTRAL_LINE, fastest_turn
from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.ai.steering import Aim, Travel, limited
from game.race.ai.style import Style

_LIGHTEST_THROTTLE = 0.12  # any less would count as a lift
_FEATHERED = 0.28  # throttle that does not count as pressing again
_STARTING = 0.3  # steering that starts a drift with the handbrake
_NO_KICK = 0.44  # steering that starts none after a lift
_COUNTER_STEER = 0.6
_GRIP_WILL_DO, _RUNNING_WIDE = 0.7, 1.35  # times the fastest turn in grip
_WAY_ROUND = 0.8  # radians


def drive_car(car: Vehicle, aim: Aim, speed: float) -> Controls:
    spec, drift, pace = car.spec, car.state.drift, max(speed, 2.0)
    turn, in_grip = aim.curvature * pace, fastest_turn(spec, spec.omega_max, pace, aim.grip)
    left = lock = turn / in_grip
    side, handbrake = _wanted_side(car, aim, speed, lock), 0.0
    if drift.side and drift.hold:
        share = turn * drift.side / fastest_turn(spec, spec.omega_max_drift, pace, aim.grip) - NEUTRAL_LINE
        left = drift.side * share / (1 - NEUTRAL_LINE if share > 0 else NEUTRAL_LINE)
    if side and (side != drift.side or drift.hold < 0.3):
        left, handbrake = side * max(left * side, _STARTING), 1.0
    elif side:
        # Steering against the drift would end it.
        left = side * max(left * side, -0.1)
    elif drift.hold and (drift.countered or lock * drift.side < _GRIP_WILL_DO):
        left = -drift.side * _COUNTER_STEER if aim.tidy else 0.0
    pedal = _pedal(aim, speed)
    if not side and abs(lock) > _RUNNING_WIDE:
        pedal = min(pedal, _RUNNING_WIDE + 0.3 - abs(lock))
    if drift.may_link and left * side <= 0 and abs(left) > _NO_KICK:
        # Pressing again so soon after a lift would start a drift, so the throttle or the steering gives way.
        if drift.kick or (pedal > _FEATHERED and (drift.hold or abs(left) < 0.8)):
            left = clamp(left, -_NO_KICK, _NO_KICK)
        else:
            pedal = min(pedal, _FEATHERED)
    return Controls(max(pedal, 0.0), clamp(-pedal, 0.0, 1.0), handbrake, steering=-clamp(left, -1.0, 1.0))


def _wanted_side(car: Vehicle, aim: Aim, speed: float, lock: float) -> int:
    """`lock` is the steering that grip would need."""
    if speed < car.spec.drift.min_speed + 1:
        return 0
    drift = car.state.drift
    # It puts off the next drift while it still has to turn hard the other way.
    if aim.side and lock * aim.side > -0.6:
        return aim.side
    # A new drift, only to get back on the line, would overshoot it and set off a weave.
    return drift.side if drift.hold and lock * drift.side > _RUNNING_WIDE else 0


def _pedal(aim: Aim, speed: float) -> float:
    pedal = clamp((aim.speed - speed) * 0.7 + 0.5, -1.0, 1.0)
    return _LIGHTEST_THROTTLE if -0.25 < pedal < _LIGHTEST_THROTTLE else pedal


class CarSteering:
    def follow(self, body: Vehicle, aim: Aim, travel: Travel, style: Style) -> Controls:
        controls = limited(drive_car(body, aim, travel.speed if travel.forward else 0.0), style.power)
        drift = body.state.drift
        shallow = drift.hold and drift.throttle < style.flair and -controls.steering * drift.side > _STARTING
        return controls._replace(handbrake=1.0) if shallow else controls

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        """It swings its nose past its target, toward the road, or it would hit the same tree again."""
        swing = travel.bearing - math.copysign(_WAY_ROUND, travel.offset)
        return Controls(brake=0.7, steering=math.copysign(1, swing))
