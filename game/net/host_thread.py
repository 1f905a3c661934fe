"""Runs a host beside a window, so that the others play on while that window loads or is dragged."""

import threading
import time

from game.net.host import UPDATE_EVERY, Host

FOR_THE_RESULT, _LAST_WORDS = 20.0, 2.0
"""Seconds that the result gets to reach a guest: when a host ends by itself, and when its owner ends it."""


class HostThread:
    def __init__(self, host: Host) -> None:
        self.host, self._closing = host, threading.Event()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._serve, name="Host", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        try:
            while not self._closing.wait(UPDATE_EVERY):
                self.host.update()
        except Exception as error:
            self._error = error

    def check(self) -> None:
        """Raises any error that has stopped the thread."""
        if self._error:
            raise self._error

    def close(self, by_itself: bool = False) -> None:
        deadline = time.perf_counter() + (FOR_THE_RESULT if by_itself else _LAST_WORDS)
        while not (self.host.outcome_has_arrived or self._error) and time.perf_counter() < deadline:
            time.sleep(UPDATE_EVERY)
        self._closing.set()
        self._thread.join()
        self.host.close()
