"""The command line. Each command's module is imported only when it is asked for, to start quickly."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.config.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    # Idle BLAS threads spin, and take a core from the renderer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        code: int = importlib.import_module(f"game.cli.{options.module}").run(options)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from game.ui.crash import write_report

        print(write_report(error), file=sys.stderr)
        return 1
    return code
