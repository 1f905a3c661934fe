"""What a drift earns: how well it charges the boost."""

import math

from game.config.car import CarSpec
from game.physics.car.sensing import Contact, Travel
from game.physics.car.state import CarState
from game.physics.scalars import clamp

_ROUGHEST = 0.1  # 1/s of a surface's drag: grass, rock and water are off the road
_SMALLEST_BEND, _REAL_BEND = math.radians(5), math.radians(25)
_FULL_SPEED = 0.85  # times `drift.speed`


def drift_quality(spec: CarSpec, state: CarState, contact: Contact, travel: Travel) -> float:
    """0..1. It grows with the angle and the speed.

    It counts in full only once the path has bent by a real corner's worth, so that weaving earns little.
    """
    if contact.drag > _ROUGHEST or contact.water_depth > 0.1 or state.scrape.time_left:
        return 0.0
    angle = clamp(travel.slip * state.drift.side / math.radians(spec.drift.angle), 0.0, 1.0)
    speed = min(travel.speed / (_FULL_SPEED * spec.drift.speed), 1.0)
    return (
        angle * speed * clamp((state.drift.turned - _SMALLEST_BEND) / (_REAL_BEND - _SMALLEST_BEND), 0.0, 1.0)
    )
