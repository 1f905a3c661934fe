"""A declared value as a row of a menu."""

import math
from collections.abc import Callable
from typing import Any

from game.config.spec import Declaration
from game.physics.scalars import clamp
from game.ui.widgets.rows import Row

_STEPS = 100


def _curve(low: float, high: float) -> tuple[Callable[[float], float], Callable[[float], float]]:
    """From a value to the slider's share, and back. Wide ranges get more room at their low end."""
    if low > 0 and high / low > 8:
        return (lambda value: math.log(value / low, high / low)), (lambda share: low * (high / low) ** share)
    power = 3.0 if low == 0 and high > 50 else 1.0
    return (lambda value: ((value - low) / (high - low)) ** (1 / power)), (
        lambda share: low + (high - low) * share**power
    )


def slider(declared: Declaration, label: str, change: Callable[[Any], object]) -> Row:
    """The caller gives it its value's text."""
    low, high, value = declared.low or 0.0, declared.high or 1.0, declared.value
    to_share, to_value = _curve(low, high)
    share, steps = to_share(clamp(value, low, high)), 20 if high - low <= 1 else _STEPS

    def tidy(raw: float) -> float:
        return round(raw) if declared.whole else clamp(float(f"{round(raw, 3):.3g}"), low, high)

    def step(by: int) -> None:
        further = (tidy(to_value(clamp(share + by * count / steps, 0.0, 1.0))) for count in range(1, steps))
        change(next((each for each in further if (each - value) * by > 0), value))

    return Row(label, None, "", declared.description, step, share, lambda to: change(tidy(to_value(to))))
