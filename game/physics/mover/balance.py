"""The angular accelerations that steer a walker or a hover craft and keep it upright."""

import math

from panda3d.core import LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.mover.lift import normal_of
from game.physics.mover.sensing import FALLEN, MoverInputs, MoverTravel

TURN_PER_STEER_FORCE = math.radians(0.9)  # a second, for each unit of `steer_force`
_STEER_RATE = 9.0  # 1/s at which the yaw rate follows the steering
_DAMPING = 0.8  # of the balance spring; 1 would be critical


def steer(spec: MoverSpec, inputs: MoverInputs, travel: MoverTravel, frame: BodyFrame) -> LVector3:
    wanted = -inputs.steering * spec.steer_force * TURN_PER_STEER_FORCE
    return (
        frame.up * ((wanted - travel.yaw_rate) * _STEER_RATE) + frame.up * inputs.effects.swing_acceleration
    )


def balance(
    spec: MoverSpec, frame: BodyFrame, spin: LVector3, lean: LVector3, gradient: LVector2 | None
) -> LVector3:
    """A damped spring that turns the body's up axis toward `lean`."""
    if frame.up.z < FALLEN:
        return LVector3()
    # A banked turn goes round the ground's axis, not the body's, and must not be damped as a tilt.
    axis = normal_of((gradient or LVector2()) * spec.terrain_follow)
    tilting = spin - axis * (spin.dot(frame.up) / max(axis.dot(frame.up), 0.3))
    rate = math.tau * spec.balance
    return frame.up.cross(lean) * (rate * rate) - tilting * (2 * _DAMPING * rate)
