"""Measures Sidestep, and SuperTuxKart where it is installed: python -m tools.benchmark [PART ...]

Linux only. It needs a display of at least 1280x720, such as Xvfb's, and a machine that does nothing else.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from game.profile.inventory import plans
from tools.benchmark.machine import ROOT, child, files_in
from tools.benchmark.parts import PARTS, Job


def main() -> None:
    listed = "\n".join(f"  {name:12}{part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"parts:\n{listed}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="default: all")
    parser.add_argument("--track", action="append", help="may be given several times; default: every road")
    parser.add_argument("--quick", action="store_true", help="one turn each, of a few seconds or one lap")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout, to compare with")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}")
    if options.against and not (options.against / "game").is_dir():
        parser.error(f"{options.against} is no checkout of the game")
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"ALSOFT_DRIVERS": "null", "OPENBLAS_NUM_THREADS": "1", **files_in(folder)}
        # A player's launch finds bytecode, also where a checkout is read-only or this shell would write none.
        os.environ |= {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        against = options.against and options.against.resolve()
        tracks = options.track or [name for name, plan in plans().items() if plan.routes]
        job = Job(tracks, Path(folder), options.quick, against)
        for checkout in filter(None, (ROOT, against)):
            child("launch.imports", checkout=checkout)
        for name in options.parts or PARTS:
            started = time.perf_counter()
            print(f"{name}: {PARTS[name].__doc__}")
            PARTS[name](job)
            print(f"That took {time.perf_counter() - started:.0f} s.\n")


if __name__ == "__main__":
    main()
