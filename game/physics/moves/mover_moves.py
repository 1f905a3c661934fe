"""Runs the moves of a walker or a hover craft in order, and sums up how they change its drive."""

from panda3d.bullet import BulletWorld

from game.physics.body import BodyFrame
from game.physics.mover.propulsion import SURGE_FADE
from game.physics.mover.sensing import Footing, MoveEffects
from game.physics.mover.state import Mover
from game.physics.moves import carve, leaps, stumble
from game.physics.moves.boosting import extra_push

_SURGE_TIME = 0.5  # s: a boost lifts the top speed by as much as its push would gain in this time


def before_drive(
    mover: Mover, world: BulletWorld, frame: BodyFrame, footing: Footing, dt: float
) -> MoveEffects:
    spec, state = mover.spec, mover.state
    stumble.notice_blunders(mover, world, frame.centre, dt)
    leaps.land(mover, footing, dt)
    push = extra_push(mover, world, frame.centre, dt)
    state.surge = max(push * _SURGE_TIME, state.surge - SURGE_FADE * dt)

    drag = spec.carve.drag if state.carve.side else spec.turn_drag * min(2 * abs(mover.input_steering), 1)
    effects = MoveEffects(push, state.surge, 1 - drag, state.carve.swing_rate)
    if state.stumbling:
        effects.speed_share *= spec.stumble.keep
        effects.nose_dip = stumble.nose_dip(spec, state.stumbling)
    effects.air_lean = state.leap.side * leaps.BOUND_LEAN
    if spec.carve.angle or state.carve.swing:
        carve.follow_driver(mover, frame, footing, dt)
        effects.swing_acceleration = carve.swing_tail(spec, state.carve, dt)
    return effects


def after_drive(mover: Mover, world: BulletWorld, frame: BodyFrame, footing: Footing) -> None:
    leaps.jump(mover, world, frame.centre, footing)
    leaps.bound(mover, world, frame.centre, footing)
