"""Picks the quality by how long frames take, against the time that the screen gives each.

Under vertical sync a fast card and a barely adequate one give the same frame time, so the only way to know
whether a level holds is to try it. A change of level costs a hitch, so the answer is kept for the next start.
"""

import contextlib
import math
import statistics

from game import VERSION
from game.files.errors import InputError
from game.files.paths import cache_folder
from game.files.storage import file_name, write_atomically
from game.files.text import read_text

_LEVELS = ("low", "medium", "high")
_FAST, _SLOW = 1.07, 1.33  # times the seconds that a frame may take
_TRIAL, _PATIENCE = 0.7, 6.0  # seconds of frames that are judged together: while climbing, and afterwards
_FEWEST_FRAMES = 8  # Then the median is not that of a frame that loaded a track or compiled shaders.


class AutoQuality:
    """Climbs from low while frames are fast. After that it only steps down, so it never flickers."""

    def __init__(self, renderer: str, size: tuple[int, int], rate: int) -> None:
        self.level = _LEVELS[0]
        self._card, self._name = f"{VERSION}-{file_name(renderer)}", ""
        self.aim_for(size, rate)

    def aim_for(self, size: tuple[int, int], rate: int) -> None:
        """Another frame rate, or a window of about twice or half the pixels, is measured anew."""
        name = f"{self._card}-{round(math.log2(size[0] * size[1]))}-{rate}"
        if name == self._name:
            return
        self._name, self._rate, self._path = name, rate, cache_folder() / "quality" / name
        self._times: list[float] = []
        self._elapsed, self._climbing = 0.0, True
        with contextlib.suppress(InputError):
            if (known := read_text(self._path)) in _LEVELS:
                self.level, self._climbing = known, False

    def count_frame(self, seconds: float) -> None:
        self._times.append(seconds)
        self._elapsed += seconds
        if self._elapsed >= (_TRIAL if self._climbing else _PATIENCE) and len(self._times) >= _FEWEST_FRAMES:
            self._judge(statistics.median(self._times) * self._rate)
            self._times, self._elapsed = [], 0.0

    def _judge(self, load: float) -> None:
        place, was_climbing = _LEVELS.index(self.level), self._climbing
        self._climbing = was_climbing and load <= _FAST and self.level != _LEVELS[-1]
        if self._climbing:
            self.level = _LEVELS[place + 1]
        elif place > 0 and load > _SLOW:
            self.level = _LEVELS[place - 1]
            self._keep()
        # To have stayed at low is not kept: the machine may have been busy, and to look again costs nothing.
        elif place > 0 and was_climbing:
            self._keep()

    def _keep(self) -> None:
        with contextlib.suppress(InputError):
            write_atomically(self._path, self.level, durable=False)
