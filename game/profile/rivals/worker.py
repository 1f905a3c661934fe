"""A second process of the game, which builds a track and drives the rivals on it at no cost to the frames.

It stores each result in the cache, where the window finds it. `multiprocessing` would need more helpers
than a stand-alone build can start.
"""

import atexit
import contextlib
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

import game

WORKER_FLAG = "--drive-rivals"
_START = "import sys; sys.path[0] = sys.argv.pop(1); from game.cli.main import main; sys.exit(main())"
_FORGOTTEN = 1.0  # s without a word, after which an order gives way to another


class Worker:
    """It has one order at a time."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._key: Hashable = None
        self._wanted_at = 0.0
        self._ended: set[Hashable] = set()
        """None is tried twice, so that one that cannot be done does not start processes for ever."""
        atexit.register(self.stop)

    def ask_for(self, key: Hashable, order: Callable[[], dict[str, Any]]) -> None:
        """Again and again, for as long as it is wanted."""
        if self.process and self.process.poll() is not None:
            self._ended.add(self._key)
            self.process = None
        is_free = self.process is None or time.monotonic() - self._wanted_at > _FORGOTTEN
        if is_free and key not in self._ended and (key != self._key or self.process is None):
            self.stop()
            self._start(key, order())
        if key == self._key:
            self._wanted_at = time.monotonic()

    def _start(self, key: Hashable, order: dict[str, Any]) -> None:
        self._key = key
        start = (
            [] if getattr(sys, "frozen", False) else ["-c", _START, str(Path(game.__file__).parent.parent)]
        )
        # Windows only. Elsewhere the worker lowers its own priority.
        flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(
            subprocess, "CREATE_NO_WINDOW", 0
        )
        try:
            # A pipe would hold up this process until the other had started and read it.
            with tempfile.TemporaryFile() as file:
                file.write(json.dumps(order).encode())
                file.seek(0)
                quiet = subprocess.DEVNULL
                self.process = subprocess.Popen(
                    [sys.executable, *start, WORKER_FLAG],
                    stdin=file,
                    stdout=quiet,
                    stderr=quiet,
                    creationflags=flags,
                )
        except OSError:
            self._ended.add(key)

    def stop(self) -> None:
        if self.process:
            with contextlib.suppress(OSError):
                self.process.kill()
            self.process.wait()
        self.process = None


WORKER = Worker()
