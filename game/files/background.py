"""Saving on a thread. Packing a replay and waiting for the disk would hold up several frames."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class BackgroundSaves:
    """They run in order. Python does not end before they have, also after an error."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "saving")
        self._begun: list[Future[object]] = []

    def begin(self, save: Callable[[], object]) -> None:
        self._begun = [each for each in self._begun if not each.done() or each.exception()]
        self._begun.append(self._thread.submit(save))

    def finish(self) -> None:
        """Call it before reading what they write. It raises what one of them raised."""
        while self._begun:
            self._begun.pop(0).result()
