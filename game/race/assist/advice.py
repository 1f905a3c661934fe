"""Turns what lies ahead into limits for the controls of a car, or of a walker or a hover craft.

Steering is positive to the left here, like a turn. Beyond 1, the vehicle cannot do what is needed.
"""

import math
from typing import NamedTuple

from game.physics import MovementDriver, Vehicle
from game.physics.car.cornering import NEUTRAL_LINE, fastest_turn, omega_in_grip
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.physics.scalars import clamp
from game.race.ai.car.banks import banked_grip
from game.race.assist.outlook import RoadAhead, Turns

_GENTLEST = 1 / 200  # 1/m: the bend that is worth a drift
_ANY_DRIFT = 12.0  # m/s under which a drift may go anywhere, as it does to turn round
_BRAKING = 0.7  # the share of the car's own that it reckons with
_LINE_SIGHT, _WIDTH_USED = 0.45, 0.85  # s, and the share of the racing line's offsets
_SLIP_GAIN, _MOST_LEAD = 2.5, 0.5  # 1/s, radians


class Advice(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    """The steering that keeps it clear."""
    steady: float | None = None
    """The steering that follows the racing line."""
    drift_side: int | None = None
    """The side that the road has a use for a drift to, or 0 for neither. None where any drift will do."""
    bend_demand: float = 0.0
    """The turn that the coming bend takes, as a share of the fastest in grip. Infinite if it runs wide."""
    too_fast: float = 0.0
    """M/s over the speed for the next bend."""


def advise_car(car: Vehicle, turns: Turns, road: RoadAhead | None, speed: float, omega: float) -> Advice:
    """`omega` is the fastest turn that the player is expected to make in the next bends."""
    spec, drift, grip = car.spec, car.state.drift, road.grip if road else 1.0
    bank = road if road and road.is_banked else None
    grip = banked_grip(car, grip) if bank else grip
    in_grip = fastest_turn(spec, omega_in_grip(spec, grip), speed, grip)

    def steering(turn: float) -> float:
        turn = bank.turn_on_the_bank(car, turn) if bank else turn
        if not drift.hold:
            return turn / in_grip
        share = turn * drift.side / fastest_turn(spec, spec.omega_max_drift, speed, grip) - NEUTRAL_LINE
        return drift.side * share / (1 - NEUTRAL_LINE if share > 0 else NEUTRAL_LINE)

    if road is None:
        return Advice(steering(turns.low), steering(turns.high))
    bend, runs_wide = road.coming_bend(), (turns.low > in_grip) - (turns.high < -in_grip)
    return Advice(
        steering(turns.low),
        steering(turns.high),
        # The line keeps low, and would pull down one who rides the bank.
        None if bank else steering(road.turn_to_the_line(_LINE_SIGHT, _WIDTH_USED)),
        (runs_wide or (bend > _GENTLEST) - (bend < -_GENTLEST)) if speed > _ANY_DRIFT else None,
        math.inf if runs_wide else abs(bend) * speed / in_grip,
        speed - road.safe_speed(omega, spec.corner_speed, spec.braking * _BRAKING),
    )


def advise_mover(mover: MovementDriver, turns: Turns, road: RoadAhead | None, slip: float) -> Advice:
    """`slip` is in radians."""
    spec, carve = mover.spec, mover.state.carve
    pull = 0.0 if mover.state.airborne else carve.side * spec.carve.pull

    def steering(turn: float) -> float:
        if math.isinf(turn):
            return turn
        # A craft that slides turns only by pointing into the bend.
        lead = clamp((1 - spec.turn_grip) * turn / max(spec.pid.brake.kp, 0.5), -_MOST_LEAD, _MOST_LEAD)
        rate = turn + _SLIP_GAIN * (lead - slip + carve.swing)
        return rate / max(spec.steer_force * TURN_PER_STEER_FORCE, 0.05) - pull

    steady = steering(road.turn_to_the_line(_LINE_SIGHT, _WIDTH_USED)) if road else None
    return Advice(steering(turns.low), steering(turns.high), steady)
