"""Game time: fixed ticks, however the frames fall."""

TICKS_PER_SECOND = 120
TICK = 1 / TICKS_PER_SECOND
COUNTDOWN = 3  # s
_LONGEST_FRAME = 0.15


class Accumulator:
    """Turns frame times into whole ticks. Under 7 frames a second the game slows, or ticks would pile up."""

    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_for(self, frame_time: float) -> int:
        self._owed += min(frame_time, _LONGEST_FRAME) * TICKS_PER_SECOND
        ticks = int(self._owed)
        self._owed -= ticks
        return ticks

    @property
    def blend(self) -> float:
        """How far the picture lies from the last tick but one to the last."""
        return self._owed
