"""The controls that make a vehicle follow a curvature at a speed. Each controller needs its own."""

import math
from typing import Any, NamedTuple, Protocol

from game.physics import MovementDriver, Vehicle
from game.physics.car.vehicle import NEUTRAL_LINE, fastest_turn
from game.physics.controls import Controls
from game.physics.mover.movement_driver import TURN_PER_STEER_FORCE
from game.physics.scalars import clamp

_FEATHERED = 0.28  # throttle that does not count as pressing again after a lift


class Aim(NamedTuple):
    curvature: float
    """That the path should have now, positive to the left."""
    coming: float
    """The line's curvature a moment ahead."""
    speed: float
    grip: float
    showy: bool
    """Whether to drift wherever it can, and not only where it must."""


def drive_car(car: Vehicle, aim: Aim, speed: float) -> Controls:
    spec, drift = car.spec, car.state.drift
    pace = speed if speed > 2 else 2.0
    in_grip, turn = fastest_turn(spec, spec.omega_max, pace, aim.grip), aim.curvature * pace
    side, left = (1 if turn > 0 else -1), turn / in_grip
    if drift.side and drift.hold:
        share = turn * drift.side / fastest_turn(spec, spec.omega_max_drift, pace, aim.grip) - NEUTRAL_LINE
        left = drift.side * share / (1 - NEUTRAL_LINE if share > 0 else NEUTRAL_LINE)
    pedal = clamp((aim.speed - speed) * 0.7 + 0.5, -1.0, 1.0)
    if -0.25 < pedal < 0.12:
        pedal = 0.12
    threshold = 0.6 if aim.showy else 0.92
    needed = aim.coming * side * speed > threshold * in_grip and abs(turn) > threshold * 0.7 * in_grip
    # A flick to the other side, only to get back on the line, would overshoot it and set off a weave.
    running_wide = abs(turn) > 1.25 * in_grip and drift.side != -side
    if (needed or running_wide) and speed > spec.drift.min_speed + 1:
        if drift.side != side or not drift.hold:
            left = side * max(left * side, 0.5)
            if drift.lifted_for < 0.06 or drift.pressed:
                pedal = min(pedal, 0.0)
            elif drift.lifted_for < 0.9:
                pedal = 1.0
            else:
                return Controls(handbrake=1, brake=max(-pedal, 0), steering=-clamp(left, -1, 1))
    elif drift.lifted_for <= 1 and abs(left) > 0.4 and left * drift.side <= 0:
        pedal = min(pedal, _FEATHERED)
    if drift.kick and not needed and left * drift.side <= 0:
        left = clamp(left, -0.44, 0.44)
    throttle = pedal if pedal > 0 else 0.0
    return Controls(throttle, throttle - pedal, 0.0, 0.0, -clamp(left, -1.0, 1.0))


def drive_mover(mover: MovementDriver, aim: Aim, speed: float, slip: float) -> Controls:
    """`slip` is in radians, from the travel to the nose."""
    spec = mover.spec
    turn = aim.curvature * max(speed, 3.0)
    # A craft that slides must point into the corner by the angle that gives it the force to turn.
    lead = clamp((1 - spec.turn_grip) * turn / max(spec.pid.brake.kp, 0.5), -0.5, 0.5)
    rate = turn + 2.5 * (lead - slip) * (speed > 3)
    left = rate / max(spec.steer_force * TURN_PER_STEER_FORCE, 0.05)
    pedal = clamp(aim.speed / spec.max_forward_speed, 0.0, 1.0) / max(abs(left) - 0.5, 1.0)
    return Controls(pedal, steering=-clamp(left, -1.0, 1.0))


class Travel(NamedTuple):
    speed: float
    forward: bool
    slip: float
    """Radians from the travel to the nose."""
    bearing: float
    """Radians from the travel to the place that it aims for."""
    offset: float
    """Metres to the left of the road's middle."""


class Steering(Protocol):
    def follow(self, body: Any, aim: Aim, travel: Travel, power: float) -> Controls:
        """`power` is the share of the throttle that the driver's level allows."""

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        """Gets it off whatever it is stuck on. `done` runs from 0 to 1."""


class CarSteering:
    def follow(self, body: Vehicle, aim: Aim, travel: Travel, power: float) -> Controls:
        return _limited(drive_car(body, aim, travel.speed if travel.forward else 0.0), power)

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        return Controls(brake=0.7, steering=math.copysign(1, travel.bearing))


class MoverSteering:
    def follow(self, body: MovementDriver, aim: Aim, travel: Travel, power: float) -> Controls:
        # Its throttle sets a speed and not a force, so the same share would cost it far more.
        return _limited(drive_mover(body, aim, travel.speed, travel.slip), (1 + power) / 2)

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        to_the_middle = math.copysign(0.6, travel.offset)
        if done < 0.5:
            return Controls(brake=0.4, strafe=to_the_middle, steering=planned.steering)
        return planned._replace(jump=1, strafe=to_the_middle)


def _limited(controls: Controls, power: float) -> Controls:
    return controls._replace(accelerate=power) if controls.accelerate > power else controls


STEERING: dict[type, Steering] = {Vehicle: CarSteering(), MovementDriver: MoverSteering()}
