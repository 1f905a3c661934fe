"""Long work, done a slice at a time between frames."""

import time
from typing import Generic, TypeVar

from game.race.jobs import Job

T = TypeVar("T")
_SHORTEST, _LONGEST = 0.002, 0.025
"""Seconds for one slice. Within these limits the job gets a third of each frame."""


class BackgroundJob(Generic[T]):
    def __init__(self, job: Job[T]) -> None:
        self._job = job
        self._result: T | None = None
        self._paused_at = time.perf_counter()

    def work(self, seconds: float | None = None) -> T | None:
        """The result, once there is one."""
        now = time.perf_counter()
        until = now + (seconds or min(max((now - self._paused_at) / 2, _SHORTEST), _LONGEST))
        try:
            while self._result is None and time.perf_counter() < until:
                next(self._job)
        except StopIteration as stop:
            self._result = stop.value
        self._paused_at = time.perf_counter()
        return self._result
