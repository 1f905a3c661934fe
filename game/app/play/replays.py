"""Storing a run's replay. The first player wears `paint` and `trim` in it, if they are given."""

from game.config.vehicles.trim import Trim
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.replay_store import store_replay
from game.replay.run import Run
from game.ui.style import clock_text
from game.ui.widgets.toasts import Toasts

_WORTH_KEEPING = 5 * TICKS_PER_SECOND


def keep_replay(toasts: Toasts, run: Run, paint: str = "stock", trim: Trim | None = None) -> None:
    """For good."""

    def save() -> None:
        path = store_replay(run.replay(paint, trim), True)
        if run.full:
            kept = clock_text(run.full.header.ticks * TICK)
            toasts.show(f"The run outgrew a replay's limits. Saved its first {kept} as {path}")
        else:
            toasts.show(f"Saved {path}", important=False)

    toasts.attempt(save)


def keep_recent_replay(toasts: Toasts, run: Run, paint: str = "stock", trim: Trim | None = None) -> None:
    """Among the last few, unless the run was very short."""
    if run.simulation.tick >= _WORTH_KEEPING:
        toasts.attempt(lambda: store_replay(run.replay(paint, trim), False))
