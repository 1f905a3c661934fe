"""Picks the render scale by how long frames take, against the time that the screen gives each."""

import statistics

_STEPS = (1.0, 0.9, 0.8, 0.7, 0.6)
_SLOW, _FAST = 1.2, 1.035  # times the seconds that a frame may take
_TRIAL, _FEWEST_FRAMES = 0.5, 8
_FIRST_WAIT = 8  # trials


class AutoScale:
    """Lowers the scale while frames are slow, and tries a step back up once they have long been fast."""

    def __init__(self) -> None:
        self._step, self._times = 0, list[float]()
        self._fast_trials, self._wait, self._just_raised = 0, _FIRST_WAIT, False

    @property
    def scale(self) -> float:
        return _STEPS[self._step]

    def count_frame(self, seconds: float, rate: int) -> None:
        """`rate` is the frames a second to aim for."""
        self._times.append(seconds)
        if len(self._times) >= _FEWEST_FRAMES and sum(self._times) >= _TRIAL:
            self._judge(statistics.median(self._times) * rate)
            self._times.clear()

    def _judge(self, load: float) -> None:
        self._fast_trials = self._fast_trials + 1 if load <= _FAST else 0
        if load > _SLOW:
            self._step = min(self._step + 1, len(_STEPS) - 1)
            # A step up that did not hold is tried ever more rarely, so the picture does not keep changing.
            self._wait *= 4 if self._just_raised else 1
        self._just_raised = self._step > 0 and self._fast_trials >= self._wait
        if self._just_raised:
            self._step, self._fast_trials = self._step - 1, 0
