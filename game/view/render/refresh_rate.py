"""Finds how many frames a second the screen takes, which Panda3D does not say."""

import statistics
import time
from collections.abc import Callable

SMOOTH_RATE = 60
"""Frames a second. On a faster screen the picture is not made plainer for the sake of more."""
_RATES = (24, 30, 40, 50, SMOOTH_RATE)
_QUEUED_FRAMES, _TIMED_FRAMES = 3, 5
_SLOWEST_RATE = 15


def measure_refresh_rate(draw_cheap_frame: Callable[[], None]) -> int | None:
    """Up to `SMOOTH_RATE`. None if the window is held back for another reason, as when it is hidden.

    A frame with next to no work in it lasts just as long as the wait for the screen.
    """
    times: list[float] = []
    while len(times) < _QUEUED_FRAMES + _TIMED_FRAMES:
        started = time.perf_counter()
        draw_cheap_frame()
        times.append(time.perf_counter() - started)
        if sum(times) > (_QUEUED_FRAMES + _TIMED_FRAMES) / _SLOWEST_RATE:
            return None
    # A driver queues the first few frames without waiting.
    seconds = statistics.median(times[_QUEUED_FRAMES:])
    return min(_RATES, key=lambda rate: abs(1 / rate - seconds))
