"""The Windows program that has no console, and errors before there is a window."""

import os
import subprocess
import sys

from game.cli.main import main
from tests.commands import ROOT, write


def test_without_standard_streams_a_command_ends_well_and_writes_no_log(home, monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["settings"]) == 0 and not (home / "logs").exists()
    sys.stdout.close(), sys.stderr.close()


def test_an_engine_that_will_not_load_is_told_and_logged(home, tmp_path):
    write(tmp_path / "panda3d" / "__init__.py", "raise ImportError('DLL load failed')")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    done = subprocess.run([sys.executable, ROOT / "main.py"], env=environment, capture_output=True, text=True)
    (log,) = home.glob("logs/*")
    assert done.returncode == 1 and str(log) in done.stderr and "DLL load failed" in log.read_text()
