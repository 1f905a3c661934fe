"""SuperTuxKart, which the game's speed is compared with."""

import os
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.benchmark.machine import NO_OP, STRETCH, MesaCounter, peak_megabytes, undisturbed

KART = shutil.which("supertuxkart", path=os.environ.get("PATH", "") + ":/usr/games")
_RACE = "--screensize=1280x720 --windowed --track=hacienda --profile-time=9000"
# Its default texture filter costs llvmpipe two thirds of its frames, and `low` has ours off too.
_IN_SOFTWARE = "--disable-dynamic-lights --anisotropic=0"
_BEFORE_THE_START = 16
"""Mesa's counts, of half a second or more each, in which it shows its loading screen and counts down."""


def _command(options: str) -> list[str]:
    """In a network namespace of its own, so that it asks nobody for news or add-ons."""
    return ["unshare", "--map-root-user", "--net", KART, "--numkarts=8", *options.split()]


def kart_speed(folder: Path) -> float:
    """With no window, as times real time."""
    command = _command("--no-graphics --track=sandtrack --profile-time=120")
    environment = os.environ | {"HOME": str(folder)}
    log = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace").stdout
    ticks, seconds = re.search(r"Number of frames: (\d+) time ([\d.]+)", log).groups()
    return int(ticks) / 120 / float(seconds)


@contextmanager
def kart_race(folder: Path, no_op: bool) -> Iterator[Callable[[float], dict]]:
    """Gives a function that lets SuperTuxKart race on for some seconds. In between it is stopped."""
    home = Path(tempfile.mkdtemp(dir=folder))
    counter = MesaCounter(home)
    with subprocess.Popen(
        _command(f"{_RACE} {'--enable-dynamic-lights' if no_op else _IN_SOFTWARE}"),
        env=os.environ | {"HOME": str(home)} | counter.environment | (NO_OP if no_op else {}),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as game:

        def wait_for(count: int) -> None:
            while len(counter.counts()) < count:
                if game.poll() is not None:
                    raise RuntimeError("SuperTuxKart has quit.")
                time.sleep(0.1)

        def stretch() -> float:
            known = len(counter.counts())
            time.sleep(STRETCH)
            wait_for(known + 1)
            return statistics.mean(counter.counts()[known:])

        def turn(seconds: float) -> dict:
            game.send_signal(signal.SIGCONT)
            # The first counts take in the time for which it was stopped, and it may stall to catch up.
            wait_for(len(counter.counts()) + 3)
            found = undisturbed(stretch, seconds, game.pid)
            game.send_signal(signal.SIGSTOP)
            return found | {"megabytes": peak_megabytes(game.pid)}

        try:
            wait_for(_BEFORE_THE_START)
            yield turn
        finally:
            game.kill()
