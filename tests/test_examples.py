import re
import subprocess
import sys

import pytest

from game.bot.bot_file import Bot, BotFile
from tests.commands import ROOT, sidestep
from tests.driving import Drive

ROADS = ("docks", "pass", "canyon", "city", "glacier", "archipelago", "playground")


def lap(track, vehicle):
    simulation = Drive(vehicle, track=track, mode="trial").sim
    bot = Bot(BotFile(ROOT / "examples" / "simple_bot.py"), simulation, 0, pytest.fail)
    while not simulation.mode.is_over():
        assert simulation.clock < 240
        simulation.step(bot())
    return simulation.racers[0]


def test_the_simple_bot_laps_the_playground():
    racer = lap("playground", "coupe")
    assert racer.progress.finish_time < 50 and not racer.resets


@pytest.mark.slow
@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
@pytest.mark.parametrize("track", ROADS)
def test_the_simple_bot_laps_every_track(track, vehicle):
    assert lap(track, vehicle).resets <= (vehicle == "walker")


def train(path, generations, population):
    """Returns what it printed of each generation."""
    options = f"--generations {generations} --population {population} --processes 1 --out".split()
    done = subprocess.run(
        [sys.executable, "-m", "examples.train", *options, path], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[:-1]


@pytest.mark.slow
def test_training_writes_a_bot_that_drives_as_it_did_in_training(tmp_path):
    (line,) = train(tmp_path / "trained.py", 1, 4)
    simulation = Drive(track="docks", mode="trial").sim
    bot, progress = (
        Bot(BotFile(tmp_path / "trained.py"), simulation, 0, pytest.fail),
        simulation.racers[0].progress,
    )
    start = furthest = progress.distance
    while simulation.clock < 10 and not simulation.player_body.state.scrape.time_left:
        simulation.step(bot())
        furthest = max(furthest, progress.distance)
    assert 1 < float(re.search(r"([\d.]+) m/s", line)[1]) == pytest.approx((furthest - start) / 10, abs=0.15)


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_training_learns_to_lap(tmp_path):
    time = float(re.search(r"a lap in ([\d.]+) s", train(tmp_path / "trained.py", 10, 16)[-1])[1])
    race = "--track", "docks", "--mode", "trial", "--driver", tmp_path / "trained.py", "--json"
    assert sidestep("simulate", *race).json["racers"][0]["lap_times"] == [pytest.approx(time, abs=0.006)]
