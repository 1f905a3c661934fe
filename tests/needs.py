"""Some tests need what pip cannot install. Without it they are skipped, except in CI, where they fail."""

import os
import shutil

import pytest


def lack(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        lack(" and ".join(missing))
