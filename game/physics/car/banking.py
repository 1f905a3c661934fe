"""On steep ground a car's grip follows its load: a banked turn presses it down, and a wall lets it slide."""

from game.physics.ground import GRAVITY
from game.physics.scalars import clamp, easing

LEVEL = 0.97
"""The z of a normal, 14° from upright. On flatter ground the load does not count, so bumps cost no grip."""
_BANKED, _STEEP, _SHEER = 0.93, 0.7, 0.66
"""22°, 46° and 49°. A ramp or a bowl may have 45°, and must hold a car that stands on it."""
_GAIN, _HEAVIEST = 0.45, 4.0  # grip for each further g, and the most g that count
_HOLDING, _SLIDING = 1.3, 0.8  # g with which it keeps to a wall, and with which it has let go
_LOST = 0.88
_LOAD_RATE = 9.0  # 1/s


def banked(upright: float) -> float:
    """0 on a road, and 1 on a bank. `upright` is the z of the ground's normal."""
    return 0.0 if upright >= LEVEL else min((LEVEL - upright) / (LEVEL - _BANKED), 1.0)


def grip_share(upright: float, load: float) -> float:
    """Times the surface's grip. `load` is in g."""
    sheer = clamp((_STEEP - upright) / (_STEEP - _SHEER), 0.0, 1.0)
    sliding = clamp((_HOLDING - load) / (_HOLDING - _SLIDING), 0.0, 1.0)
    return 1 + banked(upright) * _GAIN * clamp(load - 1, 0.0, _HEAVIEST - 1) - sheer * sliding * _LOST


def eased_load(load: float, springs: float, dt: float) -> float:
    """`springs` is their push in m/s². It jumps at every edge between two faces, so it is smoothed."""
    return load + (springs / GRAVITY - load) * easing(_LOAD_RATE, dt)
