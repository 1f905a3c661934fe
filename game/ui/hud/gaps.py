"""The gaps between racers, in seconds."""

from game.race.simulation import Simulation

_MARK = 5.0  # m


class Gaps:
    """Remembers when each racer came by, so that a gap is in real seconds."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._times: list[list[float]] = [[] for _ in simulation.racers]

    def note(self) -> None:
        clock = max(self._simulation.clock, 0.0)
        for racer, times in zip(self._simulation.racers, self._times, strict=True):
            if racer.progress:
                marks = max(int(racer.progress.distance / _MARK) + 1, 0)
                # After a rewind or a reset, it has yet to come by again.
                del times[marks:]
                before, new = times[-1] if times else clock, marks - len(times)
                times += [before + (clock - before) * (step + 1) / new for step in range(new)]

    def behind(self, racer: int, other: int) -> float | None:
        """Seconds, at the finish or the last place that both have passed. Negative if `racer` leads."""
        own_end, their_end = self._finish_time(racer), self._finish_time(other)
        if own_end is not None and their_end is not None:
            return own_end - their_end
        own, theirs = self._times[racer], self._times[other]
        if len(own) > len(theirs):
            return -self._lag(theirs, own)
        return self._lag(own, theirs) if theirs else None

    def _finish_time(self, racer: int) -> float | None:
        progress = self._simulation.racers[racer].progress
        return progress.finish_time if progress else None

    def _lag(self, trailing: list[float], leading: list[float]) -> float:
        passed = len(trailing)
        gaps = [trailing[-1] - leading[passed - 1]] if trailing else []
        # A racer who is late for the next mark has lost that time already, even while standing still.
        if len(leading) > passed:
            gaps.append(max(self._simulation.clock, 0.0) - leading[passed])
        return max(gaps)
