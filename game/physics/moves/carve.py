"""A hover craft's carve: the tail swings out, while the drive goes on pushing along the turn."""

import math

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.controls import PRESSED
from game.physics.mover.sensing import Footing, measure_travel
from game.physics.mover.state import Carve, Mover
from game.physics.moves.boosting import charge, spend_charge
from game.physics.scalars import clamp

LEAST_STEERING = 0.2  # that starts a carve
WIND_UP = math.radians(38)  # that it must turn before a carve charges
BEST_TURN = math.radians(32)  # a second: a carve charges fastest from this turn up
_SLOWEST = 10.0  # m/s
_STIFFNESS, _DAMPING = 60.0, 13.0  # of the spring that swings the tail


def follow_driver(mover: Mover, frame: BodyFrame, footing: Footing, dt: float) -> None:
    """A carve starts with a turn, charges while its button is held, and boosts when that is let go."""
    state, carve = mover.state, mover.state.carve
    held = max(mover.input_handbrake, abs(mover.input_strafe)) >= PRESSED and mover.spec.carve.angle > 0
    travel = measure_travel(mover.body, frame, footing, carve.swing_rate) if held else None
    if travel is None or travel.velocity.length() < _SLOWEST:
        if carve.side:
            spend_charge(mover)
        carve.side = 0
    elif carve.side and state.airborne:
        charge(mover, 1.0, dt)
    elif carve.side:
        # Turning back adds to what it must still turn, so weaving earns nothing.
        turn = carve.side * travel.yaw_rate
        carve.wind_up = max(carve.wind_up - turn * dt, 0.0)
        charge(mover, 0.0 if carve.wind_up else clamp(turn / BEST_TURN, 0.0, 1.0), dt)
    elif abs(mover.input_steering) >= LEAST_STEERING:
        carve.side, carve.wind_up = -1 if mover.input_steering > 0 else 1, WIND_UP
        # A boost is for the straight. If it ran on through the next carve, weaving would keep it up.
        state.surge = state.boost.time_left = 0.0


def swing_tail(spec: MoverSpec, carve: Carve, dt: float) -> float:
    """The yaw acceleration that swings the tail out, or back."""
    wanted = carve.side * math.radians(spec.carve.angle)
    acceleration = (wanted - carve.swing) * _STIFFNESS - carve.swing_rate * _DAMPING
    carve.swing_rate += acceleration * dt
    carve.swing += carve.swing_rate * dt
    return acceleration
