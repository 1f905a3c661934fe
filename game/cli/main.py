"""The command line. Each command's module is imported only when it is asked for, to start quickly."""

import importlib
import os
import sys
from collections.abc import Sequence

from game.cli.console import Console
from game.cli.outputs import check_outputs
from game.config.languages.system import utf8_environment
from game.files.error_log import write_log
from game.files.errors import InputError
from game.files.outputs import forget_inputs
from game.profile.rivals.worker import WORKER_FLAG


def _restart_in_utf8() -> None:
    """Python does this itself in the C locale, but not in a stand-alone build."""
    ascii_only = getattr(sys, "frozen", False) and sys.getfilesystemencoding() == "ascii"
    if ascii_only and os.environ.get("LC_ALL") != "C.UTF-8":
        os.execve(sys.executable, sys.argv, utf8_environment())


def main(arguments: Sequence[str] | None = None) -> int:
    _restart_in_utf8()
    # Idle BLAS threads spin, and take a core from the renderer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    console = Console()
    forget_inputs()
    try:
        # Imported only now, so that an engine that will not load is logged like any other error.
        from game.engine_setup import set_up_engine

        set_up_engine()
        if arguments is None and sys.argv[1:] == [WORKER_FLAG]:
            return int(importlib.import_module("game.cli.commands.drive_rivals").run())
        # Imported only now, because it loads numpy, which reads the variable above once.
        from game.cli.arguments import parse

        options = parse(sys.argv[1:] if arguments is None else arguments)
        check_outputs(options)
        code: int = importlib.import_module(f"game.cli.commands.{options.module}").run(options)
        sys.stdout.flush()
    except InputError as error:
        console.report_failure(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            console.report_failure(str(InputError(error.filename, f"cannot be used: {error.strerror}.")))
            return 2
        console.report_failure(write_log(error))
        return 1
    return code
