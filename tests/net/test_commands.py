"""`host` and `join` as real processes, on loopback."""

import contextlib
import json
import re
import subprocess
from datetime import date

import pytest

from game.files.errors import InputError
from game.net.host import Host
from tests.commands import sidestep, write
from tests.net.games import SPRINT, process, ready, settled

pytestmark = pytest.mark.slow
BOT = "from game.bot import Controls\n\ndef drive(observation):\n    return Controls(accelerate=1)\n"


@pytest.fixture
def start():
    with contextlib.ExitStack() as processes:
        yield lambda *arguments: processes.enter_context(process(*arguments))


def serve(start, *options):
    host = start("host", "--headless", "--bind", "127.0.0.1", "--port", 0, *options)
    return host, re.fullmatch(r"Hosting on (\S+)\n", host.stderr.readline())[1]


def test_the_autopilot_and_a_bot_race_and_the_hosts_replay_verifies(start, tmp_path):
    track, replay = write(tmp_path / "sprint.yaml", SPRINT), tmp_path / "host.replay"
    event = "--track", track, "--mode", "race", "--opponents", 1
    host, address = serve(start, *event, "--wait-for", 2, "--password", "x", "--json", "--record", replay)
    drivers = ["--autopilot"], ["--driver", write(tmp_path / "bot.py", BOT)]
    guests = [start("join", address, "--headless", "--json", "--password", "x", *each) for each in drivers]
    printed = [json.loads(each.communicate(timeout=200)[0]) | {"wall_seconds": 0} for each in (host, *guests)]
    assert printed[0] == printed[1] == printed[2]
    assert [each["finished"] for each in printed[0]["racers"]] == [True] * 3
    assert printed[0]["state_hash"] in start("replay", replay, "--verify").communicate(timeout=100)[0]


def test_a_dedicated_server_takes_commands_and_its_board_survives_a_kill(
    start, tmp_path, home, hosted, series
):
    host, address = serve(start, "--track", write(tmp_path / "sprint.yaml", SPRINT), "--mode", "trial")
    printed, _ = start("join", address, "--headless", "--autopilot", "--name", "Kit").communicate(timeout=200)
    unwanted = start("join", address, "--headless", "--name", "Eve")
    while "is removed" not in host.stderr.readline():
        print("remove Eve", file=host.stdin, flush=True)
        with contextlib.suppress(subprocess.TimeoutExpired):
            unwanted.wait(0.3)
    assert "The host has removed you" in unwanted.communicate(timeout=60)[1]
    host.kill()
    game = hosted(series("trial"), dedicated=True)
    (line,) = settled(game, game.join(ready())).lobby.board
    assert line.name == "Kit" and f"{line.figure.value:.2f} s" in printed


def test_a_daily_server_moves_to_the_new_road_at_midnight(monkeypatch):
    days, served = [date(2026, 3, 1)], []

    def update(host):
        served.append(host.series.fixture.plan.id)
        days[:] = [date(2026, 3, 2)]
        if served[-1] != served[0]:
            raise InputError("the test", "has seen enough.")

    monkeypatch.setattr("game.track.daily.today", lambda: days[0])
    monkeypatch.setattr(Host, "update", update)
    event = "--track", "daily", "--mode", "trial", "--json"
    assert "seen enough" in sidestep("host", "--headless", "--bind", "127.0.0.1", "--port", 0, *event).err
    assert (served[0], served[-1]) == ("daily-2026-03-01", "daily-2026-03-02")
