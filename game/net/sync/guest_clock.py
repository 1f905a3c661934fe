"""Keeps a guest just far enough ahead of the host for its controls to arrive before they are due."""

from collections import deque

from game.physics.scalars import clamp
from game.race.clock import TICKS_PER_SECOND

_SAMPLES, _FRAMES = 40, 60
_JUMP = 0.35 * TICKS_PER_SECOND
"""A larger error is not worth steering away."""
_STEERING = 0.4 / TICKS_PER_SECOND
"""The change of pace for each tick of error. An error of 10 ms changes it by 0.4%."""
_LONGEST_FRAME = 0.2 * TICKS_PER_SECOND
_SPARE = 6.0
"""Ticks, so that when two packets are lost the next one is still in time."""


class GuestClock:
    """All times are in ticks."""

    def __init__(self) -> None:
        self.time: float | None = None
        """Of the picture, on the simulation's scale. None until the host has answered."""
        self._offsets: deque[float] = deque(maxlen=_SAMPLES)
        self._frames: deque[float] = deque(maxlen=_FRAMES)

    def hear(self, offset: float) -> None:
        """A packet that was sent at a time of this machine's arrived at that time plus `offset`."""
        if self._offsets and abs(offset - self._offsets[-1]) > _JUMP:
            self._offsets.clear()
        self._offsets.append(offset)

    def advance(self, frame: float, now: float) -> None:
        self._frames.append(min(frame, _LONGEST_FRAME))
        if not self._offsets:
            return
        # Controls leave at the end of the frame that they were made in.
        wanted = now + _high(self._offsets) + _high(self._frames) + _SPARE
        if self.time is None or abs(error := wanted - self.time - frame) > _JUMP:
            self.time = wanted
        else:
            self.time += frame * (1 + clamp(error * _STEERING, -0.2, 0.2))


def _high(values: deque[float]) -> float:
    """Nine in ten are no higher."""
    return sorted(values)[len(values) * 9 // 10]
