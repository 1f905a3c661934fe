"""Keeping and watching the replay of a run with friends."""

from functools import partial

from game.app.app import App
from game.app.loaded_track import LoadedTrack
from game.app.play_session import PlaySession
from game.app.replay_viewer import Viewer
from game.race.clock import TICKS_PER_SECOND
from game.replay.replay_store import store_replay
from game.replay.run import Run
from game.ui.widgets.menu import Row

_WORTH_KEEPING = 5 * TICKS_PER_SECOND


def keep_replay(app: App, run: Run, for_good: bool = True) -> None:
    if for_good:
        app.attempt(lambda: app.tell(f"Saved {store_replay(run.replay(), True)}", important=False))
    elif run.pose_recording.last_tick >= _WORTH_KEEPING:
        app.attempt(lambda: store_replay(run.replay(), False))


def replay_rows(app: App, loaded_track: LoadedTrack, session: PlaySession) -> list[Row]:
    def watch() -> None:
        app.push(Viewer(app, loaded_track, session.run.replay(), list(session.tuning.vehicles)))

    return [Row("Watch the replay", watch), Row("Keep the replay", partial(keep_replay, app, session.run))]
