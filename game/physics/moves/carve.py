"""A hover craft's carve: the tail swings out, while the drive goes on pushing along the turn."""

import math

from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.controls import PRESSED
from game.physics.mover.sensing import MoverTravel
from game.physics.mover.state import Carve, Mover
from game.physics.moves.boosting import charge, spend_charge
from game.physics.scalars import clamp

LEAST_STEERING = 0.2  # that starts a carve
WIND_UP = math.radians(46)  # that it turns to gain the first of its charge
FASTEST_WIND_UP = math.radians(65)  # a second, so that a flick at full lock earns nothing
WOUND_UP = 0.25  # the charge that it has then, which is short of a stage
BEST_TURN = math.radians(32)  # a second: after that, a carve charges fastest from this turn up
_CLEAN_TURN = math.radians(16)  # a second: from this turn up it scrubs off no speed
SLOWEST_CARVE = 10.0  # m/s
_DRAIN = 0.45  # s in which a carve that has run out loses a stage
_STIFFNESS, _DAMPING = 60.0, 13.0  # of the spring that swings the tail


def follow_driver(mover: Mover, travel: MoverTravel, dt: float) -> None:
    """A carve starts with a turn, charges while its button is held, and boosts when that is let go."""
    state, carve = mover.state, mover.state.carve
    held = max(mover.input_handbrake, abs(mover.input_strafe)) >= PRESSED and mover.spec.carve.angle > 0
    carve.ran_out &= held
    if not held or travel.velocity.length() < SLOWEST_CARVE:
        if carve.side:
            spend_charge(mover)
        carve.side = 0
    elif carve.side:
        carve.age += dt
        if 0 < mover.spec.carve.time < carve.age:
            _run_out(mover, dt)
        else:
            _gain_charge(mover, carve.side * travel.yaw_rate, dt)
    elif abs(mover.input_steering) >= LEAST_STEERING and not carve.ran_out:
        carve.side, carve.wind_up, carve.age = -1 if mover.input_steering > 0 else 1, WIND_UP, 0.0
        # A boost is for the way out. If it ran on through the next carve, weaving would keep it up.
        state.surge = state.boost.time_left = 0.0


def _gain_charge(mover: Mover, turn: float, dt: float) -> None:
    """`turn` is in radians a second, the carve's way."""
    carve, boost = mover.state.carve, mover.state.boost
    if mover.state.airborne:
        charge(mover, 1.0, dt)
        return
    # Turning back adds to what it must still turn, so weaving earns nothing.
    carve.wind_up = max(carve.wind_up - min(turn, FASTEST_WIND_UP) * dt, 0.0)
    if mover.spec.boost.acceleration:
        boost.charge = max(boost.charge, WOUND_UP * (1 - carve.wind_up / WIND_UP))
    charge(mover, 0.0 if carve.wind_up else clamp(turn / BEST_TURN, 0.0, 1.0), dt)


def _run_out(mover: Mover, dt: float) -> None:
    """The charge drains away, and then the carve ends. The next one takes a new press."""
    carve, boost, before = mover.state.carve, mover.state.boost, mover.state.boost.stage
    boost.charge = max(boost.charge - dt / (_DRAIN * STAGES), 0.0)
    if boost.stage < before:
        mover.emit("charge", 0)
    if not boost.charge:
        carve.side, carve.ran_out = 0, True


def carve_drag(spec: MoverSpec, turn: float) -> float:
    """The share of its top speed that it loses. Held straight, it goes on sideways and scrubs off more."""
    straight = 1 - min(abs(turn) / _CLEAN_TURN, 1.0)
    return 1 - (1 - spec.carve.drag) * (1 - spec.carve.scrub * straight)


def steering_in(mover: Mover) -> float | None:
    """A carve turns by itself: steering tightens or straightens it. None where the driver steers freely."""
    side, pull = mover.state.carve.side, mover.spec.carve.pull
    if not (side and pull) or mover.state.airborne:
        return None
    return -side * clamp(pull - side * mover.input_steering, 0.0, 1.0)


def share_left(spec: MoverSpec, carve: Carve) -> float | None:
    """Of the time until it runs out. None out of a carve, or in one that never does."""
    return max(1 - carve.age / spec.carve.time, 0.0) if carve.side and spec.carve.time else None


def swing_tail(spec: MoverSpec, carve: Carve, dt: float) -> float:
    """The yaw acceleration that swings the tail out, or back."""
    wanted = carve.side * math.radians(spec.carve.angle)
    acceleration = (wanted - carve.swing) * _STIFFNESS - carve.swing_rate * _DAMPING
    carve.swing_rate += acceleration * dt
    carve.swing += carve.swing_rate * dt
    return acceleration
