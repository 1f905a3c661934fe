"""Notices a racer who is getting nowhere, so that a run with nobody watching can end."""

import math

_WORTH_NOTING = 1.0  # m


class StallTimer:
    def __init__(self) -> None:
        self._furthest, self._since = -math.inf, 0.0

    def seconds(self, distance: float, clock: float) -> float:
        """Since it last reached new road. Call it often."""
        if distance > self._furthest + _WORTH_NOTING:
            self._furthest, self._since = distance, clock
        return clock - self._since
