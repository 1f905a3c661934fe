"""The controls that make a walker or a hover craft follow a curvature at a speed."""

import math

from game.physics import MovementDriver
from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.ai.mover.limits import full_lock
from game.race.ai.steering import Aim, Travel, limited
from game.race.ai.style import Style


def drive_mover(mover: MovementDriver, aim: Aim, speed: float, slip: float) -> Controls:
    """`slip` is in radians, from the travel to the nose."""
    spec, slip = mover.spec, slip - mover.state.carve.swing
    turn = aim.curvature * max(speed, 3.0)
    # A craft that slides must point into the corner by the angle that gives it the force to turn.
    lead = clamp(spec.pilot.slide_lead * (1 - spec.turn_grip) * turn / max(spec.pid.brake.kp, 0.5), -0.5, 0.5)
    rate = turn + 2.5 * (lead - slip) * (speed > 3)
    left = rate / full_lock(spec)
    pedal = clamp(aim.speed / (spec.max_forward_speed + mover.state.surge), 0.0, 1.0) / max(
        abs(left) - 0.5, 1.0
    )
    return Controls(pedal, steering=-clamp(left, -1.0, 1.0))


class MoverSteering:
    def follow(self, body: MovementDriver, aim: Aim, travel: Travel, style: Style) -> Controls:
        return limited(drive_mover(body, aim, travel.speed, travel.slip), style.pace)

    def back_out(self, planned: Controls, travel: Travel, done: float) -> Controls:
        to_the_middle = math.copysign(0.6, travel.offset)
        if done < 0.5:
            return Controls(brake=0.4, strafe=to_the_middle, steering=planned.steering)
        return planned._replace(jump=1, strafe=to_the_middle)
