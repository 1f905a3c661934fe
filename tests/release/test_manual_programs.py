"""The programs that the 0.2.0 manual printed still run, and do what it said."""

import os
import re
import runpy
import subprocess
import sys

import pytest

from tests.commands import ROOT, rows_of, sidestep, write
from tests.physics.bare_world import BareWorld
from tests.release.stored import HERE

PROGRAMS = dict(
    re.findall(r"## (\w+)\n\n```python\n(.*?)```", (HERE / "manual-0.2.0.md").read_text("utf-8"), re.S)
)

HOLD_THE_THROTTLE = """
from showbase import Game

game = Game()
game.clock.mode, game.clock.dt = game.clock.M_non_real_time, 1 / 30
game.messenger.send("arrow_up")
for _ in range(60):
    game.task_mgr.step()
print(game.car.reading().forward_speed)
"""


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, code in PROGRAMS.items():
        write(tmp_path / f"{name}.py", code)


def python(*arguments, **environment):
    """In a process of its own, which nothing has set up."""
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


def test_the_showbase_program_drives(display):
    assert float(python("-c", HOLD_THE_THROTTLE, DISPLAY=display)) > 8


def test_the_specs_and_masks_make_a_tripod_that_wades():
    names, world = runpy.run_path("specs.py") | runpy.run_path("masks.py"), BareWorld()
    assert (names["car"].spec.max_force, names["car"].spec.drift.angle) == (25000, 45)
    world.bullet.attach(names["lake"])
    world.add(names["tripod"]).input_strafe = 1
    wading = world.run(2)[-1]
    assert (len(wading.supports), round(wading.water_depth, 1)) == (3, 0.3) and wading.velocity.x > 4


@pytest.mark.slow
def test_the_race_of_two_players_ends_with_four_names():
    printed = python("race.py")
    assert "'Left'" in printed and "'Right'" in printed and printed.count(",") == 3


@pytest.mark.parametrize("bot", ["bot", "simple_bot"])
def test_a_bot_drives(bot, tmp_path):
    run = "--track", "playground", "--seconds", 3, "--telemetry", "out.csv"
    assert sidestep("simulate", *run, "--driver", f"{bot}.py").err == ""
    assert float(rows_of(tmp_path / "out.csv")[-1]["speed"]) > 10


@pytest.mark.slow
def test_an_episode_is_saved_as_a_replay_that_verifies_in_another_process():
    python("-c", PROGRAMS["episode"] + "print('done')")
    assert "Verified: 600 ticks" in sidestep("replay", "episode.replay", "--verify").out


@pytest.mark.slow
def test_training_writes_a_bot_that_runs():
    python("train.py", "--generations", "1", "--population", "4", "--processes", "1", "--out", "trained.py")
    result = sidestep("simulate", "--track", "docks", "--seconds", 1, "--driver", "trained.py")
    assert (result.code, result.err) == (0, "")
