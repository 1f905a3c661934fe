"""Long work, done a slice at a time between frames."""

import time
from typing import Generic, TypeVar

from game.race.proving import Job

T = TypeVar("T")
_SLICE = 0.008


class Background(Generic[T]):
    def __init__(self, job: Job[T]) -> None:
        self._job = job
        self._result: T | None = None

    def work(self) -> T | None:
        """The result, once there is one."""
        until = time.perf_counter() + _SLICE
        try:
            while self._result is None and time.perf_counter() < until:
                next(self._job)
        except StopIteration as stop:
            self._result = stop.value
        return self._result
