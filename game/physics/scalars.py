"""Small functions of numbers that every controller needs."""

import math


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def toward(value: float, target: float, step: float) -> float:
    return clamp(target, value - step, value + step)


def easing(rate: float, dt: float) -> float:
    """The share of a gap that closes in `dt`: the same motion at any frame rate."""
    return 1 - math.exp(-rate * dt)


def wrapped(degrees: float) -> float:
    """From -180 to 180."""
    return math.remainder(degrees, 360)


def heading_of(x: float, y: float) -> float:
    """Degrees: 0 along +Y, growing to the left."""
    return math.degrees(math.atan2(-x, y))
