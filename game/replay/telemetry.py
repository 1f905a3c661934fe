"""Writes one CSV row a tick: the controls, and the state that they were pressed in."""

import contextlib
import csv
import sys
from array import array
from pathlib import Path
from typing import Any

from game.files.storage import replacing
from game.physics.controls import PRESSES, Controls
from game.physics.reading import Reading
from game.race.clock import TICK

_STATE = ("vehicle", "x", "y", "z", "heading", "pitch", "roll", "vx", "vy", "vz")
_DERIVED = ("speed", "slip", "yaw_rate", "state", "gear", "rpm")
_BOOST = ("charge", "boost")
"""After the camera's, since new columns go last."""
CAMERA = ("camera_x", "camera_y", "camera_z", "camera_heading")


class Telemetry:
    def __init__(self, path: Path, extra_columns: tuple[str, ...] = ()) -> None:
        self._writing = contextlib.ExitStack()
        self._file = self._writing.enter_context(replacing(path, durable=False))
        self._rows, self._ends = csv.writer(self), array("q", [0])
        self._write(["t", *PRESSES, *_STATE, *_DERIVED, *extra_columns, *_BOOST])

    def write(self, line: str) -> None:
        """For the CSV writer."""
        self._ends.append(self._ends[-1] + self._file.write(line.encode()))

    def back_to(self, tick: int) -> None:
        """Takes back what was rewound or restarted, so that the file stays one run. A pipe cannot."""
        del self._ends[tick + 2 :]
        with contextlib.suppress(OSError):
            self._file.seek(self._ends[-1])
            self._file.truncate()

    def row(self, tick: int, controls: Controls, vehicle: str, reading: Reading, *extra: float) -> None:
        """The controls keep every digit, so that the file drives the very same run as a script."""
        motion = (*reading.position, *reading.rotation.get_hpr(), *reading.velocity)
        numbers = _rounded(*motion, reading.speed, reading.slip, reading.yaw_rate)
        # A spreadsheet would run an id that starts like a formula.
        name = f"'{vehicle}" if vehicle.startswith(("=", "+", "-", "@", "\t", "\r")) else vehicle
        engine = reading.state, reading.gear, round(reading.rpm, 1)
        self._write(
            [
                round(tick * TICK, 6),
                *controls[: len(PRESSES)],
                name,
                *numbers,
                *engine,
                *_rounded(*extra, reading.charge, reading.boost),
            ]
        )

    def _write(self, cells: list[Any]) -> None:
        try:
            self._rows.writerow(cells)
        except OSError:
            with self._writing:  # Drops the draft, and names the file.
                raise

    def close(self) -> None:
        """Only now does it take the place of an earlier file, and not if an error came before any row."""
        self._writing.__exit__(*(sys.exc_info() if len(self._ends) <= 2 else (None, None, None)))


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 5) + 0.0 for number in numbers]
