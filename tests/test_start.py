"""start.py in a copy of its own, with a folder in the place of the package index."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

import start
from tests.commands import ROOT, write


@pytest.mark.skipif(sys.platform == "win32", reason="its Python of an earlier try is a shell script")
@pytest.mark.slow
def test_a_second_try_starts_afresh_and_a_python_with_no_wheel_is_named(tmp_path):
    shutil.copy(ROOT / "start.py", tmp_path)
    shutil.copy(ROOT / "setup.cfg", tmp_path)
    write(tmp_path / "panda3d-1.10.16-cp39-cp39-win32.whl", "")
    # `venv` by itself would leave this in place.
    write(python := tmp_path / ".venv" / "bin" / "python", "#!/bin/sh\nexit 1").chmod(0o755)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, tmp_path / "start.py"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1 and "python3-venv" not in done.stderr
    assert re.search(r"no wheel of panda3d for Python 3\.\d+.*3\.11 to 3\.14", done.stderr)
    assert python.samefile(sys.executable)


def test_lint_ends_by_naming_a_check_that_failed_before_others_passed(tmp_path):
    write(tmp_path / "passes.py", "print('Fine.')")
    write(tmp_path / "fails.py", "raise SystemExit(2)")
    script = f"import start, sys; start.ROOT, start.PYTHON = {str(tmp_path)!r}, start.Path(sys.executable)\n"
    script += (
        "start.CHECKS = [f'{start.PYTHON.name} {name}' for name in sys.argv[1:]]; sys.exit(start.lint())"
    )

    def ending(*checks):
        done = subprocess.run(
            [sys.executable, "-c", script, *checks], cwd=ROOT, capture_output=True, text=True
        )
        return done.returncode, done.stdout.splitlines()[-1]

    assert ending("passes.py") == (0, "Lint passed.")
    code, line = ending("fails.py", "passes.py")
    assert code == 1 and re.fullmatch(r"Lint failed: \S+ fails\.py", line)


def test_every_place_names_the_same_versions_of_python():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    oldest, beyond = map(int, re.findall(r"3\.(\d+)", wanted))
    assert all(
        f"3.{oldest} to 3.{beyond - 1}" in text
        for text in (start.VERSIONS, (ROOT / "README.md").read_text("utf-8"))
    )
