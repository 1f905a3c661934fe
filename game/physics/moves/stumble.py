"""A walker or a hover craft stumbles when it crashes, falls, or meets a snag: a hurdle or a sandbank."""

import math

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.ground import SEES_SNAGS, UP
from game.physics.mover.state import Mover
from game.physics.moves.boosting import lose_charge

SHIN = 0.3  # m above its feet at which a snag catches it
_REACH = 0.8  # m before and behind its centre
_SLOWEST = 3.0  # m/s: slower than this, it steps over things
_HARD_HIT, _HARD_LANDING, _HARD_SPLASH = 4.0, 3.5, 1.5  # m/s
_SPLASH_DEPTH = 0.25  # m
_DIP = 0.28  # of the ride height: how far a stumble drops its nose


def stumble(mover: Mover) -> None:
    spec, state, velocity = mover.spec, mover.state, mover.body.get_linear_velocity()
    if state.stumbling or not spec.stumble.time:
        return
    lost = LVector3(velocity.xy, 0) * (1 - spec.stumble.keep)
    mover.body.set_linear_velocity(velocity - lost)
    state.stumbling, state.leap.well_timed, state.expected_velocity = spec.stumble.time, False, None
    state.surge = state.boost.time_left = 0.0
    lose_charge(mover)
    mover.emit("stumble", lost.length())


def notice_blunders(mover: Mover, world: BulletWorld, centre: LPoint3, dt: float) -> None:
    spec, state = mover.spec, mover.state
    state.stumbling = max(state.stumbling - dt, 0.0) if spec.stumble.time else 0.0
    if not spec.stumble.time:
        return
    # A shove from a rival is not its own blunder.
    crashed = any(each.detail in ("wall", "prop") and each.strength > _HARD_HIT for each in mover.events)
    if crashed or _has_tripped(mover, world, centre):
        stumble(mover)


def _has_tripped(mover: Mover, world: BulletWorld, centre: LPoint3) -> bool:
    """At a run: over a snag, down into water, or by landing hard after it left an edge without a leap."""
    spec, state, velocity = mover.spec, mover.state, mover.body.get_linear_velocity()
    if velocity.xy.length() < _SLOWEST:
        return False
    if -velocity.z > _HARD_SPLASH and not spec.traits.floats:
        dropped = not state.leap.flying and any(event.kind == "land" for event in mover.events)
        if state.water_depth > _SPLASH_DEPTH or (dropped and -velocity.z > _HARD_LANDING):
            return True
    reach = velocity.normalized() * _REACH
    return meets_snag(spec, world, centre - reach, centre + reach)


def meets_snag(spec: MoverSpec, world: BulletWorld, start: LPoint3, end: LPoint3) -> bool:
    """Whether its shins would, if its centre went from `start` to `end`."""
    down = UP * (spec.ride_height - SHIN)
    return world.ray_test_closest(start - down, end - down, SEES_SNAGS).has_hit()


def nose_dip(spec: MoverSpec, time_left: float) -> float:
    """In metres: down and up again in the course of a stumble."""
    return _DIP * spec.ride_height * math.sin(math.pi * min(time_left / spec.stumble.time, 1.0))
