"""What a car's drift earns."""

import math

from game.config.car import CarSpec
from game.physics.car.sensing import CarTravel, Contact
from game.physics.car.state import CarState
from game.physics.chassis import Chassis
from game.physics.moves.boosting import charge, lose_charge, spend_charge
from game.physics.scalars import clamp

_ROUGHEST = 0.1  # 1/s of a surface's drag: grass, rock and water are off the road
_SMALLEST_BEND, _REAL_BEND = math.radians(5), math.radians(25)
_FULL_SPEED = 0.85  # times `drift.speed`


def reward_drift(car: Chassis[CarSpec, CarState], contact: Contact, travel: CarTravel, dt: float) -> None:
    """A held drift charges the boost. A counter-steer fires it, a linked drift keeps it, a wall loses it."""
    state, drift = car.state, car.state.drift
    if state.boost.charge and (state.scrape.time_left or any(each.detail == "wall" for each in car.events)):
        lose_charge(car)
    if state.airborne:
        return
    if drift.hold:
        charge(car, _quality(car.spec, state, contact, travel), dt)
    elif state.boost.charge and not drift.may_link:
        if drift.pressed and travel.ahead > 0:
            spend_charge(car, stages_wasted=0 if drift.countered else 1)
        else:
            lose_charge(car)


def _quality(spec: CarSpec, state: CarState, contact: Contact, travel: CarTravel) -> float:
    """0..1. It grows with the angle, the speed and how far the path has bent, so weaving earns little."""
    if contact.drag > _ROUGHEST or contact.water_depth > 0.1 or state.scrape.time_left:
        return 0.0
    angle = clamp(travel.slip * state.drift.side / math.radians(spec.drift.angle), 0.0, 1.0)
    speed = min(travel.speed / (_FULL_SPEED * spec.drift.speed), 1.0)
    bend = clamp((state.drift.turned - _SMALLEST_BEND) / (_REAL_BEND - _SMALLEST_BEND), 0.0, 1.0)
    return angle * speed * bend
