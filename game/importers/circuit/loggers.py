"""Reads what watches and lap timers record: Garmin's FIT and Racelogic's VBO."""

import io
import re
from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from game.files.errors import InputError, quoted
from game.files.table import Floats
from game.importers.circuit.line import (
    MAX_POINTS,
    SEMICIRCLE,
    CentreLine,
    filled,
    from_degrees,
    has_fix,
    ticks_evenly,
)

_VBO_START = re.compile(r"^\s*start\s+([-+]?\d+\.?\d*)\s+([-+]?\d+\.?\d*)", re.IGNORECASE)


def read_fit(path: Path, content: bytes) -> CentreLine:
    try:
        rows = np.array(list(islice(_fit_records(content), MAX_POINTS + 1)), float).reshape(-1, 4)
    # A damaged file is decoded before its checksum is reached, so any error can come of it.
    except Exception:
        raise InputError(path, "is a damaged or incomplete FIT file. Download or export it again.") from None
    rows[:, :2] *= SEMICIRCLE
    line = _recording(path, np.column_stack([rows[:, :3], np.arange(len(rows)) + 1]))
    return replace(line, counted="point", is_recording=ticks_evenly(map(str, rows[:, 3])))


def _fit_records(content: bytes) -> Iterator[list[float | None]]:
    import fitdecode  # Its tables are slow to load, and few launches need them.

    checks = {"check_crc": fitdecode.CrcCheck.RAISE, "error_handling": fitdecode.ErrorHandling.IGNORE}
    for frame in fitdecode.FitReader(io.BytesIO(content), processor=None, **checks):
        if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
            values = {field.name: field.value for field in frame.fields if field.value is not None}
            height = values.get("enhanced_altitude", values.get("altitude"))
            yield [values.get("position_long"), values.get("position_lat"), height, values.get("timestamp")]


def read_vbo(path: Path, text: str) -> CentreLine:
    """Its positions are minutes of arc, and its longitudes count westward."""
    section, names, start, numbers = "", list[str](), None, array("d")
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        cells = line.lower().split()
        if line.lstrip().startswith("["):
            section = line.strip().lower()
        elif section == "[column names]":
            names += cells
        elif section == "[laptiming]":
            start = start or _VBO_START.match(line)
        # A logger that loses its power leaves the last line short.
        elif section == "[data]" and cells and (number < len(lines) or len(cells) >= len(names)):
            numbers.extend(_vbo_row(path, dict(zip(names, cells, strict=False)), names, number))
    rows = np.array(numbers).reshape(-1, 4)
    recording = replace(_recording(path, rows / (-60, 60, 1, 1)), is_recording=True)
    if start:
        misses = np.hypot(*(rows[:, :2] - (float(start[1]), float(start[2]))).T)
        # A minute is 1852 m at most. A start line far from the recording is another circuit's.
        recording.lap_starts = (rows[misses.argmin(), 3],) if misses.min() < 0.05 else ()
    return recording


def _vbo_row(path: Path, cells: dict[str, str], names: list[str], number: int) -> list[float]:
    row = []
    for column in ("long", "lat", "height"):
        if column not in names and column != "height":
            raise InputError(path, f"has no column {quoted(column)} under [column names].")
        cell = cells.get(column, "") if column in names else "nan"
        try:
            row.append(float(cell.replace(",", ".")))
        except ValueError:
            cause = f"column {quoted(column)} holds {quoted(cell)}, but should hold a number."
            raise InputError(path, cause, number) from None
    return [*row, number]


def _recording(path: Path, rows: Floats) -> CentreLine:
    """Each row has a longitude, a latitude, a height, and its line or number in the file."""
    if len(rows) > MAX_POINTS:
        raise InputError(path, f"has more than the limit of {MAX_POINTS:,} points.")
    rows = rows[has_fix(rows[:, :2])]
    if not len(rows):
        raise InputError(path, "has no track points with a position.")
    return from_degrees(CentreLine(path, rows[:, :2], rows[:, 3], filled(rows[:, 2])))
