"""The controller behind every vehicle. It holds only running state; its gains are handed in."""

import math
from dataclasses import dataclass

from game.config.vehicles.vehicle import PidSpec


@dataclass(slots=True)
class Pid:
    target: float = 0.0
    actual: float = 0.0
    p: float = 0.0
    i: float = 0.0
    """Kept as output, not as summed error, so that changing `ki` gives no jolt."""
    d: float = 0.0
    output: float = 0.0
    saturated: bool = False
    running: bool = False

    def update(
        self,
        gains: PidSpec,
        target: float,
        actual: float,
        dt: float,
        feed: float = 0.0,
        limit: float = math.inf,
        rate: float | None = None,
    ) -> float:
        """`feed` is added inside the clamp, which is the lesser of `limit` and the gains' own.

        The D term watches `actual`, or its given `rate`, so a jump of the target gives no kick.
        """
        if rate is None:
            rate = (actual - self.actual) / dt if self.running else 0.0
        error = target - actual
        limit = min(limit, gains.limit)
        self.target, self.actual, self.running = target, actual, True
        self.p, self.d = gains.kp * error, -gains.kd * rate
        output = feed + self.p + self.i + self.d
        self.saturated = abs(output) > limit
        # While clamped, the integral may only shrink the output. Otherwise it would wind up.
        if not self.saturated or error * output < 0:
            self.i += gains.ki * error * dt
        if self.saturated:
            output = math.copysign(limit, output)
        self.output = output
        return output

    def rest(self, keep: float = 0.0) -> None:
        """For steps in which it has nothing to push on. `keep` is the share of the integral that stays."""
        self.i *= keep
        self.p = self.d = self.output = 0.0
        self.saturated = self.running = False
