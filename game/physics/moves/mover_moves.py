"""Runs the moves of a walker or a hover craft in order, and sums up how they change its drive."""

from panda3d.bullet import BulletWorld

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.physics.mover.propulsion import SURGE_FADE
from game.physics.mover.sensing import Footing, MoveEffects, measure_travel
from game.physics.mover.state import Mover
from game.physics.moves import carve, leaps, stumble
from game.physics.moves.boosting import extra_push
from game.physics.scalars import clamp

SURGE_TIME = 0.5  # s: a boost lifts the top speed by as much as its push would gain in this time
_EASY_TURN, _HARD_TURN = 0.55, 0.75  # of full lock


def before_drive(
    mover: Mover, world: BulletWorld, frame: BodyFrame, footing: Footing, dt: float
) -> MoveEffects:
    spec, state = mover.spec, mover.state
    stumble.notice_blunders(mover, world, frame.centre, dt)
    leaps.land(mover, footing, dt)
    push = extra_push(mover, world, frame.centre, dt)
    state.surge = max(push * SURGE_TIME, state.surge - SURGE_FADE * dt)

    effects = MoveEffects(push, state.surge, swing_rate=state.carve.swing_rate)
    if spec.turn_drag or spec.carve.angle or state.carve.swing:
        travel = measure_travel(mover.body, frame, footing, state.carve.swing_rate)
        carve.follow_driver(mover, travel, dt)
        if state.carve.side:
            drag = carve.carve_drag(spec, travel.yaw_rate)
        else:
            drag = _turn_drag(spec, travel.yaw_rate, state.boost.strength)
        effects.speed_share, effects.steering = 1 - drag, carve.steering_in(mover)
        effects.swing_acceleration = carve.swing_tail(spec, state.carve, dt)
    if state.stumbling:
        effects.speed_share *= spec.stumble.keep
        effects.nose_dip = stumble.nose_dip(spec, state.stumbling)
    effects.air_lean = state.leap.side * leaps.BOUND_LEAN
    return effects


def _turn_drag(spec: MoverSpec, yaw_rate: float, boost: float) -> float:
    """The share of its top speed that is lost. It follows the turn itself, which tapping cannot hide."""
    lock = abs(yaw_rate) / max(spec.steer_force * TURN_PER_STEER_FORCE, 0.01)
    # If a boost spared the hardest turns too, weaving down a straight would pay.
    spared = spec.boost_grip * boost * clamp((_HARD_TURN - lock) / (_HARD_TURN - _EASY_TURN), 0.0, 1.0)
    return spec.turn_drag * min(2 * lock, 1) * (1 - spared)


def after_drive(mover: Mover, world: BulletWorld, frame: BodyFrame, footing: Footing) -> None:
    leaps.jump(mover, world, frame.centre, footing)
    leaps.bound(mover, world, frame.centre, footing)
