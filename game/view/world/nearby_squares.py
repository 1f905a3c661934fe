"""Builds something for each square as a camera nears it, a little in every frame, and frees it behind."""

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np
from panda3d.core import LPoint3

from game.track.model import Floats

_LOOK_AGAIN_AFTER = 3.0  # metres that the camera has moved
_PRESSING, _MOST_STEPS = 0.35, 4  # the share of the way from needed to wanted; and steps in one call
Steps = Iterator[None]
"""Work that pauses after each small part, so that it can be spread over frames."""


class NearbySquares:
    def __init__(
        self,
        centres: Floats,
        build: Callable[[int], Steps],
        free: Callable[[int], None],
        most: int,
        cameras: int = 1,
    ) -> None:
        """Beyond `most` squares, those that have not been wanted for longest are freed.

        Up to so many `cameras` may take turns, and none frees what another wants.
        """
        self._cameras = cameras
        self._centres, self._build, self._free, self._most = centres, build, free, most
        self._built, self._wanted_at = np.zeros(len(centres), bool), np.zeros(len(centres), int)
        self._begun: dict[int, Steps] = {}
        self._looks, self._steps = 0, 1
        self._last_looks: deque[tuple[LPoint3, float]] = deque(maxlen=cameras)
        """From where, and what was needed. What they wanted is not freed."""

    def follow(self, eye: LPoint3, needed: float, wanted: float) -> None:
        """Builds all within `needed` metres at once, and the others within `wanted` a step a call.

        It takes a few more steps while it is falling behind, so that no frame is left with a whole square.
        """
        if all(needed > had or (eye - was).length() > _LOOK_AGAIN_AFTER for was, had in self._last_looks):
            self._last_looks.append((LPoint3(eye), needed))
            self._look(eye, needed + _LOOK_AGAIN_AFTER, wanted)
        for _ in range(self._steps):
            first = next(iter(self._begun), None)
            if first is not None and next(self._begun[first], "done") == "done":
                self._finish(first)
                self._steps = max(self._steps - 1, 1)

    def _look(self, eye: LPoint3, needed: float, wanted: float) -> None:
        gaps = np.hypot(self._centres[:, 0] - eye.x, self._centres[:, 1] - eye.y)
        self._looks += 1
        self._wanted_at[gaps < wanted] = self._looks
        missing = np.flatnonzero((gaps < wanted) & ~self._built)
        for index in missing[np.argsort(gaps[missing])].tolist():
            if index not in self._begun:
                self._begun[index] = self._build(index)
            if gaps[index] < needed:
                self._finish(index)
        is_pressing = gaps[missing] < needed + _PRESSING * (wanted - needed) if needed < np.inf else False
        self._steps = min(1 + int(np.sum(is_pressing & ~self._built[missing])), _MOST_STEPS)

    def _finish(self, index: int) -> None:
        for _ in self._begun.pop(index):
            pass
        self._built[index] = True
        built = np.flatnonzero(self._built)
        for oldest in built[np.argsort(-self._wanted_at[built])][self._most :].tolist():
            if self._wanted_at[oldest] <= self._looks - self._cameras:
                self._free(oldest)
                self._built[oldest] = False
