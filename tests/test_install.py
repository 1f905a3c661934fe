import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.commands import ROOT


@pytest.mark.slow
def test_a_wheel_holds_every_file_and_plays_from_a_read_only_folder_with_an_odd_name(tmp_path, display):
    source, site = tmp_path / "source", tmp_path / "my spïel" / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist", "*.egg-info"))
    shutil.rmtree(source / "build", ignore_errors=True)
    wanted = {
        path.relative_to(source).as_posix()
        for top in ("game", "models", "sounds")
        for path in (source / top).rglob("*.*")
    }
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert not wanted - {name.removeprefix("game/data/") for name in wheel.namelist()}
        wheel.extractall(site)
    before, home = set(site.rglob("*")), site.parent / "hôme 字"
    for path in before:
        path.chmod(0o555)
    environment = os.environ | {
        "PYTHONPATH": str(site),
        "SIDESTEP_HOME": str(home),
        "DISPLAY": display,
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    for arguments in ("new vehicle müle", "--vehicle müle --track flat --seconds 0.3 --screenshot shot.png"):
        command = [
            sys.executable,
            "-c",
            "import sys, game.cli.main as m; sys.exit(m.main())",
            *arguments.split(),
        ]
        done = subprocess.run(command, cwd=site.parent, env=environment, capture_output=True, text=True)
        assert done.returncode == 0 and "is missing" not in done.stderr, done.stderr
    assert (site.parent / "shot.png").exists() and set(site.rglob("*")) == before
    for path in before:
        path.chmod(0o755)
