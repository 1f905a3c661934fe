import contextlib
import subprocess
import sys

from game.config.blueprint import load_shipped
from game.files.paths import DATA
from game.net.guest import Choices
from game.physics.controls import Controls
from game.replay.run_options import RunOptions
from tools.simulated_network import Line

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 125]}]}\n"
LONG = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 130]}, {at: [60, 230]}, {at: [50, 330]}]}\n"
RING = "main: {points: [{at: [0, 0]}, {at: [0, 120]}, {at: [90, 150]}, {at: [120, 60]}, {at: [80, -30]}]}\n"


def clean():
    return Line(round_trip=0.02, jitter=0, loss=0)


def ready(name="Kit", vehicle="coupe", **choices):
    return Choices(
        name, load_shipped(vehicle) if isinstance(vehicle, str) else vehicle, ready=True, **choices
    )


def idle(name="Eve"):
    return ready(name)._replace(ready=False)


class Hands:
    """Presses whatever the test has last set."""

    def __init__(self, **pressed):
        self.controls = Controls(**pressed)
        self.options = RunOptions(script=self)

    def controls_at(self, tick):
        return self.controls


def settled(game, player):
    """Their guest, once it is in the lobby or has been refused."""
    game.until(lambda: player.guest.lobby or player.guest.failure, 30)
    return player.guest


def names(game):
    return [seat.name for seat in game.host.seats]


def crash(game, player):
    """As when its process dies: no goodbye gets out, and its locks are freed."""
    game.line.cut.add(player.host)
    player.guest.close()
    game.frozen.add(player)


@contextlib.contextmanager
def process(*arguments):
    """The game, with pipes for its streams."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, DATA / "main.py", *map(str, arguments)], text=True, **pipes
    ) as started:
        try:
            yield started
        finally:
            started.kill()
