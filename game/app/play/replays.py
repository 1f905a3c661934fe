"""Storing a run's replay. The first player wears `paint` and `trim` in it, if they are given."""

from game.config.trim import Trim
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.replay_store import store_replay
from game.replay.run import Run
from game.ui.shell import Shell
from game.ui.style import clock_text

_WORTH_KEEPING = 5 * TICKS_PER_SECOND


def keep_replay(shell: Shell, run: Run, paint: str = "stock", trim: Trim | None = None) -> None:
    """For good."""

    def save() -> None:
        path = store_replay(run.replay(paint, trim), True)
        if run.full:
            kept = clock_text(run.full.header.ticks * TICK)
            shell.tell(f"The run outgrew a replay's limits. Saved its first {kept} as {path}")
        else:
            shell.tell(f"Saved {path}", important=False)

    shell.attempt(save)


def keep_recent_replay(shell: Shell, run: Run, paint: str = "stock", trim: Trim | None = None) -> None:
    """Among the last few, unless the run was very short."""
    if run.simulation.tick >= _WORTH_KEEPING:
        shell.attempt(lambda: store_replay(run.replay(paint, trim), False))
