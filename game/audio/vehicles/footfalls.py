"""Thins out the steps of many quick legs, which would otherwise take all the mixer's one-shot sounds."""

from collections.abc import Sequence

from game.physics.reading import Event

_MOST_FEET, _WITHIN = 2, 0.1
"""Of one body, so many feet are heard in so many seconds."""


class Footfalls:
    def __init__(self) -> None:
        self._clock = 0.0
        self._recent: list[tuple[float, int]] = []

    def heard(self, events: Sequence[Event], dt: float) -> list[Event]:
        """The events, without the footfalls that are one too many."""
        self._clock += dt
        return [event for event in events if event.kind != "footfall" or self._admit(event.body)]

    def _admit(self, body: int) -> bool:
        self._recent = [each for each in self._recent if self._clock - each[0] < _WITHIN]
        if sum(whose == body for _, whose in self._recent) >= _MOST_FEET:
            return False
        self._recent.append((self._clock, body))
        return True
