"""A token bucket."""

import math


class RateLimit:
    def __init__(self, per_second: float, burst: float) -> None:
        self.per_second, self._burst = per_second, burst
        self._tokens, self._filled_at = burst, -math.inf

    def has_room(self, now: float) -> bool:
        self._tokens = min(self._tokens + (now - self._filled_at) * self.per_second, self._burst)
        self._filled_at = now
        return self._tokens >= 1

    def spend(self, tokens: float) -> None:
        """It may go into debt. A negative amount is given back."""
        self._tokens -= tokens

    def allows(self, now: float) -> bool:
        if allowed := self.has_room(now):
            self.spend(1)
        return allowed
