"""How the cost of importing a stage grows with its length: python -m tools.import_benchmark

The stage is traced every 20 m, with a hairpin too tight for a car every 250 m.
"""

import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np

from game.importers.centre_line_import import read_centre_line
from game.track.importing.importer import track_from

_KILOMETRES = (6.25, 12.5, 25.0, 50.0)
_LEG, _STEP = 250.0, 20.0


def write_stage(path: Path, metres: float) -> None:
    along = np.arange(0, metres, _STEP)
    across = np.abs(along % (2 * _LEG) - _LEG)
    np.savetxt(path, np.column_stack([across, 0.1 * along, 0.05 * along]), "%.2f", ",", header="x,y,z")


def cost(path: Path) -> tuple[float, float]:
    """Seconds of processor time, and the most megabytes in use. Counting memory is slow, so it runs twice."""
    started = time.process_time()
    track_from(read_centre_line(path), "Stage")
    seconds = time.process_time() - started
    line = read_centre_line(path)
    tracemalloc.start()
    track_from(line, "Stage")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, first = Path(folder) / "stage.csv", None
        for kilometres in _KILOMETRES:
            write_stage(path, 1000 * kilometres)
            seconds, megabytes = cost(path)
            first = first or (seconds, megabytes)
            took = f"{seconds:.2f} s (× {seconds / first[0]:.1f})"
            print(f"{kilometres:5g} km: {took}, {megabytes:.0f} MB (× {megabytes / first[1]:.1f})")


if __name__ == "__main__":
    main()
