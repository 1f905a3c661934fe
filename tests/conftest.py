import contextlib
import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings
from panda3d.core import ExecutionEnvironment

from game.engine_setup import set_up_engine
from tests.needs import need

# As a command does, so that no test depends on which ran before it.
set_up_engine()
# Nothing may fail because the machine is busy.
_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, max_examples=40, database=None, **_UNTIMED)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty player's folder on an English system, and a mixer that needs no sound card."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SIDESTEP_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    return folder


@pytest.fixture(scope="session")
def display():
    """The name of an X display of the tests' own. Pass it as DISPLAY to a child process."""
    need("Xvfb", "xdotool")
    # Panda3D holds its connection to the very end, so the server is stopped by this process's pipe closing.
    server = "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24"
    watched, _never_closed = os.pipe()
    script = f"exec 3<&0; {server} & (read _ <&3; kill $!) >/dev/null &"
    with subprocess.Popen(
        ["sh", "-c", script], stdin=watched, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as shell:
        os.close(watched)
        return f":{int(shell.stdout.readline())}"


@pytest.fixture
def play(display, monkeypatch):
    """Opens the game in this process, with any `--set` values."""
    from tests.playing import Game

    monkeypatch.setenv("DISPLAY", display)
    # Panda3D read the environment when it was imported.
    ExecutionEnvironment.set_environment_variable("DISPLAY", display)
    games = []
    yield lambda *settings: games.append(Game(*settings)) or games[-1]
    for game in games:
        game.app.close()


@pytest.fixture
def plug():
    """Plugs in SDL's virtual pads, wheels and pedals."""
    from tests.virtual_pads import VirtualPorts

    ports = VirtualPorts()
    yield ports
    ports.close()


@pytest.fixture
def full_disk(capsys, monkeypatch):
    """Inside `with full_disk():` the system refuses to let any file grow past 16 bytes."""
    resource = pytest.importorskip("resource")
    monkeypatch.setattr("game.files.retries._waiting", {})

    @contextlib.contextmanager
    def full():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full
