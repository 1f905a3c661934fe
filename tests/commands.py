"""Runs the command line: in this process where that will do, and as a program where it needs a window."""

import contextlib
import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from game.cli.main import main

ROOT = Path(__file__).resolve().parent.parent


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def path(self):
        assert self.code == 0, self.err
        return Path(self.out.splitlines()[-1])


def sidestep(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = main([str(argument) for argument in arguments])
    return Result(code, out.getvalue(), err.getvalue())


def refusal(*arguments):
    result = sidestep(*arguments)
    assert (result.code, result.out) == (2, ""), result
    assert result.err.count("\n") == 1
    return result.err


def program(*arguments, **environment):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8", timeout=200
    )
    return Result(done.returncode, done.stdout, done.stderr)


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
