"""Frames a second on a split screen, against one player's: python -m tools.split_benchmark [TRACK]

Eight cars race on `low` at 1280×720. One, two and four players take turns, so that a drift in the machine's
speed falls on all alike.
"""

import os
import sys
import tempfile
import time
from collections import Counter

from game.app.app import App
from game.app.navigator import Navigator
from game.config.blueprint import load_shipped
from game.config.settings_stack import SettingsStack
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.loading import Plan

_WARM_UP, _SECONDS, _ROUNDS = 4.0, 12.0, 2
_AIMS = {2: 0.6, 4: 0.35}


def frames_in(app: App, seconds: float) -> float:
    """A second."""
    count, started = 0, time.perf_counter()
    last = started
    while last - started < seconds:
        before, last, count = last, time.perf_counter(), count + 1
        app.frame(last - before)
    return count / (time.perf_counter() - started)


def main(track: str = "pass") -> int:
    settings = ["graphics.quality=low", "graphics.size=[1280,720]", "graphics.vsync=false"]
    app, plan, rates = App(SettingsStack(None, settings)), Plan(track), Counter()
    navigator, setup = (
        Navigator(app),
        solo(plan.outline(False), load_shipped("coupe"), "race", laps=2, opponents=7),
    )
    for players in [1, *_AIMS] * _ROUNDS:
        if players == 1:
            navigator.drive(plan, setup, RunOptions(autopilot=True))
        else:
            navigator.split_the_screen(Series([Fixture(plan, setup)]), players, RunOptions(autopilot=True))
        while app.last_run.simulation.clock < _WARM_UP - 3:
            app.frame(0.15)
        rates[players] += frames_in(app, _SECONDS) / _ROUNDS
    app.close()
    print(f"One player: {rates[1]:.1f} frames a second")
    for players, aim in _AIMS.items():
        print(f"{players} players: {rates[players] / rates[1]:.2f} of that; the aim is {aim}")
    return any(rates[players] < aim * rates[1] for players, aim in _AIMS.items())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SIDESTEP_HOME=home, ALSOFT_DRIVERS="null")
        sys.exit(main(*sys.argv[1:2]))
