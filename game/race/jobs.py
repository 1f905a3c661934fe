"""Long work that yields often, so that a window can do it between frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]


def run_to_end(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
