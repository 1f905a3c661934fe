"""How long each frame of a whole race takes, from the countdown to the results."""

import statistics
import time

from game.profile.contest import Void
from tools.benchmark.machine import Disturbance
from tools.benchmark.measures.racing import FAST_FRAME, Game

_RESULTS_SHOWN = 1.0  # seconds


def whole_races(tracks: list[str], mode: str, laps: int) -> dict[str, dict]:
    with Game("high") as game:
        return {track: _whole_race(game, track, mode, laps) for track in tracks}


def _whole_race(game: Game, track: str, mode: str, laps: int) -> dict:
    game.race(track, laps=laps, mode=mode)
    app, disturbance, waited, worked, clocks = game.app, Disturbance(), [], [], []
    contest = app.screens[0].activity.session.contest
    # The autopilot's runs earn nothing, but saving a record is part of what is measured.
    contest.void = None if contest.void is Void.AUTOPILOT else contest.void
    while len(app.screens) == 1 or app.screens.age < _RESULTS_SHOWN:
        started, work = time.perf_counter(), time.thread_time()
        app.frame(FAST_FRAME)
        waited.append(time.perf_counter() - started)
        worked.append(time.thread_time() - work)
        clocks.append(app.last_run.simulation.clock)
    started = time.perf_counter()
    app.screens.close_all()
    leaving = 1000 * (time.perf_counter() - started)
    spreads = {"waited": spread(waited, clocks), "worked": spread(worked, clocks)}
    return spreads | {"leaving": leaving, "disturbed": bool(disturbance)}


def spread(frames: list[float], clocks: list[float]) -> dict:
    """In milliseconds, with the race's clock at the longest."""
    return {
        "median": 1000 * statistics.median(frames),
        "p99": 1000 * statistics.quantiles(frames, n=100)[98],
        "longest": 1000 * max(frames),
        "at": clocks[frames.index(max(frames))],
    }
