import os
import shutil
import subprocess

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty player's folder, and a mixer that needs no sound card."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SIDESTEP_HOME", str(folder))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    return folder


@pytest.fixture(scope="session")
def display():
    """The name of an X display of the tests' own. Pass it as DISPLAY to a child process."""
    missing = [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]
    if missing:
        reason = f"window tests need {' and '.join(missing)}"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
